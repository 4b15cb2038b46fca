import assert from 'node:assert/strict';
import { drawGrid } from '../../../src/drawing/grid';
import { THEMED } from '../../../src/drawing/palette';
import { drawFence } from '../../../src/language/features/markdown';
import { EASY, gameOf, HOSTILE_TITLE } from '../../support/rated-puzzles';

const draw = (content: string, info = 'sudoku') => drawFence({ info, content, line: 10 })!;

describe('drawFence', () => {
  it('leaves other languages alone', () => {
    for (const info of ['', 'js', 'sudokus']) assert.equal(draw(EASY, info), undefined);
  });

  it('draws a grid, with the cells that it is asked to highlight', () => {
    const grid = drawGrid(gameOf(EASY), { overlay: { cells: [1, 80] }, palette: THEMED });
    assert.equal(draw(EASY, 'Sudoku highlight=r1c2,r9c9'), `<figure>${grid}</figure>`);
    assert.match(draw(EASY, 'sudoku highlight=r0c1'), /<svg.*Cannot highlight &#34;r0c1/);
  });

  it('marks a clash, and names it', () => {
    assert.match(draw(`6${EASY.slice(1)}`), /<circle.*sudoku-note.*row 1/i);
  });

  it('shows the text of an unreadable block, and the line of the document at fault', () => {
    const rows = EASY.match(/.{9}/g)!.with(2, '6..8.....5').join('\n');
    assert.ok(draw(rows).startsWith(`<pre><code>${rows}</code></pre>`));
    assert.match(draw(rows), /cannot be read as a Sudoku at line 13/);
    assert.match(draw(''), /No Sudoku grid found/);
  });

  it('says how much of a long collection is left out', () => {
    const html = draw(`${EASY}\n`.repeat(500));
    assert.equal(html.match(/<svg/g)?.length, 50);
    assert.match(html, /Not drawn: 450 more lines/);
  });

  it('keeps titles and unreadable text as plain text', () => {
    for (const html of [draw(`# ${HOSTILE_TITLE}\n${EASY}`), draw(HOSTILE_TITLE)]) {
      assert.ok(html.includes('&#60;img src=x onerror=alert(1)&#62; [a](command:x) $(bug)'));
      assert.ok(!html.includes('<img'));
    }
  });
});
