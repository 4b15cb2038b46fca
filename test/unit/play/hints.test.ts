import assert from 'node:assert/strict';
import fc from 'fast-check';
import { minimalPuzzle } from '../../../bench/grids';
import { seededRandom } from '../../../src/logic/random';
import { setOf } from '../../../src/model/bits';
import { blankGrid } from '../../../src/model/digits';
import { geometryOf } from '../../../src/model/geometry';
import { applyMove } from '../../../src/model/moves';
import { startOf, type Position } from '../../../src/model/position';
import { CLASSIC, plainRules } from '../../../src/model/rules';
import { findHint } from '../../../src/play/hints';
import { holds } from '../../support/property';
import { EASY, EASY_SOLUTION, gameOf, HARD } from '../../support/rated-puzzles';
import { play } from '../logic/play';

const marked = (position: Position) => applyMove(position, { kind: 'fillMarks' });

function reasonFor(position: Position) {
  const { pages, outcome, message } = findHint(position);
  assert.deepEqual([pages, outcome], [[], undefined]);
  return message;
}

describe('findHint', () => {
  it('names no cell or digit until it says why', () => {
    const { pages, outcome } = findHint(gameOf(EASY));
    const [where, why] = pages;
    assert.match(where.text, /^Look at box \d\.$/);
    assert.deepEqual([where.cells, where.place, where.houses.length], [[], [], 1]);
    assert.deepEqual([why.heading, why.next], ['Hidden Single', 'Apply']);
    const [{ cell, digit }] = why.place;
    assert.equal(String(digit), EASY_SOLUTION[cell]);
    assert.deepEqual(outcome!.grid, gameOf(EASY, { [cell]: digit }).grid);
  });

  it("takes an entry's digit out of its peers' marks", () => {
    const { steps, outcome } = findHint(marked(gameOf(EASY)));
    const [{ cell, digit }] = steps[0].place;
    const { peers } = geometryOf(CLASSIC);
    assert.ok(peers[cell].every((peer) => !(outcome!.marks[peer] & setOf(digit))));
    assert.ok(outcome!.marks.some((set) => set & setOf(digit)));
  });

  it('runs on to a digit without marks, a page for each step', () => {
    const hints = play(gameOf(HARD)).turns.map(({ hint }) => hint);
    assert.ok(hints.every(({ message }) => message.startsWith('Entered')));
    const { pages, steps } = hints.find((hint) => hint.steps.length > 1)!;
    assert.deepEqual(
      pages.slice(1).map(({ heading, text, next }) => [heading, text, next]),
      steps.map(({ technique, text }, at) => [
        `Step ${at + 1} of ${steps.length}: ${technique}`,
        text,
        at < steps.length - 1 ? 'Next' : 'Apply',
      ]),
    );
    assert.deepEqual(pages[2].ruledOut.slice(0, 1), steps[0].remove.slice(0, 1));
  });

  it('stops at a removal that marks can hold, unless it is asked for the next digit', () => {
    const { turns } = play(marked(gameOf(HARD)));
    assert.ok(turns.every(({ hint }) => hint.steps.length === 1));
    const { position } = turns.find(({ hint }) => hint.message.startsWith('Removed'))!;
    assert.match(findHint(position, { toNextDigit: true }).message, /^Entered/);
  });

  for (const [fault, digit] of Object.entries({ wrong: 3, clashing: 6 })) {
    it(`points at a ${fault} entry first, and then clears it`, () => {
      const { pages, outcome } = findHint(gameOf(EASY, { 0: digit, 1: 5 }));
      assert.deepEqual(
        pages.map(({ text }) => text),
        ['1 entry is wrong. Look at box 1.', `No solution has the ${digit} in r1c1.`],
      );
      assert.deepEqual(outcome, gameOf(EASY, { 1: 5 }));
    });
  }

  it('takes a partial mark for no proof, and needs no more than the rating to the end', () => {
    const givens =
      '.489......9.....713...46..9...6.1.4.6.......5.3.8.4...5..12...447.....1......756.';
    const grid =
      '748912.5.2963854713..746..9...631.4.6.4279..5.3.854...56.12.7.447.56..1....49756.';
    const start = { ...gameOf(givens), grid: gameOf(grid).grid };
    const { turns, end } = play(applyMove(start, { kind: 'toggleMark', cell: 27, digit: 9 }));
    const said = turns
      .flatMap(({ hint }) => hint.pages.map(({ heading, text }) => `${heading} ${text}`))
      .join('\n');
    assert.doesNotMatch(said, /Chain|Cycle|Contradiction|wrong|true digit/);
    assert.match(said, /Unique Rectangle/);
    assert.match(end, /^Every cell is filled/);
  });

  it('restores a changed given', () => {
    const { pages, outcome } = findHint(gameOf(EASY, { 3: 0 }));
    assert.equal(pages[1].text, 'The puzzle gives 6 in r1c4.');
    assert.deepEqual(outcome, gameOf(EASY));
  });

  it('says why a puzzle has no hint', () => {
    assert.equal(
      reasonFor(gameOf(EASY_SOLUTION)),
      'Every cell is filled, and no known rule is broken.',
    );
    assert.match(reasonFor(gameOf('.'.repeat(81))), /more than one solution/);
    assert.match(reasonFor(gameOf(`3${EASY.slice(1)}`)), /has no solution/);
    assert.match(reasonFor(gameOf(`6${EASY.slice(1)}`)), /has no solution.*row 1/i);
    const rules = { ...CLASSIC, unknown: ['thermo'] };
    assert.match(reasonFor({ ...gameOf(EASY), rules }), /not known here \(thermo\)/);
  });

  it('does not call a full grid solved if it breaks a further rule', () => {
    const rules = { ...CLASSIC, extras: [{ kind: 'diagonal', cells: [] }] };
    assert.match(reasonFor({ ...gameOf(EASY_SOLUTION), rules }), /has no solution/);
  });

  it('says when the search was cut short', () => {
    const { message } = findHint(startOf(blankGrid(16), plainRules(16)), {
      limits: { maxGuesses: 1 },
    });
    assert.match(message, /time limit/);
  });

  it('leads to the solution whatever the player has written', () => {
    const kind = fc.constantFrom('enter' as const, 'toggleMark' as const);
    const move = fc.record({ kind, cell: fc.nat(80), digit: fc.integer({ min: 1, max: 9 }) });
    const property = fc.property(fc.string(), fc.array(move, { size: 'medium' }), (seed, moves) => {
      const start = startOf(minimalPuzzle(seededRandom(seed)));
      assert.equal(
        play(moves.reduce<Position>(applyMove, start)).end,
        'Every cell is filled, and no known rule is broken.',
      );
    });
    holds(property, 15);
  });
});
