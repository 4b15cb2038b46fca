/** A clue of a puzzle, compiled: its cells, and what it leaves of their candidates. */
import { isSingle, type DigitSet } from './bits';
import { remembered } from './memo';
import type { Cells, Options, Primitive, Propagator } from './primitives/primitive';
import { propagatorOf, type Sight } from './primitives/propagators';
import type { Condition, Extra } from './rule';
import { ruleOf, type Rules } from './rules';
import { MAX_SIZE, nameOfCell } from './shape';

export interface Constraint extends Condition {
  readonly name: string;
  /** Each once. */
  readonly cells: Cells;
  readonly extra: Extra;
  /** Set for a cage: the cells differ and add up to this. */
  readonly sum?: number;
}

export function constraintsFrom(extra: Extra, rules: Rules): Constraint[] {
  const { name, noun = name, place, ...rule } = ruleOf(extra);
  return (rule.conditions?.(extra, rules) ?? []).map((condition) => {
    const [first] = condition.primitives as readonly (Primitive | undefined)[];
    const all = new Set(condition.primitives.flatMap(({ cells }) => cells));
    const cells = [...new Set([...extra.cells.filter((cell) => all.has(cell)), ...all])];
    const where = (): string =>
      place?.describe?.(extra, rules.shape) ?? `at ${nameOfCell(rules.shape, cells[0])}`;
    const sum = first?.kind === 'linear' && first.isDistinct ? first.total : undefined;
    return { ...condition, name: condition.name ?? `the ${noun} ${where()}`, cells, extra, sum };
  });
}

/** All narrowers share it, as none calls another. */
const options = new Int32Array(MAX_SIZE ** 2);

/** Runs one constraint's propagators, apart from the rest of the grid, until nothing changes. */
export class Narrower implements Options {
  readonly options = options;
  private readonly propagators: readonly Propagator[];
  /** For each cell, the others that it must differ from. */
  private readonly rivals: readonly Cells[];
  private hasChanged = false;

  /** Without `sees`, it knows nothing of rows, columns and boxes. */
  constructor(
    private readonly constraint: Constraint,
    size: number,
    sees: Sight = () => constraint.sum !== undefined,
  ) {
    const { primitives, cells } = constraint;
    this.propagators = primitives.map((primitive) => propagatorOf(primitive, size, sees));
    this.rivals = cells.map((cell) => cells.filter((other) => other !== cell && sees(cell, other)));
  }

  /** What is left of the candidates of the constraint's cells, in order. Undefined if it cannot hold. */
  narrow(candidates: readonly DigitSet[]): DigitSet[] | undefined {
    const { cells } = this.constraint;
    if (candidates.includes(0)) return undefined;
    for (let at = 0; at < cells.length; at++) options[cells[at]] = candidates[at];
    do {
      this.hasChanged = false;
      for (let at = 0; at < cells.length; at++) {
        const set = options[cells[at]];
        if (!isSingle(set)) continue;
        for (const rival of this.rivals[at]) if (!this.keep(rival, ~set)) return undefined;
      }
      for (const propagator of this.propagators) if (!propagator.run(this)) return undefined;
    } while (this.hasChanged);
    return cells.map((cell) => options[cell]);
  }

  keep(cell: number, kept: DigitSet): boolean {
    this.hasChanged ||= (options[cell] & ~kept) !== 0;
    return (options[cell] &= kept) !== 0;
  }

  require(): boolean {
    return true;
  }
}

const narrowers = new WeakMap<Constraint, Narrower>();

/** What a constraint by itself leaves of its cells' candidates. Undefined if it cannot hold. */
export function narrowed(
  constraint: Constraint,
  size: number,
  candidates: readonly DigitSet[],
): DigitSet[] | undefined {
  return remembered(narrowers, constraint, () => new Narrower(constraint, size)).narrow(candidates);
}
