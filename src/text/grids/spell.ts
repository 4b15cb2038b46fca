import { blankGrid } from '../../model/digits';
import { isBlank } from '../lines/tokens';
import { bySpan, type Problem } from '../problem';
import type { WrittenGrid } from '../puzzle';
import type { Alphabet } from './alphabet';
import { CLASSIC_SIZE, type Cut } from './cut';
import { badCell } from './faults';

/** Gives each cell of a cut grid its value. A solution has no blank that we do not know. */
export function spell(cut: Cut, alphabet: Alphabet, isSolution: boolean = false): WrittenGrid {
  const { size, texts, grid } = cut;
  if (texts.length === 0) return grid;
  const digits = blankGrid(size).slice();
  const strange: number[] = [];
  let blank: string | undefined;
  for (let cell = 0; cell < texts.length; cell++) {
    const text = texts[cell];
    if (text === undefined) continue;
    const digit = alphabet.valueOf(text);
    if (digit) digits[cell] = digit;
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
    return span ? [badCell(texts[cell] ?? '', span, cell, wanted)] : [];
  });
  return {
    ...grid,
    digits,
    blank,
    problems: [...grid.problems, ...problems].sort((a, b) => bySpan(a.span, b.span)),
  };
}
