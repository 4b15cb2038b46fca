/** Reads the result of edits before they are made, to check that it says what was meant. */
import type { Digits, Symbols } from '../../model/digits';
import { isSamePosition } from '../../model/moves';
import type { Puzzle } from '../puzzle';
import { readText } from '../reader';
import { applyEdits, sliceLines, type Lines, type TextEdit } from './edits';

/**
 * What a puzzle's own lines hold after some edits. Undefined if they hold more puzzles or fewer
 * than before.
 */
export function readBack(
  lines: Lines,
  { extent, position, givensText }: Puzzle,
  edits: readonly TextEdit[],
): Puzzle | undefined {
  const text = `${sliceLines(lines, extent.first, extent.last).join('\n')}\n`;
  const read = (some: readonly TextEdit[]): Puzzle[] =>
    readText(applyEdits(text, some, extent.first), { rules: position.rules });
  const [before, after] = [read([]), read(edits)];
  if (before.length !== after.length) return undefined;
  if (after.length === 1) return after[0];
  const [{ line, start }] = givensText.rows;
  return after[
    before.findIndex(
      ({ givensText: { rows } }) => rows[0].line + extent.first === line && rows[0].start === start,
    )
  ];
}

/** Whether a puzzle cannot be read without the text above it, such as a header of 81 columns. */
export function needsContext(lines: Lines, puzzle: Puzzle): boolean {
  const alone = readBack(lines, puzzle, []);
  return !alone || alone.problems.length > puzzle.problems.length;
}

/**
 * Whether two grids hold the same digits, or at least show the same. Values can shift while the
 * text stays right: a hexadecimal grid that loses its last 0 counts from 1.
 */
export function isSameGrid(
  a: Digits,
  symbolsOfA: Symbols,
  b: Digits,
  symbolsOfB: Symbols,
): boolean {
  const shown = (digit: number, symbols: Symbols): string => (digit ? symbols[digit] : '');
  return (
    a.length === b.length &&
    (a.every((digit, cell) => digit === b[cell]) ||
      a.every((digit, cell) => shown(digit, symbolsOfA) === shown(b[cell], symbolsOfB)))
  );
}

/** Whether a puzzle has come through an edit with its digits, rules, title, faults and doubts. */
export function readsAlike(before: Puzzle, after: Puzzle): boolean {
  const isForeign = before.form === 'foreign';
  // Fields and links become comments, which word the title in their own way.
  const isReworded = isForeign || (before.fields?.length ?? 0) > 0;
  const hasLostDoubt =
    before.doubts.length > 0 && before.notices.length > 0 && after.doubts.length === 0;
  return (
    isSamePosition(before.position, after.position) &&
    (before.title === undefined || isReworded || before.title === after.title) &&
    (isForeign || (after.form !== 'foreign' && !hasLostDoubt)) &&
    String(before.solutionText?.digits) === String(after.solutionText?.digits) &&
    before.problems.length === after.problems.length &&
    before.problems.every(({ code }, index) => code === after.problems[index].code)
  );
}
