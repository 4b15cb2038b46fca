import { colourAt, hasSameColours, withColours } from '../../model/colours';
import type { Digits } from '../../model/digits';
import type { Position } from '../../model/position';
import { rulesKey } from '../../model/rules';
import { doubtOfColours } from '../grids/colours';
import { isReadable, type Puzzle, type WrittenGrid } from '../puzzle';
import { writeAligned, writeCells } from './cells';
import { insertAbove, insertUnder, type Lines, type TextEdit } from './edits';
import { coloursSection, gridText, marksField, marksText } from './layouts';
import { addGivens, copyOf, linesOfGrid } from './new-grids';
import { isSameGrid, needsContext, readBack } from './read-back';
import { UnwritableError } from './unwritable';

/** The edits that make a grid of the puzzle hold these digits. */
type WriteDigits = (grid: WrittenGrid, digits: Digits) => TextEdit[];

/**
 * The edits that make a readable puzzle hold these entries, marks and colours. They change only the
 * cells concerned. A plain grid becomes a game, and [PencilMarks] or [Colours] is added when needed.
 */
export function writePosition(
  lines: Lines,
  puzzle: Puzzle,
  { grid, marks, colours }: Position,
): TextEdit[] {
  const { givensText, stateText, marksText: ownMarks, coloursText: ownColours } = puzzle;
  if (colours) requireColours(puzzle);
  const wanted = withColours({ ...puzzle.position, grid, marks }, colours);
  const isAbsent = givensText.dialect === 'absent';
  const lastGrid = stateText ?? (isAbsent ? undefined : givensText);
  const end = lastGrid ? linesOfGrid(lastGrid).last : puzzle.lastLine;
  const needsMarks = !ownMarks && marks.some(Boolean);
  const needsColours = !ownColours && colours !== undefined;
  const endOfMarks = ownMarks ? linesOfGrid(ownMarks).last : end;
  const needsHeader = !stateText && !isAbsent && !givensText.section;
  const ways = digitWriters(lines, puzzle).map((write) => () => {
    const state = (): string =>
      isAbsent
        ? gridText(grid, 'ruled', wanted)
        : copyOf(lines, givensText, write(givensText, grid));
    const added = [
      ...(stateText ? [] : [`[State]\n${state()}`]),
      ...(needsMarks ? [`[PencilMarks]\n${marksText(wanted)}`] : []),
    ];
    return [
      ...(needsHeader ? [insertAbove(linesOfGrid(givensText).first, '[Puzzle]')] : []),
      ...(stateText ? write(stateText, grid) : []),
      ...(added.length > 0 ? [insertUnder(lines, end, added.join('\n'))] : []),
      ...(ownMarks ? writeMarks(ownMarks, wanted) : []),
      ...(ownColours ? writeColours(ownColours, wanted) : []),
      ...(needsColours ? [insertUnder(lines, endOfMarks, coloursSection(wanted))] : []),
    ];
  });
  return verified(
    lines,
    puzzle,
    wanted,
    ways,
    stateText !== undefined && !needsMarks && !needsColours,
  );
}

/**
 * The edits that change a readable puzzle's givens, in its state too, and leave all other text as
 * it is. A solution keeps the digit of a given that is taken away.
 * @param entries What the state holds where a given goes. It is a blank unless this says otherwise.
 */
export function writeGivens(
  lines: Lines,
  puzzle: Puzzle,
  givens: Digits,
  entries?: Digits,
): TextEdit[] {
  const { givensText, stateText, position } = puzzle;
  const isSolution = holdsSolution(lines, puzzle);
  const grid = givens.map((digit, cell) =>
    digit === position.givens[cell] || (digit === 0 && isSolution)
      ? position.grid[cell]
      : digit || (stateText && entries?.[cell]) || 0,
  );
  const isAbsent = givensText.dialect === 'absent';
  const ways = digitWriters(lines, puzzle).map((write) => () => [
    ...(isAbsent && givens.some(Boolean) ? [addGivens(lines, puzzle, givens)] : []),
    ...write(givensText, givens),
    ...(stateText ? write(stateText, grid) : []),
  ]);
  return verified(lines, puzzle, { ...position, givens, grid }, ways, !isAbsent);
}

