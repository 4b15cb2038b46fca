import assert from 'node:assert/strict';
import fc from 'fast-check';
import { planHint } from '../../../src/language/features/hints';
import { generate } from '../../../src/logic/generate';
import { digitsIn, setOf } from '../../../src/model/bits';
import { toLine } from '../../../src/model/digits';
import { CELLS, PEERS } from '../../../src/model/houses';
import { applyMove, isSamePosition } from '../../../src/model/moves';
import type { Position } from '../../../src/model/position';
import { seededRandom } from '../../../src/logic/random';
import { holds } from '../../support/property';
import { EASY, EASY_SOLUTION, gameOf, HARD } from '../../support/rated-puzzles';

function planOf(position: Position) {
  const plan = planHint(position);
  assert.ok('where' in plan, JSON.stringify(plan));
  return plan;
}

function reasonFor(position: Position) {
  const plan = planHint(position);
  assert.ok('reason' in plan);
  return plan.reason;
}

/** Applies hints until there is none. */
function play(position: Position) {
  const plans = [];
  for (let plan = planHint(position); 'where' in plan; plan = planHint(position)) {
    assert.ok(!isSamePosition(plan.outcome, position), plan.why.text);
    assert.ok(plans.push(plan) < 900);
    position = plan.outcome;
  }
  return { plans, reason: reasonFor(position) };
}

describe('planHint', () => {
  it('names no cell or digit until it says why', () => {
    const { where, why, outcome } = planOf(gameOf(EASY));
    assert.match(where.text, /^Look at box \d\.$/);
    assert.deepEqual([where.cells, where.place, where.houses.length], [[], [], 1]);
    assert.equal(why.heading, 'Hidden Single');
    const [{ cell, digit }] = why.place;
    assert.equal(String(digit), EASY_SOLUTION[cell]);
    assert.deepEqual(outcome.grid, gameOf(EASY, { [cell]: digit }).grid);
  });

  it("takes an entry's digit out of its peers' marks", () => {
    const { why, outcome } = planOf(applyMove(gameOf(EASY), { kind: 'fillMarks' }));
    const [{ cell, digit }] = why.place;
    assert.ok(PEERS[cell].every((peer) => !(outcome.marks[peer] & setOf(digit))));
    assert.ok(outcome.marks.some((set) => set & setOf(digit)));
  });

  it('runs on to a digit without marks, and stops at a removal with them', () => {
    const bare = play(gameOf(HARD)).plans;
    assert.ok(bare.every(({ done }) => done.startsWith('Entered')));
    const marked = play(applyMove(gameOf(HARD), { kind: 'fillMarks' })).plans;
    assert.ok(marked.some(({ done }) => done.startsWith('Removed')));
  });

  for (const [fault, digit] of Object.entries({ wrong: 3, clashing: 6 })) {
    it(`points at a ${fault} entry first, and then clears it`, () => {
      const { where, why, outcome } = planOf(gameOf(EASY, { 0: digit, 1: 5 }));
      assert.equal(where.text, '1 entry is wrong. Look at box 1.');
      assert.equal(why.text, `No solution has the ${digit} in r1c1.`);
      assert.deepEqual(outcome, gameOf(EASY, { 1: 5 }));
    });
  }

  it('restores a changed given', () => {
    const { why, outcome } = planOf(gameOf(EASY, { 3: 0 }));
    assert.equal(why.text, 'The puzzle gives 6 in r1c4.');
    assert.deepEqual(outcome, gameOf(EASY));
  });

  it('restores lost marks without giving the digit away', () => {
    const plan = planOf(applyMove(gameOf(EASY), { kind: 'toggleMark', cell: 0, digit: 3 }));
    assert.equal(plan.where.heading, 'Lost pencil mark');
    assert.deepEqual(digitsIn(plan.outcome.marks[0]), [2, 3, 4, 5, 9]);
  });

  it('says why a puzzle has no hint', () => {
    assert.equal(reasonFor(gameOf(EASY_SOLUTION)), 'The puzzle is solved.');
    assert.match(reasonFor(gameOf('.'.repeat(81))), /more than one solution/);
    assert.match(reasonFor(gameOf(`3${EASY.slice(1)}`)), /has no solution/);
    assert.match(reasonFor(gameOf(`6${EASY.slice(1)}`)), /has no solution.*row 1/i);
  });

  it('leads to the solution whatever the player has written', () => {
    const cell = fc.constantFrom(...CELLS);
    const kind = fc.constantFrom('enter' as const, 'toggleMark' as const);
    const move = fc.record({ kind, cell, digit: fc.integer({ min: 1, max: 9 }) });
    const property = fc.property(fc.string(), fc.array(move), (seed, moves) => {
      const start = gameOf(toLine(generate(seededRandom(seed))));
      assert.equal(play(moves.reduce<Position>(applyMove, start)).reason, 'The puzzle is solved.');
    });
    holds(property, 10);
  });
});
