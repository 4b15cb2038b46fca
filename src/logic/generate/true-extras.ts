import { repeatsADigit } from '../../model/conflicts';
import type { Coordinates } from '../../model/figures';
import type { Place } from '../../model/places';
import { isMet } from '../../model/primitives/primitive';
import type { Extra, Rule } from '../../model/rule';
import { ruleOf, type Rules } from '../../model/rules';
import { range } from '../../model/shape';
import { type Random, shuffled } from '../random';
import type { Filled } from './solution';
import { pointsOf, spotsFor } from './spots';

/** Finds lines, dots and other clues that a full grid satisfies. It knows no single rule. */

/** How many digits a clue lists, and how many such lists are tried for one place. */
const LISTED_DIGITS = 3;
const LISTS = 40;

/** As many clues of these rules as fit without touching. The rules take turns, to share the room. */
export function trueExtras(kinds: readonly Rule[], filled: Filled, random: Random): Extra[] {
  const { shape } = filled.rules;
  // Points lie on a grid of half cells, from just outside the top left corner.
  const keyOf = ([x, y]: Coordinates): number => 2 * x + 8 * shape.size * y;
  const taken = new Set<number>();
  const isFree = (point: Coordinates): boolean => !taken.has(keyOf(point));
  const extras: Extra[] = [];

  function* placing(rule: Rule, { kind }: Place): Generator<Extra> {
    const hasNumber = needsNumber(rule, filled.rules);
    for (const spot of shuffled(spotsFor(kind, { shape, random, hasNumber, isFree }), random)) {
      for (const placed of spot()) {
        const extra = withValues({ kind: rule.name, ...placed }, hasNumber).find((one) =>
          holds(rule, one, filled),
        );
        const points = extra ? pointsOf(kind, extra, shape) : [];
        if (!extra || !points.every(isFree)) continue;
        for (const point of points) taken.add(keyOf(point));
        yield extra;
        break;
      }
    }
  }

  function withValues(extra: Extra, hasNumber: boolean): Extra[] {
    if (hasNumber)
      return range(shape.size * extra.cells.length + 1).map((number) => ({ ...extra, number }));
    if (ruleOf(extra).value !== 'digits') return [extra];
    const all = range(shape.size).map((index) => index + 1);
    return range(LISTS).map(() => ({
      ...extra,
      digits: shuffled(all, random)
        .slice(0, LISTED_DIGITS)
        .sort((a, b) => a - b),
    }));
  }

  let turns = kinds.flatMap((rule) => (rule.place ? [placing(rule, rule.place)] : []));
  while (turns.length > 0) {
    turns = turns.filter((turn) => {
      const next = turn.next();
      if (!next.done) extras.push(next.value);
      return !next.done;
    });
  }
  return extras;
}

/** An optional number is left out, which gives the usual clue, unless that has no condition. */
function needsNumber(rule: Rule, rules: Rules): boolean {
  if (rule.value !== 'optional number') return rule.value === 'number';
  return !rule.conditions?.({ kind: rule.name, cells: [0, 1] }, rules).length;
}

/** Whether the clue says something, and the solution agrees. */
function holds(rule: Rule, extra: Extra, { rules, solution }: Filled): boolean {
  if (rule.fault?.(extra, rules.shape)) return false;
  const primitives = rule.conditions?.(extra, rules).flatMap((one) => one.primitives) ?? [];
  return (
    primitives.length > 0 &&
    primitives.every((primitive) => isMet(primitive, solution)) &&
    !rule.groups?.(extra, rules.shape).some(({ cells }) => repeatsADigit(solution, cells))
  );
}
