import assert from 'node:assert/strict';
import type { Position } from '../../../src/model/position';
import { clockTime } from '../../../src/model/words';
import { GameClock } from '../../../src/play/game-clock';
import type { View } from '../../../src/play/protocol';
import { EASY, EASY_SOLUTION, gameOf, HARD } from '../../support/rated-puzzles';

function viewOf(position?: Position, rest: Partial<View> = {}): View {
  return { title: 'a', number: 1, count: 1, isGame: true, position, ...rest };
}

const PLAYED = viewOf(gameOf(EASY, { 0: 2 }));
const FULL = { ...gameOf(EASY), grid: gameOf(EASY_SOLUTION).grid };
const WON = viewOf(FULL, { verdict: { tone: 'success', text: 'Solved.' } });

function clockAt(seconds: number): GameClock {
  const clock = new GameClock();
  clock.follow(PLAYED, false);
  for (let second = 0; second < seconds; second++) clock.tick();
  return clock;
}

describe("a game's clock", () => {
  it('stops with the win, tells the time, and goes on after an undo', () => {
    const clock = clockAt(65);
    assert.equal(clock.follow(WON, false).verdict?.text, 'Solved. Your time: 1:05.');
    clock.tick();
    assert.equal(clock.follow(PLAYED, false).seconds, 65);
    assert.ok(clock.tick());
  });

  it('goes on in a full grid that breaks a rule', () => {
    const clock = clockAt(1);
    const verdict = { tone: 'error', text: 'Two 1s.' } as const;
    assert.deepEqual(clock.follow(viewOf(FULL, { verdict }), false).verdict, verdict);
    assert.ok(clock.tick());
  });

  it('tells no time for a grid that was solved elsewhere', () => {
    assert.deepEqual(new GameClock().follow(WON, false), WON);
  });

  it('waits while the board takes no move, or the puzzle is edited', () => {
    const clock = clockAt(3);
    const locked: View = { ...PLAYED, obstacle: { tone: 'info', text: 'Read-only.' } };
    for (const view of [viewOf(), locked, PLAYED]) {
      assert.equal(clock.follow(view, view === PLAYED).seconds, undefined);
      clock.tick();
    }
    assert.equal(clock.follow(PLAYED, false).seconds, 3);
  });

  it('resumes the same puzzle, also with a given mended, and starts afresh for another', () => {
    const resumed = (view: View, kept = clockAt(3).timing) => {
      const clock = new GameClock();
      clock.resume(kept);
      return clock.follow(view, false).seconds;
    };
    assert.equal(resumed(viewOf(gameOf(EASY))), 3);
    assert.equal(resumed(viewOf(gameOf(`2${EASY.slice(1)}`, { 1: 5 }))), 3);
    assert.equal(resumed(viewOf(gameOf(HARD))), 0);
    assert.equal(resumed(PLAYED, { seconds: -1.5, puzzle: '' }), 0);
  });

  it('shows hours only once there are any', () => {
    assert.deepEqual([0, 3599, 3605].map(clockTime), ['0:00', '59:59', '1:00:05']);
  });
});
