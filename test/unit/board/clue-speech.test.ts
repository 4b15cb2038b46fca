import assert from 'node:assert/strict';
import { position } from '../drawing/support';
import { cellLabel, readAround } from '../../../src/board/speech';
import { shapeOf } from '../../../src/model/shape';
import { readRuleLines } from '../../../src/text/rules/read';

const under = (grid: string, ...lines: string[]) =>
  position('', grid, readRuleLines(lines.join('\n'), shapeOf(9)).rules);

describe("a cell's clues, for a screen reader", () => {
  it('are its place on a line, and what each other clue asks', () => {
    const label = cellLabel(under('', 'thermo r1c1 r1c2 r1c3', 'x r1c2 r2c2', 'sandwich 12 c2'), 1);
    assert.match(
      label,
      /^Row 1, column 2: blank; second on a thermometer[^;]*; the X between r1c2 and r2c2 .* 10; the sandwich in column 2 .* 12 /,
    );
  });

  it('include a line that asks nothing of the cell', () => {
    assert.match(cellLabel(under('', 'palindrome r1c3 r1c4 r2c5'), 3), /palindrome/);
  });

  it('leave out the rules of the whole grid', () => {
    assert.equal(cellLabel(under('', 'non-consecutive', 'all-xv'), 40), 'Row 5, column 5: blank');
  });

  it('are read in order with its box', () => {
    const read = readAround(under('.4', 'thermo r1c2 r1c1'), 0, 'box');
    assert.match(read, /^Box 1: .* The thermometer at r1c2 must rise: r1c2 4, r1c1 blank\.$/);
  });
});
