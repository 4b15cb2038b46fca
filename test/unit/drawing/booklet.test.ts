import assert from 'node:assert/strict';
import { drawBooklet } from '../../../src/drawing/booklet';
import { fromLine } from '../../../src/model/digits';
import { CLASSIC } from '../../../src/model/rules';
import { PUZZLE, SOLUTION } from '../../support/samples';
import { elements, position } from './support';

const ONE = { position: position(PUZZLE), level: 'easy', solution: fromLine(SOLUTION) };
const DIAGONAL = {
  position: position('', '', { ...CLASSIC, extras: [{ kind: 'diagonal', cells: [] }] }),
};

const pagesOf = (html: string) => html.split('<section>').slice(1);
const numbersOn = (page: string) => elements(page, 'b').map(({ text }) => Number(text));

describe('the booklet', () => {
  it('numbers the puzzles, and has the answers that it was given at the back', () => {
    const pages = pagesOf(drawBooklet([ONE, DIAGONAL, ONE], { perPage: 2 }));
    assert.deepEqual(pages.map(numbersOn), [[1, 2], [3], [1, 3]]);
    const digits = elements(pages[2], 'text').map(({ text }) => text);
    assert.equal(digits.join(''), SOLUTION.repeat(2));
    assert.equal(pagesOf(drawBooklet([DIAGONAL])).length, 1);
  });

  it("states a page's rules once, or a variant's under its grid", () => {
    const rules = (html: string) => html.match(/<(header|\/svg)><p>[^<]*diagonals/g);
    assert.match(rules(drawBooklet([DIAGONAL, DIAGONAL]))!.join(), /^<header><p>[^<]*$/);
    assert.match(rules(drawBooklet([ONE, DIAGONAL]))!.join(), /^<\/svg><p>[^<]*$/);
  });

  it('keeps titles as text, and loads nothing', () => {
    const title = '</title><img src=x>';
    const html = drawBooklet([{ ...ONE, title, level: title }], { title });
    assert.doesNotMatch(html, /<img|<link|<script|url\(/);
    assert.ok(html.includes('<span>&#60;/title&#62;&#60;img src=x&#62;</span>'));
  });
});
