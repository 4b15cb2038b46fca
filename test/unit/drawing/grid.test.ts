import assert from 'node:assert/strict';
import { describeFaults } from '../../../src/drawing/faults';
import { drawGrid } from '../../../src/drawing/grid';
import { THEMED } from '../../../src/drawing/palette';
import { allDigits, setOf } from '../../../src/model/bits';
import { blankGrid } from '../../../src/model/digits';
import { CLASSIC, plainRules } from '../../../src/model/rules';
import { range } from '../../../src/model/shape';
import { elements, position } from './support';

const CAGED = { ...CLASSIC, extras: [{ kind: 'cage', number: 12, cells: [0, 1] }] };

describe('drawGrid', () => {
  it('draws each digit in its cell, givens bold and entries in another colour', () => {
    const [given, entry, ...rest] = elements(drawGrid(position('.5', '.5.......7')), 'text');
    assert.deepEqual(rest, []);
    assert.deepEqual(given, {
      x: '60',
      y: '29',
      'font-size': '25',
      'font-weight': 'bold',
      text: '5',
    });
    assert.deepEqual([entry.x, entry.y, entry.text], ['20', '69', '7']);
    assert.ok(entry.fill && !entry['font-weight']);
  });

  it('keeps each pencil mark in its own place, and hides those under a digit', () => {
    const marksOf = (set: number, grid = '') =>
      elements(drawGrid({ ...position('', grid), marks: blankGrid(9).with(0, set) }), 'text');
    const all = marksOf(allDigits(9));
    assert.equal(new Set(all.map(({ x, y }) => `${x} ${y}`)).size, 9);
    assert.deepEqual(marksOf(setOf(2) | setOf(9)), [all[1], all[8]]);
    assert.deepEqual(
      marksOf(allDigits(9), '4').map(({ text }) => text),
      ['4'],
    );
  });

  it('rings and colours the clashing digits only', () => {
    const svg = drawGrid(position('12', '121'));
    const rings = elements(svg, 'circle');
    assert.deepEqual(
      rings.map(({ cx }) => cx),
      ['20', '100'],
    );
    const red = rings[0].stroke;
    assert.deepEqual(
      elements(svg, 'text').map(({ fill }) => fill),
      [red, undefined, red],
    );
  });

  it('rings a changed given and a cage with another sum, and names them', () => {
    const faulty = [position('12', '.3'), position('', '58', CAGED)];
    for (const each of faulty) assert.equal(elements(drawGrid(each), 'circle').length, 2);
    assert.deepEqual(faulty.map(describeFaults), [
      'r1c1 is given as 1, but is blank. r1c2 is given as 2, but holds 3.',
      'The cage of 12 at r1c1 adds up to 13.',
    ]);
  });

  it('tints the highlighted cells, and numbers the rows and columns', () => {
    const svg = drawGrid(position(''), { overlay: { cells: [1, 80] } });
    assert.equal(
      elements(svg, 'path')[0].d,
      'M80 0L80 40L40 40L40 0ZM360 320L360 360L320 360L320 320Z',
    );
    assert.equal(
      elements(svg, 'text')
        .map(({ text }) => text)
        .join(''),
      '112233445566778899',
    );
  });

  it('draws the candidates that an overlay names, marked or not, and its arrows', () => {
    const [from, to] = [[{ cell: 0, digit: 4 }], [{ cell: 8, digit: 4 }]];
    const links = [{ from, to, strong: false, directed: true }];
    const svg = drawGrid(position(''), { overlay: { links, place: [{ cell: 9, digit: 7 }] } });
    assert.deepEqual(
      elements(svg, 'text')
        .slice(18)
        .map(({ text }) => text),
      ['4', '4', '7'],
    );
    const [on, off] = elements(svg, 'circle');
    assert.deepEqual([on.fill, off.fill], [off.stroke, 'none']);
    const tip = elements(svg, 'path').find(({ fill }) => fill === on.fill)!.d;
    assert.ok(Math.abs(parseFloat(tip.slice(1)) - Number(off.cx)) < 8);
  });

  it('shows the candidates of a filled cell only where a step looks behind its digit', () => {
    const textsWith = (...digits: number[]) => {
      const overlay = { candidates: digits.map((digit) => ({ cell: 0, digit })) };
      return elements(drawGrid(position('', '3'), { overlay }), 'text').slice(18);
    };
    assert.equal(textsWith(3).length, 1);
    assert.deepEqual(
      textsWith(3, 5).map(({ text }) => text),
      ['3', '3', '5'],
    );
  });

  it("draws every size in the file's own symbols, with each mark inside its cell", () => {
    const symbols = range(26).map(String);
    for (const size of range(22).map((at) => at + 4)) {
      const marks = blankGrid(size).with(0, allDigits(size));
      const svg = drawGrid({ ...position('', '', plainRules(size)), symbols, marks });
      const texts = elements(svg, 'text');
      assert.deepEqual(
        texts.map(({ text }) => text),
        symbols.slice(1, size + 1),
      );
      assert.ok(texts.every(({ x, y }) => [+x, +y].every((at) => at > 3 && at < 39)));
      assert.equal(elements(svg, 'svg')[0].width, String(size * 40 + 4));
    }
  });

  it("writes a cage's sum, and tells a screen reader the rules", () => {
    const svg = drawGrid(position('', '', CAGED));
    assert.equal(elements(svg, 'text')[0].text, '12');
    assert.match(elements(svg, 'desc')[0].text, /with 1 to 9.*dashed cage/);
  });

  it('is an image whose title stays text', () => {
    const svg = drawGrid(position(''), { title: '</title><b>&\0 é🙂' });
    assert.equal(elements(svg, 'svg')[0].role, 'img');
    assert.equal(elements(svg, 'title')[0].text, '&#60;/title&#62;&#60;b&#62;&#38;\ufffd é🙂');
    assert.equal(elements(drawGrid(position('')), 'title')[0].text, 'Sudoku grid');
  });

  it('is black on white, or takes the colours of the page when themed', () => {
    const colours = (svg: string) => [elements(svg, 'svg')[0].fill, elements(svg, 'rect')[0].fill];
    assert.deepEqual(colours(drawGrid(position('1'))), ['#000', '#fff']);
    assert.deepEqual(colours(drawGrid(position('1'), { palette: THEMED })), [
      'currentColor',
      'none',
    ]);
  });

  it('has no style or id to collide with the page', () => {
    assert.doesNotMatch(
      drawGrid(position('1', '11'), { overlay: { cells: [0] } }),
      /style|\bid=|class=/,
    );
  });
});
