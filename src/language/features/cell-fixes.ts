import { digitsIn } from '../../model/bits';
import { candidatesAt } from '../../model/candidates';
import { geometryOf } from '../../model/geometry';
import { bySpan, type Problem, type Span } from '../../text/problem';
import type { Puzzle, WrittenGrid } from '../../text/puzzle';
import { replaceSpan, type Lines } from '../../text/write/edits';
import { writeCell } from '../../text/write/one-cell';
import { fixedDigit } from '../document/cells';
import type { Fix } from './fixes';

/** Each fix is read back, which on a longer line, such as a whole JSON file, would stall the editor. */
const MAX_LINE_LENGTH = 20_000;

/** Each fix changes the problem's own cell, and none changes a given of a game. */
export function cellFixes(lines: Lines, puzzle: Puzzle, problem: Problem): Fix[] {
  const { cell, code, span } = problem;
  if (cell === undefined || code === 'mistake' || lines.at(span.line).length > MAX_LINE_LENGTH)
    return [];
  const { rules, symbols } = puzzle.position;
  const geometry = geometryOf(rules);
  const name = geometry.cellName(cell);
  const { marksText, givensText } = puzzle;
  if (puzzle.form !== 'foreign' && marksText?.problems.includes(problem)) {
    const edits = [replaceSpan(span, marksText.blank ?? '')];
    return [{ title: `Remove this from the marks of ${name}`, problem, edits, preferred: true }];
  }
  const grid = gridOf(puzzle, cell, span);
  if (!grid) return [];
  const isMisprint = code === 'bad-cell' || code === 'changed-given';
  const fix = (title: string, digit: number): Fix[] => {
    const edits = writeCell(lines, puzzle, grid, cell, digit);
    return edits ? [{ title, problem, edits, preferred: isMisprint }] : [];
  };
  const given = fixedDigit(puzzle, cell);
  if (given)
    return grid !== givensText && isMisprint
      ? fix(`Restore the given ${symbols[given]} in ${name}`, given)
      : [];
  if (code === 'bad-cell') return fix(`Make ${name} blank`, 0);
  return [
    ...fix(`Clear ${name}`, 0),
    ...digitsIn(candidatesAt(geometry, grid.digits, cell)).flatMap((digit) =>
      fix(`Replace ${name} with ${symbols[digit]}`, digit),
    ),
  ];
}

/** The grid that has the cell at this place, if its cells can be written one by one. */
function gridOf(puzzle: Puzzle, cell: number, span: Span): WrittenGrid | undefined {
  const grid = [puzzle.stateText, puzzle.givensText, puzzle.solutionText].find((one) => {
    const place = one?.spanOf(cell);
    return place && bySpan(place, span) === 0;
  });
  // Where a cell's text also holds marks or flags an entry, a digit alone would lose them.
  return grid?.foreign && (grid.marks ?? grid.entries) ? undefined : grid;
}
