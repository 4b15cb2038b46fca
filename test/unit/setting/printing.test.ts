import assert from 'node:assert/strict';
import { booklet } from '../../../src/setting/printing';
import { AMBIGUOUS, OTHER } from '../../support/samples';

const gridsIn = (html = '') => html.split('<svg').length - 1;

describe('a file as a booklet', () => {
  it('has answers only when asked', () => {
    assert.equal(gridsIn(booklet(OTHER, false).html), 1);
    assert.equal(gridsIn(booklet(OTHER, true).html), 2);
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
