import LZString from 'lz-string';
import { digitsIn } from '../../model/bits';
import { CELL_COLOURS } from '../../model/colours';
import type { Position } from '../../model/position';
import { isClassic } from '../../model/rules';
import { range } from '../../model/shape';
import { listOf } from '../../model/words';
import { MAX_LINK_DATA } from '../formats/links';
import { regionNumbers } from '../formats/links/boxes';
import { OWN_FIELD } from '../formats/links/constraints';
import type { JsonObject } from '../formats/links/json';
import { rulesetOf } from '../formats/links/ruleset';
import type { Puzzle } from '../puzzle';
import { constraintFields } from './link-fields';
import { UnwritableError } from './unwritable';

/** A SudokuPad link to a position, which `readLinks` reads back. Throws an `UnwritableError`. */
export function linkOf(
  position: Position,
  { title, author }: Pick<Puzzle, 'title' | 'author'> = {},
): string {
  const { rules, givens, grid } = position;
  // SudokuPad takes a value in every cell for the solution, and a player's grid may be wrong.
  const isFull = !grid.includes(0) && givens.includes(0);
  const { fields, inCells, ownLines } = constraintFields(rules);
  const own = {
    grid: isFull ? [...grid] : undefined,
    rules: ownLines.length > 0 ? ownLines : undefined,
  };
  if (rules.unknown?.length) {
    const names = listOf(rules.unknown.map((name) => `"${name}"`));
    throw new UnwritableError(`A link cannot hold rules that are not known: ${names}.`);
  }
  const board: JsonObject = {
    size: rules.shape.size,
    title,
    author,
    ruleset: [...rulesetOf(rules), ...(rules.words ?? [])].join('\n'),
    grid: gridOf(isFull ? { ...position, grid: givens } : position, inCells),
    [OWN_FIELD]: own.grid || own.rules ? own : undefined,
    ...fields,
  };
  const data = LZString.compressToBase64(JSON.stringify(board));
  if (data.length > MAX_LINK_DATA)
    throw new UnwritableError('This puzzle has too many rules to fit in a link.');
  // Servers merge the double slashes of plain base 64.
  return `https://sudokupad.app/fpuzzles${encodeURIComponent(data)}`;
}

function gridOf(
  { rules, givens, grid, marks, colours }: Position,
  inCells: readonly JsonObject[],
): JsonObject[][] {
  const { size } = rules.shape;
  // Only in a 9x9 do all programs agree on the usual boxes.
  const regions = isClassic({ shape: rules.shape, regions: rules.regions, extras: [] })
    ? []
    : regionNumbers(rules);
  const cellAt = (cell: number): JsonObject => ({
    value: givens[cell] || grid[cell] || undefined,
    given: givens[cell] > 0 || undefined,
    centerPencilMarks: marks[cell] ? digitsIn(marks[cell]) : undefined,
    highlight: colours?.[cell] ? CELL_COLOURS[colours[cell] - 1].hex : undefined,
    region: regions[cell],
    ...inCells[cell],
  });
  return range(size).map((row) => range(size).map((column) => cellAt(row * size + column)));
}
