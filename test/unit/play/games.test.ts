import assert from 'node:assert/strict';
import { compact, PUZZLE, withCells } from '../../support/samples';
import { localService } from '../../support/service';

describe('starting a game', () => {
  const { play, open, dispose } = localService();
  after(dispose);

  it('does not lock givens that clash', async () => {
    const { document } = open(compact(withCells(PUZZLE, { r1c3: '4' })));
    const fault = (await play.whyNotStart(document, document.summaries[0]))!;
    assert.match(fault.message, /Mend the givens first/);
    assert.deepEqual([fault.offer.title, fault.isFinal], ['Go to First Clash', true]);
  });
});
