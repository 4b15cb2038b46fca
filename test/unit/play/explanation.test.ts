import assert from 'node:assert/strict';
import markdownIt from 'markdown-it';
import type { Overlay } from '../../../src/drawing/overlay';
import { readOverlay } from '../../../src/drawing/overlay-text';
import { solutionPath } from '../../../src/logic/path';
import { seededRandom } from '../../../src/logic/random';
import { setOf } from '../../../src/model/bits';
import { startOf } from '../../../src/model/position';
import { explain } from '../../../src/play/explanation';
import { readText } from '../../../src/text/reader';
import { EASY, gameOf, HARD, HOSTILE_TITLE } from '../../support/rated-puzzles';
import { FORCING } from '../logic/puzzles';
import { puzzleOf } from '../logic/variants';

const markdown = markdownIt({ html: true, linkify: true });

function gridsIn(text: string) {
  const fences = markdown.parse(text, {}).filter(({ type }) => type === 'fence');
  return fences.map(({ content }) => readText(content)[0].position);
}

describe('explain', () => {
  const position = gameOf(HARD, { 0: 9 });
  const steps = solutionPath(position);

  it('lists every step from the givens, in one list', () => {
    const text = explain({ kind: 'solution', position });
    assert.match(text, /Rated 4\.2 \(hard\): XY-Wing\./);
    steps.forEach((step, at) => assert.ok(text.includes(step.text), `step ${at + 1}`));
    const html = markdown.render(text);
    assert.deepEqual([html.match(/<ol/g)?.length, html.match(/<li/g)?.length], [1, steps.length]);
  });

  it('draws the puzzle, the candidates before each removal, and the solution', () => {
    const [first, ...grids] = gridsIn(explain({ kind: 'solution', position }));
    assert.deepEqual(first.grid, position.givens);
    assert.ok(!grids.pop()!.grid.includes(0));
    const removals = steps.filter(({ remove }) => remove.length > 0);
    assert.equal(grids.length, removals.length);
    removals.forEach(({ remove }, at) =>
      assert.ok(remove.every(({ cell, digit }) => grids[at].marks[cell] & setOf(digit))),
    );
  });

  it("draws a hint's step on the position as it stands", () => {
    const game = gameOf(EASY, { 0: 2 });
    assert.deepEqual(gridsIn(explain({ kind: 'hint', position: game })), [game]);
  });

  it('draws each branch of a forcing chain with its arrows', () => {
    const start = startOf(FORCING);
    const tokens = markdown.parse(explain({ kind: 'solution', position: start }), {});
    const drawn = tokens
      .filter(({ type, info }) => type === 'fence' && info.includes('arrows='))
      .map(({ info }) => (readOverlay(start, info) as Overlay).links);
    const branches = solutionPath(start).flatMap((step) => step.branches ?? []);
    const arrows = branches.map(({ links }) => links).filter(({ length }) => length > 0);
    assert.ok(arrows.length > 0);
    assert.deepEqual(drawn, arrows);
  });

  it('explains other sizes and rules without figures, and keeps the rules in each picture', () => {
    const { position: killer, solution } = puzzleOf(6, ['diagonal', 'cage'], seededRandom('a'));
    const text = explain({ kind: 'solution', position: killer });
    assert.match(text, /^Rated [a-z]+: /m);
    assert.doesNotMatch(text, /\(\d\.\d\)/);
    const grids = gridsIn(text);
    assert.ok(
      grids.length > 2 &&
        grids.every(({ rules }) => rules.extras.length === killer.rules.extras.length),
    );
    assert.deepEqual(grids.at(-1)!.grid, solution);
  });

  it('keeps a title as plain text', () => {
    const html = markdown.render(explain({ kind: 'solution', position, title: HOSTILE_TITLE }));
    assert.ok(html.startsWith(`<h1>Solution: ${markdown.utils.escapeHtml(HOSTILE_TITLE)}</h1>`));
  });
});
