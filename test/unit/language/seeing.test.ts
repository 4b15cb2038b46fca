import assert from 'node:assert/strict';
import { gridSpans, markedPuzzles, cursorSpans } from '../../../src/language/features/highlights';
import { hoverAt } from '../../../src/language/features/hover';
import { statusOf } from '../../../src/language/features/status';
import type { Span } from '../../../src/text/problem';
import { linesOf } from '../../../src/text/write/edits';
import { gridText, LAYOUTS } from '../../../src/text/write/layouts';
import { documentOf } from '../../support/documents';
import { firstPuzzle, game, GIVENS, SOLVED } from './written';

const places = (spans: Span[]) => spans.map(({ line, start, end }) => `${line}:${start}-${end}`);
const EMPTY = SOLVED.map(() => 0);

describe('highlights', () => {
  it("show every place of the cursor's digit, and nothing for a blank", () => {
    for (const layout of LAYOUTS) {
      const text = gridText(SOLVED.with(80, 0), layout);
      const puzzle = firstPuzzle(text);
      const shown = cursorSpans(puzzle, { line: 0, character: 0 }).map(({ line, start, end }) =>
        linesOf(text).at(line).slice(start, end),
      );
      assert.equal(shown.join(''), '111111111', layout);
      const { line, start } = puzzle.givensText.spanOf(80)!;
      assert.deepEqual(cursorSpans(puzzle, { line, character: start }), []);
    }
  });

  it('tint the whole of each broken house', () => {
    const puzzle = firstPuzzle(gridText(EMPTY.with(0, 5).with(2, 5), 'ruled'));
    assert.deepEqual(places(gridSpans(puzzle).broken), ['0:0-21', '0:0-5', '1:0-5', '2:0-5']);
  });

  it('tell entries from givens', () => {
    assert.deepEqual(places(gridSpans(firstPuzzle(game(GIVENS, GIVENS.with(1, 2)))).entries), [
      '11:1-2',
    ]);
  });

  it('look only at the puzzles in view that have something to show', () => {
    const [clean, clash] = [GIVENS, GIVENS.with(1, 1)].map((digits) => gridText(digits, 'line'));
    const document = documentOf(`${clash}\n${clean}\n`.repeat(10));
    assert.deepEqual(
      markedPuzzles(document, 3, 7).map(({ line }) => line),
      [4, 6],
    );
  });
});

describe('the hover', () => {
  const hover = (digits: number[], character: number) =>
    hoverAt(firstPuzzle(gridText(digits, 'spaced')), { line: 0, character })?.text;

  it('names a cell, with the candidates of an empty one', () => {
    assert.equal(hover(GIVENS, 0), 'r1c1');
    assert.equal(hover(GIVENS, 2), 'r1c2 can be 2, 3 or 5');
    assert.equal(hover(SOLVED.with(0, 0).with(9, 1), 0), 'r1c1 has no digit that fits');
  });

  it('stays away between cells', () => {
    assert.equal(hover(GIVENS, 1), undefined);
  });
});

describe('the status', () => {
  const status = (grid: number[]) => statusOf(firstPuzzle(game(GIVENS, grid)), 1).text;

  it('gives the cell, the count and any broken rule', () => {
    assert.equal(status(GIVENS), 'r1c2 · 27/81');
    assert.equal(status(GIVENS.with(2, 4)), 'r1c2 · 28/81 · repeat in row 1 and column 3');
    assert.equal(status(GIVENS.with(0, 0)), 'r1c2 · 26/81 · changed given');
    assert.equal(status(SOLVED), 'r1c2 · 81/81 · solved');
    assert.match(status(SOLVED.map(() => 1)), /repeat in row 1, row 2 and 25 more$/);
  });

  it('looks the same for a wrong entry as for a right one', () => {
    assert.equal(status(GIVENS.with(1, 3)), status(GIVENS.with(1, 2)));
  });
});
