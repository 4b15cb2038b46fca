import assert from 'node:assert/strict';
import { pageOf } from '../../../src/drawing/page';
import { booklet, drawByLevel } from '../../../src/setting/printing';
import { AMBIGUOUS, OTHER } from '../../support/samples';
import { position } from '../drawing/support';

const gridsIn = (html = '') => html.split('<svg').length - 1;

describe('a file as a booklet', () => {
  it('has answers only when asked', () => {
    assert.equal(gridsIn(booklet(OTHER, false).html), 1);
    assert.equal(gridsIn(booklet(OTHER, true).html), 2);
  });

  it('starts a page for each level, if they are in order', () => {
    const gridsByPage = (...levels: (string | undefined)[]) => {
      const puzzles = levels.map((level) => ({ position: position(OTHER), level }));
      return drawByLevel(puzzles, pageOf(), 4).split('<section>').slice(1).map(gridsIn);
    };
    assert.deepEqual(gridsByPage('easy', 'easy', 'hard', undefined), [2, 2]);
    assert.deepEqual(gridsByPage('hard', 'medium', 'easy'), [1, 1, 1]);
    assert.deepEqual(gridsByPage('medium', 'hard', 'easy'), [3]);
  });

  it('is not made if it does not fit the page', () => {
    assert.deepEqual(booklet(OTHER, false, { title: 'long '.repeat(2000) }), {
      caveat: 'Nothing was saved. The title is too long for the foot of this page.',
    });
  });

  it('names what it leaves out, and what has no answer', () => {
    const { html, caveat } = booklet(`${OTHER}\n${OTHER}5\n${AMBIGUOUS}\n`, true);
    assert.equal(gridsIn(html), 3);
    assert.equal(
      caveat,
      '1 puzzle is left out as unreadable (line 2). ' +
        '1 puzzle is not known to have exactly one solution (line 3).',
    );
  });
});
