import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fromLine } from '../../../src/model/digits';
import { startOf, type Position } from '../../../src/model/position';
import { readText } from '../../../src/text/reader';
import { applyEdits, linesOf } from '../../../src/text/write/edits';
import { gameText } from '../../../src/text/write/new-text';
import { writeGivens, writePosition } from '../../../src/text/write/position';
import { UnwritableError } from '../../../src/text/write/unwritable';
import { writeCell } from '../../../src/text/write/one-cell';
import { holds } from '../../support/property';
import { compact, matrixOf, PUZZLE, SOLUTION, withCells } from '../../support/samples';
import { anyLineEnding, anyPuzzle, anyWritten, STYLES } from '../../support/written-grids';

const writable = anyWritten(Object.keys(STYLES).filter((style) => !STYLES[style].data));

function played(text: string, change: Partial<Position>) {
  const [puzzle] = readText(text);
  return applyEdits(text, writePosition(linesOf(text), puzzle, { ...puzzle.position, ...change }));
}

describe('writing a position', () => {
  it('starts a game around the givens, which keep their text and line ending', () => {
    const grid = compact(PUZZLE).replace('\n', ' # first\n');
    const crlf = (text: string) => text.replaceAll('\n', '\r\n');
    assert.equal(
      played(crlf(`# Mine\n${grid}# End\n`), {}),
      crlf(`# Mine\n[Puzzle]\n${grid}[State]\n${compact(PUZZLE)}# End\n`),
    );
  });

  it('leaves the label of a one-line puzzle with the givens', () => {
    assert.equal(
      played(`${PUZZLE} 7.2`, { grid: fromLine(SOLUTION) }),
      `[Puzzle]\n${PUZZLE} 7.2\n[State]\n${SOLUTION}`,
    );
  });

  it('pads a trimmed row of spaces', () => {
    const text = compact(PUZZLE).replaceAll('.', ' ').replace(/ +$/gm, '');
    const lines = played(text, {
      grid: fromLine(withCells(PUZZLE, { r1c6: '5', r1c9: '3' })),
    }).split('\n');
    assert.deepEqual([lines[1], lines[11]], ['47 9', '47 9 5  3']);
  });

  it('changes one cell of an array literal to a value', () => {
    const grids = [matrixOf(SOLUTION), matrixOf(SOLUTION)];
    const text = `const grids = ${JSON.stringify(grids)};`;
    const puzzle = readText(text)[1];
    grids[1][0][2] = 0;
    assert.equal(
      applyEdits(text, writeCell(linesOf(text), puzzle, puzzle.givensText, 2, 0)!),
      `const grids = ${JSON.stringify(grids)};`,
    );
  });

  it('refuses to rewrite JSON', () => {
    assert.throws(() => played(JSON.stringify(matrixOf(PUZZLE)), {}), UnwritableError);
  });

  it('reads back as written, in any layout', () => {
    const marks = fc.oneof(
      fc.constant(Array(81).fill(0)),
      fc.array(fc.nat(511), { minLength: 81, maxLength: 81 }),
    );
    const steps = fc.array(fc.tuple(fc.oneof(anyPuzzle, fc.constant(SOLUTION)), marks), {
      minLength: 1,
      maxLength: 3,
    });
    holds(
      fc.property(writable, anyLineEnding, steps, ({ lines, puzzle }, ending, positions) => {
        const givens = fromLine(puzzle);
        let text = ['# kept', ...lines, ''].join(ending);
        for (const [entries, marks] of positions) {
          const position = {
            ...startOf(givens),
            grid: fromLine(entries).map((digit, cell) => givens[cell] || digit),
            marks,
          };
          text = played(text, position);
          assert.deepEqual(
            readText(text).map((read) => [read.position, read.problems]),
            [[position, []]],
          );
          assert.deepEqual(readText(gameText(position))[0].position, position);
        }
        assert.ok(text.startsWith(['# kept', '[Puzzle]', ...lines].join(ending)));
      }),
      300,
    );
  });

  it('changes givens without adding a section', () => {
    holds(
      fc.property(writable, anyPuzzle, ({ lines }, other) => {
        const text = lines.join('\n');
        const changed = applyEdits(
          text,
          writeGivens(linesOf(text), readText(text)[0], fromLine(other)),
        );
        assert.deepEqual(
          readText(changed).map(({ form, position }) => [form, position.givens]),
          [['plain', fromLine(other)]],
        );
      }),
    );
  });
});
