/** From typed characters to a digit, which takes two keys where the digits run past 9. */
import { geometryOf } from '../model/geometry';
import type { Position } from '../model/position';

/** 0 if the text is none of the puzzle's symbols. */
export function digitWritten({ rules, symbols }: Position, text: string): number {
  return geometryOf(rules).digits.find((digit) => symbols[digit].toLowerCase() === text) ?? 0;
}

export function startsLongerNumber({ rules, symbols }: Position, text: string): boolean {
  return geometryOf(rules).digits.some(
    (digit) => symbols[digit] !== text && symbols[digit].startsWith(text),
  );
}