/** Throws an `UnwritableError` if colours that could not be read would be lost. */
export function requireColours(puzzle: Puzzle): void {
  const fault = doubtOfColours(puzzle.coloursText)?.message;
  if (fault) throw new UnwritableError(fault);
}

function holdsSolution(lines: Lines, { form, stateText }: Puzzle): boolean {
  const header = stateText?.section;
  if (!header) return form === 'pair' && stateText?.digits.every(Boolean) === true;
  return /solution|answer|solved/i.test(lines.at(header.line).slice(header.start, header.end));
}

/**
 * Two ways to write digits. The first keeps the grid's own blank. That can be misread, as when a
 * last row of hyphens looks like a divider, so the second puts a dot into every empty cell.
 */
function digitWriters(lines: Lines, { position, givensText, stateText }: Puzzle): WriteDigits[] {
  const usual = stateText?.blank ?? givensText.blank ?? '.';
  return [false, true].map((hasDots) => (grid, digits) => {
    const blank = hasDots ? '.' : (grid.blank ?? usual);
    const changed = [...digits.entries()]
      .filter(([cell, digit]) => digit !== grid.digits[cell] || (hasDots && digit === 0))
      .map(([cell, digit]) => [cell, digit ? position.symbols[digit] : blank] as const);
    return writeAligned(lines, grid, new Map(changed));
  });
}

function writeMarks(text: WrittenGrid, position: Position): TextEdit[] {
  const changed = [...position.marks.entries()]
    .filter(([cell, marks]) => marks !== text.marks?.[cell])
    .map(([cell, marks]) => [cell, marksField(marks, position) || (text.blank ?? '')] as const);
  return writeCells(text, new Map(changed));
}

function writeColours(text: WrittenGrid, position: Position): TextEdit[] {
  const changed = [...text.digits.keys()]
    .filter((cell) => text.digits[cell] !== colourAt(position, cell))
    .map((cell) => [cell, String(colourAt(position, cell) || text.blank)] as const);
  return writeCells(text, new Map(changed));
}

/**
 * The first way whose result reads as the position that was meant.
 * @param isInPlace Only cells change, which is safe even where the result cannot be read alone.
 */
function verified(
  lines: Lines,
  puzzle: Puzzle,
  wanted: Position,
  ways: readonly (() => TextEdit[])[],
  isInPlace: boolean,
): TextEdit[] {
  if (puzzle.form === 'foreign' || !isReadable(puzzle))
    throw new UnwritableError('This puzzle cannot be changed in place.');
  for (const write of ways) {
    const edits = write();
    const result = readBack(lines, puzzle, edits);
    if (result && isReadable(result) && holds(result.position, wanted, puzzle)) return edits;
  }
  if (isInPlace && needsContext(lines, puzzle)) return ways[0]();
  throw new UnwritableError(
    `The layout of the grid on line ${puzzle.line + 1} cannot hold this change.`,
  );
}

function holds(found: Position, wanted: Position, { inherited }: Puzzle): boolean {
  const isSame = (layer: 'givens' | 'grid'): boolean =>
    isSameGrid(found[layer], found.symbols, wanted[layer], wanted.symbols);
  const isSameMarks = (marks: number, cell: number): boolean =>
    marks === wanted.marks[cell] ||
    marksField(marks, found) === marksField(wanted.marks[cell], wanted);
  return (
    // Inherited rules stand outside the lines that were read back.
    (inherited !== undefined || rulesKey(found.rules) === rulesKey(wanted.rules)) &&
    isSame('givens') &&
    isSame('grid') &&
    hasSameColours(found, wanted) &&
    found.marks.every(isSameMarks)
  );
}
