/** From typed characters to a digit, which takes two keys where the digits run past 9. */
import type { Symbols } from './digits';
import type { Position } from './position';

/** The symbols of digits 1 to the grid's size. */
export function symbolsInUse({ rules, symbols }: Position): Symbols {
  return symbols.slice(1, rules.shape.size + 1);
}

/** The digit that is written so, in either case. */
export function digitWritten(position: Position, text: string): number | undefined {
  const index = symbolsInUse(position).findIndex((it) => it.toUpperCase() === text.toUpperCase());
  return index < 0 ? undefined : index + 1;
}

/** Whether a further key could make another digit of it, as 1 becomes 12. */
export function startsLongerSymbol(position: Position, text: string): boolean {
  return symbolsInUse(position).some((symbol) => symbol !== text && symbol.startsWith(text));
}
