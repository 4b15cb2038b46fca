import { LRUCache } from 'lru-cache';
import { allDigits } from './bits';
import { type Constraint, constraintsFrom, Narrower } from './constraint';
import { geometryOf } from './geometry';
import { remembered } from './memo';
import type { Sight } from './primitives/propagators';
import type { Extra } from './rule';
import { extraKey, inOrder, ruleOf, type Rules, rulesKey } from './rules';
import { nameOfCell, type Shape } from './shape';
import { capitalised } from './words';

/** An edit reads all lines of its puzzle again, and all but one are as they were. */
const faults = new LRUCache<string, string>({ max: 2000 });

/** Why no digits can keep the clue on a grid of this shape and regions, even by itself. */
export function faultOf(extra: Extra, grid: Rules): string | undefined {
  return ruleOf(extra).fault?.(extra, grid.shape) ?? (impossibility(extra, grid) || undefined);
}

/** As in `the thermometer of 4 cells at r3c1`, or `the rule anti-king`. */
export function nameOfClue(extra: Extra, shape: Shape): string {
  const { name, noun = name, place } = ruleOf(extra);
  if (!place) return `the rule ${name}`;
  const { cells } = extra;
  const length = cells.length > 1 && !place.picking.count ? `of ${cells.length} cells ` : '';
  return `the ${noun} ${place.describe?.(extra, shape) ?? `${length}at ${nameOfCell(shape, cells[0])}`}`;
}

/** Whether two clues are of one rule and in one place, whatever their numbers. */
export function isInSamePlace(a: Extra, b: Extra): boolean {
  const keyOf = ({ kind, cells, head, step }: Extra): string => {
    const place = ruleOf(a).place?.kind;
    const isUnordered = place === 'cells' || place === 'edge';
    return extraKey({ kind, head, step, cells: isUnordered ? cells.toSorted() : cells });
  };
  return a.kind === b.kind && keyOf(a) === keyOf(b);
}

export function withClue(rules: Rules, clue: Extra): Rules {
  return { ...rules, extras: inOrder([...rules.extras, clue]) };
}

export function withoutClue(rules: Rules, clue: Extra): Rules {
  return { ...rules, extras: rules.extras.filter((one) => extraKey(one) !== extraKey(clue)) };
}

/** Why no digits can keep the clue, even by itself. Empty if some can. */
function impossibility(extra: Extra, grid: Rules): string {
  const { size } = grid.shape;
  const rules = { ...grid, extras: [extra] };
  if (extra.cells.length === 0) return '';
  return remembered(faults, rulesKey(rules), () => {
    const plain = geometryOf({ shape: grid.shape, regions: grid.regions, extras: [] });
    const canHold = (one: Constraint, sees?: Sight): boolean =>
      !!new Narrower(one, size, sees).narrow(one.cells.map(() => allDigits(size)));
    // A cage's own `fault` has said all that there is to say.
    const hopeless = constraintsFrom(extra, rules).find(
      (one) => one.sum === undefined && !canHold(one, (a, b) => plain.sees(a, b)),
    );
    if (!hopeless) return '';
    const reason = canHold(hopeless)
      ? `which would repeat a digit in a row, a column or a ${grid.regions ? 'region' : 'box'}`
      : `which no digits from 1 to ${size} can do`;
    return `${capitalised(hopeless.name)} ${hopeless.demand}, ${reason}.`;
  });
}
