import assert from 'node:assert/strict';
import { fromLine } from '../../../src/model/digits';
import { applyMove, type Move } from '../../../src/model/moves';
import { type Position, startOf } from '../../../src/model/position';
import { MoveJournal, type NotedMove } from '../../../src/play/move-journal';
import { PUZZLE } from '../../support/samples';

const START = startOf(fromLine(PUZZLE));
const MOVES: Move[] = [
  { kind: 'toggleMark', cell: 4, digit: 2 },
  { kind: 'enter', cell: 2, digit: 8 },
  { kind: 'toggleMark', cell: 4, digit: 6 },
  { kind: 'toggleMark', cell: 4, digit: 2 },
];
const after = (count: number) => MOVES.slice(0, count).reduce(applyMove, START);

/** A journal with a clock and a file of its own. */
class Host {
  time = 0;
  file = '[]';
  journal = new MoveJournal(
    (moves) => (this.file = JSON.stringify(moves)),
    () => this.time,
  );

  write(position: Position, move: Move, write = () => Promise.resolve()) {
    return this.journal.make(position, move, write);
  }

  /** The position after a reload that found this one in the text. */
  reload(kept: Position) {
    return (JSON.parse(this.file) as NotedMove[]).reduce(
      (now, noted) => (this.journal.isLost(noted, now) ? applyMove(now, noted.move) : now),
      kept,
    );
  }
}

describe('the moves that a reload could lose', () => {
  it('all come back once, however many were written and however many of those were saved', async () => {
    const host = new Host();
    for (const [at, move] of MOVES.entries()) host.journal.expect(at > 0 ? 'queue' : START, move);
    for (let written = 0; written <= MOVES.length; written++) {
      for (let saved = 0; saved <= written; saved++)
        assert.deepEqual(host.reload(after(saved)), after(MOVES.length));
      if (written < MOVES.length) await host.write(after(written), MOVES[written]);
    }
  });

  it('are not foreseen past a command, and are again once it is served', () => {
    const host = new Host();
    host.journal.expect(START);
    host.journal.expect('queue', MOVES[1]);
    assert.deepEqual(host.reload(START), START);
    host.journal.expect(START, MOVES[0]);
    assert.deepEqual(host.reload(START), after(1));
  });

  it('leave out a refused move, and one that is off the grid', async () => {
    const host = new Host();
    host.journal.expect(START, MOVES[0]);
    await assert.rejects(host.write(START, MOVES[0], () => Promise.reject(new Error('No.'))));
    host.journal.expect(START, { kind: 'enter', cell: 200, digit: 1 });
    assert.equal(host.file, '[]');
  });

  it('do not change a text that has changed meanwhile, or is opened much later', () => {
    const host = new Host();
    host.journal.expect(START, MOVES[0]);
    const edited = applyMove(START, MOVES[1]);
    assert.deepEqual(host.reload(edited), edited);
    host.time = 3_600_000;
    assert.deepEqual(host.reload(START), START);
  });
});
