import { faultOf } from '../../model/clues';
import { joinedTo, touches } from '../../model/neighbours';
import { CELL_NAME, isMisplaced } from '../../model/places';
import type { Cells } from '../../model/primitives/primitive';
import type { Extra } from '../../model/rule';
import { extraKey, ruleOf, type Rules } from '../../model/rules';
import { cage } from '../../model/rules/cage';
import { nameOfCell, range } from '../../model/shape';

/** The clues that somebody may have meant to type, where they typed this one. */

/** A clue with one slip put right. */
export interface Mend {
  readonly clue: Extra;
  readonly change:
    | { readonly kind: 'word'; readonly from?: string; readonly to?: string }
    | { readonly kind: 'number' | 'rule' | 'direction' };
}

/** One list for each sort of slip, the likeliest first. Each clue can hold by itself. */
export function mendsOf(clue: Extra, rules: Rules): Mend[][] {
  const taken = new Set(rules.extras.map(extraKey));
  const isNew = (mend: Mend): boolean =>
    taken.size < taken.add(extraKey(mend.clue)).size && !faultOf(mend.clue, rules);
  const values = [...otherNumbers(clue, rules), ...otherDigits(clue, rules)];
  const places = [...otherRules(clue, rules), ...otherPlaces(clue, rules)];
  const sorts = isOddCage(clue, clue.cells, rules) ? [places, values] : [values, places];
  return sorts.map((mends) => mends.filter(isNew));
}

/** The nearest first. */
function otherNumbers(clue: Extra, { shape }: Rules): Mend[] {
  const { number: typed, cells } = clue;
  if (typed === undefined) return [];
  return range(shape.size * cells.length + 1)
    .sort((a, b) => Math.abs(a - typed) - Math.abs(b - typed))
    .map((number) => ({ clue: { ...clue, number }, change: { kind: 'number' } }));
}

function otherDigits(clue: Extra, { shape }: Rules): Mend[] {
  const { digits = [] } = clue;
  return digits.flatMap((from, at) =>
    range(shape.size).map((below): Mend => ({
      clue: { ...clue, digits: digits.with(at, below + 1).sort((a, b) => a - b) },
      change: { kind: 'word', from: `${from}`, to: `${below + 1}` },
    })),
  );
}

/** Another of the puzzle's rules that is written in the same way, as a black dot is like a white. */
function otherRules(clue: Extra, { extras }: Rules): Mend[] {
  const { place, value } = ruleOf(clue);
  if (!place || clue.number !== undefined || clue.kind === cage.name) return [];
  return extras
    .filter((other) => ruleOf(other).place === place && ruleOf(other).value === value)
    .map(({ kind }) => ({ clue: { ...clue, kind }, change: { kind: 'rule' } }));
}

/** The place's own reader decides which of the changed words still name a place. */
function otherPlaces(clue: Extra, rules: Rules): Mend[] {
  const { shape } = rules;
  const { place } = ruleOf(clue);
  if (!place) return [];
  const words = place.write(clue, shape);
  const mend = (changed: readonly string[], change: Mend['change']): Mend[] => {
    const placed = changed.length > 0 ? place.read(changed, shape) : undefined;
    if (!placed || isMisplaced(placed) || isOddCage(clue, placed.cells, rules)) return [];
    return [{ clue: { ...clue, head: undefined, ...placed }, change }];
  };
  const beside = range(shape.size ** 2)
    .filter((cell) => clue.cells.some((own) => touches(cell, own, shape.size)))
    .map((cell) => nameOfCell(shape, cell));
  const replaced = (othersOf: (word: string) => string[]): Mend[] =>
    words.flatMap((from, at) =>
      othersOf(from).flatMap((to) => mend(words.with(at, to), { kind: 'word', from, to })),
    );
  const resized = (): Mend[] => [
    ...beside.flatMap((to) => mend([...words, to], { kind: 'word', to })),
    ...words.flatMap((from, at) => mend(words.toSpliced(at, 1), { kind: 'word', from })),
  ];
  return [
    ...replaced((word) => typosOf(word, shape.size)),
    ...(place.kind === 'cells' ? [] : mend(words.toReversed(), { kind: 'direction' })),
    ...replaced((word) => (words.length > 1 && CELL_NAME.test(word) ? beside : [])),
    ...(clue.kind === cage.name ? resized() : []),
  ];
}

/** The word with its row and column swapped, or with one of its numbers changed. */
function typosOf(word: string, size: number): string[] {
  const changed = [...word.matchAll(/\d+/g)].flatMap(({ index, 0: { length } }) =>
    range(size).map((below) => `${word.slice(0, index)}${below + 1}${word.slice(index + length)}`),
  );
  return [word.replace(CELL_NAME, 'r$2c$1'), ...changed];
}

/** Whether the clue is a cage that, on these cells, would be in pieces or overlap another. */
export function isOddCage(clue: Extra, cells: Cells, { extras, shape }: Rules): boolean {
  if (clue.kind !== cage.name) return false;
  const overlaps = (other: Extra): boolean =>
    other !== clue && other.kind === cage.name && other.cells.some((cell) => cells.includes(cell));
  return joinedTo(cells, shape.size).size < cells.length || extras.some(overlaps);
}
