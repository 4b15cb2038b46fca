import assert from 'node:assert/strict';
import { drawGrid } from '../../../src/drawing/grid';
import { setOf } from '../../../src/model/bits';
import { fromLine } from '../../../src/model/digits';
import { ALL_DIGITS, NO_MARKS } from '../../../src/model/houses';
import { startOf } from '../../../src/model/position';

function position(givens: string, grid = givens, marks = NO_MARKS) {
  return {
    ...startOf(fromLine(givens.padEnd(81, '.'))),
    grid: fromLine(grid.padEnd(81, '.')),
    marks,
  };
}

/** The attributes and text of each element with that name. */
function elements(svg: string, name: string): Record<string, string>[] {
  return [...svg.matchAll(new RegExp(`<${name}\\b([^>]*)>([^<]*)`, 'g'))].map(([, tag, text]) => {
    const pairs = [...tag.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [key, value]);
    return { ...Object.fromEntries(pairs), text };
  });
}

describe('drawGrid', () => {
  it('draws each digit in its cell, givens bold and entries in another colour', () => {
    const [given, entry, ...rest] = elements(drawGrid(position('.5', '.5.......7')), 'text');
    assert.deepEqual(rest, []);
    assert.deepEqual(given, { x: '60', y: '29', 'font-weight': 'bold', text: '5' });
    assert.deepEqual([entry.x, entry.y, entry.text], ['20', '69', '7']);
    assert.ok(entry.fill && !entry['font-weight']);
  });

  it('keeps each pencil mark in its own place, and hides those under a digit', () => {
    const marksOf = (set: number, grid = '') =>
      elements(drawGrid(position('', grid, [set, ...NO_MARKS.slice(1)])), 'text');
    const all = marksOf(ALL_DIGITS);
    assert.equal(new Set(all.map(({ x, y }) => `${x} ${y}`)).size, 9);
    assert.deepEqual(marksOf(setOf(2) | setOf(9)), [all[1], all[8]]);
    assert.deepEqual(
      marksOf(ALL_DIGITS, '4').map(({ text }) => text),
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

  it('tints the highlighted cells', () => {
    const [, ...tints] = elements(drawGrid(position(''), { highlight: [1, 80] }), 'rect');
    assert.deepEqual(
      tints.map(({ x, y }) => `${x} ${y}`),
      ['40 0', '320 320'],
    );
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
    assert.deepEqual(colours(drawGrid(position('1'), { themed: true })), ['currentColor', 'none']);
  });

  it('has no style or id to collide with the page', () => {
    assert.doesNotMatch(drawGrid(position('1', '11'), { highlight: [0] }), /style|\bid=|class=/);
  });
});
