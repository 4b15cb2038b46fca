import type { DigitSet } from '../model/bits';
import type { Position } from '../model/position';
import {
  drawnShape,
  marksField,
  rowTexts,
  ruleUnder,
  startsInnerBand,
  STYLES,
} from '../text/write/layouts';
import { printable } from './io/output';
import { range } from '../model/shape';

/** The rows of a grid of candidates, in columns. Those that are undecided stand in brackets. */
export function candidateRows(
  position: Position,
  candidates: readonly DigitSet[],
  undecided: readonly DigitSet[] = [],
): string[] {
  const { size } = position.rules.shape;
  const spell = (digits: DigitSet): string => marksField(digits, position).replaceAll(' ', ',');
  const fields = candidates.map(
    (digits, cell) => spell(digits) + (undecided[cell] ? `(${spell(undecided[cell])})` : ''),
  );
  const widths = range(size).map((column) =>
    Math.max(...range(size).map((row) => fields[row * size + column].length)),
  );
  const padded = fields.map((field, cell) => field.padEnd(widths[cell % size]));
  const shape = drawnShape(position.rules);
  const rows = rowTexts(padded, STYLES.ruled, shape);
  const rule = ruleUnder(rows[0]);
  return rows
    .flatMap((row, index) => (rule && startsInnerBand(index, shape) ? [rule, row] : row))
    .map((row) => printable(row.trimEnd()));
}
