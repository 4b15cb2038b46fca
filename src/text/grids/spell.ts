import { blankGrid } from '../../model/digits';
import { isBlank, numberOf } from '../lines/tokens';
import { bySpan, type Problem } from '../problem';
import type { WrittenGrid } from '../puzzle';
import type { Alphabet } from './alphabet';
import { CLASSIC_SIZE, type Cut } from './cut';
import { badCell, oddCell } from './faults';

/**
 * Gives each cell of a cut grid its value. In a solution, unknown text is never taken as a blank.
 */
export function spell(cut: Cut, alphabet: Alphabet, isSolution: boolean = false): WrittenGrid {
  const { size, texts, grid } = cut;
  if (texts.length === 0) return grid;
  const digits = blankGrid(size).slice();
  const strange: number[] = [];
  const odd = oddSpellings(texts, size);
  let blank: string | undefined;
  for (let cell = 0; cell < texts.length; cell++) {
    const text = texts[cell];
    if (text === undefined) continue;
    const digit = alphabet.valueOf(text);
    if (odd?.has(text)) strange.push(cell);
    else if (digit) digits[cell] = digit;
    else if (isBlank(text)) blank ??= text;
    else strange.push(cell);
  }
  if (strange.length === 0) return { ...grid, digits, blank };
  const own = texts[strange[0]];
  const fillsGaps =
    strange.length > size &&
    strange.length < texts.length &&
    strange.every((cell) => texts[cell] === own);
  if (fillsGaps && blank === undefined && !isSolution) return { ...grid, digits, blank: own };
  const { symbols } = alphabet;
  const isClassic = size === CLASSIC_SIZE && symbols[1] === '1';
  const wanted = isClassic ? undefined : `${symbols[1]} to ${symbols[size]}`;
  const problems = strange.flatMap((cell): Problem[] => {
    const span = grid.spanOf(cell);
    const text = texts[cell] ?? '';
    if (!span) return [];
    return [odd?.has(text) ? oddCell(text, span, cell) : badCell(text, span, cell, wanted)];
  });
  return {
    ...grid,
    digits,
    blank,
    problems: [...grid.problems, ...problems].sort((a, b) => bySpan(a.span, b.span)),
  };
}

/**
 * Finds cells that are written unlike the rest, which points to a typo. `4.` or `07` among single
 * digits is two cells run together, and one empty field among zeros is a lost cell.
 */
function oddSpellings(texts: Cut['texts'], size: number): Set<string> | undefined {
  if (texts.every((text) => text === undefined || (text.length === 1 && text !== ' ')))
    return undefined;
  const odd = new Set<string>();
  const vote = (cells: readonly string[], isUnusual: (text: string) => boolean): void => {
    const unusual = cells.filter(isUnusual);
    if (unusual.length < Math.min(size, cells.length / 2))
      for (const text of unusual) odd.add(text);
  };
  const cells = texts.filter((text) => text !== undefined);
  vote(
    cells.filter((text) => (numberOf(text) ?? 10) < 10),
    (text) => text.length > 1,
  );
  vote(cells.filter(isBlank), (text) => text.trim() === '');
  return odd;
}
