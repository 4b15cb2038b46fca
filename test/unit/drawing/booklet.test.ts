import assert from 'node:assert/strict';
import { drawBooklet } from '../../../src/drawing/booklet';
import { pageFault, pageOf } from '../../../src/drawing/page';
import { fromLine } from '../../../src/model/digits';
import { CLASSIC } from '../../../src/model/rules';
import { PUZZLE, SOLUTION } from '../../support/samples';
import { elements, position } from './support';

const ONE = { position: position(PUZZLE), level: 'easy', solution: fromLine(SOLUTION) };
const PLAIN = { position: ONE.position };
const DIAGONAL = {
  position: position('', '', { ...CLASSIC, extras: [{ kind: 'diagonal', cells: [] }] }),
};

const pagesOf = (html: string) => html.split('<section>').slice(1);
const numbersOn = (page: string) => elements(page, 'b').map(({ text }) => Number(text));

describe('the booklet', () => {
  it('numbers the puzzles, and has the answers that it was given at the back', () => {
    const pages = pagesOf(drawBooklet([ONE, DIAGONAL, ONE], pageOf(), 2));
    assert.deepEqual(pages.map(numbersOn), [[1, 2], [3], [1, 3]]);
    const digits = elements(pages[2], 'text').map(({ text }) => text);
    assert.equal(digits.join(''), SOLUTION.repeat(2));
    assert.equal(pagesOf(drawBooklet([DIAGONAL])).length, 1);
  });

  it("states a page's rules once, or a variant's under its grid", () => {
    const rules = (html: string) => html.match(/<(header|div)><p>[^<]*diagonals/g);
    assert.match(rules(drawBooklet([DIAGONAL, DIAGONAL]))!.join(), /^<header><p>[^<]*$/);
    assert.match(rules(drawBooklet([ONE, DIAGONAL]))!.join(), /^<div><p>[^<]*$/);
  });

  it('has fewer puzzles on a smaller page, and refuses cells too small to read', () => {
    const counts = (page?: string, perPage?: number) =>
      pagesOf(drawBooklet(Array(4).fill(PLAIN), pageOf({ page }), perPage)).map(
        (one) => numbersOn(one).length,
      );
    assert.deepEqual(
      [undefined, 'a5', '6x9in', '4x6in'].map((page) => counts(page)),
      [[4], [2, 2], [2, 2], [1, 1, 1, 1]],
    );
    assert.deepEqual(counts('a5', 6), [4]);
    assert.throws(
      () => counts('8x8cm', 6),
      /Puzzle 1 does not fit a page of 80x80mm.*fewer than 6/,
    );
  });

  it('gives long rules pages of their own, and loses none of them', () => {
    const words = ['Short.', 'word '.repeat(3000).trim(), 'x'.repeat(5000)];
    const wordy = { position: position(PUZZLE, '', { ...CLASSIC, words }) };
    const [first, ...rest] = pagesOf(drawBooklet([wordy], pageOf({ page: 'a5' })));
    assert.match(first, /rules are on the next page.*<svg/);
    assert.ok(rest.every((page) => page.length < 3000));
    const printed = rest.flatMap((page) => elements(page, 'p').map(({ text }) => text));
    assert.equal(printed.slice(1).join(''), words.join(''));
  });

  it('prints answers in black, and not in the type of the givens', () => {
    const looks = pagesOf(drawBooklet([ONE]))[1].match(/(?<=<text[^>]*font-size="[\d.]+")[^>]*/g);
    assert.deepEqual([...new Set(looks)].sort(), [
      ' font-style="italic" fill="#000"',
      ' font-weight="bold"',
    ]);
  });

  it('keeps titles as text, and loads nothing', () => {
    const title = '</title><img src=x>';
    const html = drawBooklet([{ ...ONE, title, level: title }], pageOf({ title }));
    assert.doesNotMatch(html, /<img|<link|<script|url\(/);
    assert.ok(html.includes('<span>&#60;/title&#62;&#60;img src=x&#62;</span>'));
  });
});

describe('a page', () => {
  it('is read in millimetres', () => {
    const { width, height, margin, gutter } = pageOf({
      page: '5 X 10in',
      margin: '1.5cm',
      gutter: '.5in',
    });
    assert.deepEqual([width, height, margin, gutter], [127, 254, 15, 12.7]);
  });

  it('says what is wrong with it', () => {
    for (const page of ['6x9', 'a3', '', '-6x9in', 'constructor', '6x9in;}'])
      assert.match(pageFault({ page })!, /^The page must be/);
    assert.match(pageFault({ page: '600x900in' })!, /at most 5000mm/);
    assert.match(pageFault({ gutter: '5' })!, /^The gutter must be/);
    assert.match(pageFault({ page: '6x9mm' })!, /page of 6x9mm with a margin of 15mm leaves less/);
    assert.match(pageFault({ page: 'a5', gutter: '3in' })!, /and a gutter of 76.2mm leaves less/);
    assert.equal(pageFault({ page: 'Letter', margin: '0' }), undefined);
  });
});
