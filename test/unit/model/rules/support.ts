import { findErrors } from '../../../../src/language/checking/errors';
import { digitsIn } from '../../../../src/model/bits';
import { candidatesAt } from '../../../../src/model/candidates';
import { geometryOf } from '../../../../src/model/geometry';
import { range, shapeOf } from '../../../../src/model/shape';
import { readText } from '../../../../src/text/reader';

const geometryWith = (kind: string, size = 9) =>
  geometryOf({ shape: shapeOf(size), extras: [{ kind, cells: [] }] });

/** The names of the cells of each group that a rule adds, or of those that hold one cell. */
export function addedGroups(kind: string, size = 9, cell?: number) {
  const geometry = geometryWith(kind, size);
  return geometry.groups
    .slice(3 * size)
    .filter(({ cells }) => cell === undefined || cells.includes(cell))
    .map(({ cells }) => cells.map((one) => geometry.cellName(one)).join(' '));
}

type Digits = Record<string, number>;

/** A puzzle with these lines of rules, and digits by the names of their cells. */
export function puzzleText(rules: string, digits: Digits = {}, size = 9) {
  const row = (r: number) => range(size).map((c) => digits[`r${r + 1}c${c + 1}`] ?? '.');
  return `[Rules]\n${rules}\n[Puzzle]\n${range(size)
    .map((r) => row(r).join(' '))
    .join('\n')}\n`;
}

/** The different messages of the puzzle's errors. */
export function brokenBy(rules: string, digits: Digits = {}, size = 9) {
  const errors = findErrors(readText(puzzleText(rules, digits, size))[0]);
  return [...new Set(errors.map(({ message }) => message))].join(' ');
}

export function candidatesUnder(rules: string, digits: Digits, cell: number) {
  const { position } = readText(puzzleText(rules, digits))[0];
  return digitsIn(candidatesAt(geometryOf(position.rules), position.grid, cell)).join('');
}
