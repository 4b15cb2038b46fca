import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isSound, midGame, solutionOf } from '../../../bench/games';
import { minimalPuzzle } from '../../../bench/grids';
import { Grid } from '../../../src/logic/grid';
import { seededRandom, shuffled } from '../../../src/logic/random';
import { rate } from '../../../src/logic/rating';
import { isSame, type Step } from '../../../src/logic/step';
import { setOf, type Candidate } from '../../../src/model/bits';
import { blankGrid, fromLine, type Digits } from '../../../src/model/digits';
import { applyMove } from '../../../src/model/moves';
import { startOf, type Position } from '../../../src/model/position';
import { CLASSIC } from '../../../src/model/rules';
import { findHint } from '../../../src/play/hints';
import { anySolution } from '../../../src/solver/solve';
import { holds } from '../../support/property';
import { play, undrawn } from './play';
import { CHAIN, FORCING, RECTANGLE } from './puzzles';
import { anyPuzzle } from './variants';

/** Rated 4.5. Its entries have spoiled the unique rectangle that the next digit needs. */
const SPOILED = {
  ...startOf(
    fromLine('.489......9.....713...46..9...6.1.4.6.......5.3.8.4...5..12...447.....1......756.'),
  ),
  grid: fromLine(
    '748912.5.2963854713..746..9...631.4.6.4279..5.3.854...56.12.7.447.56..1....49756.',
  ),
};

const hardestOf = (steps: readonly Step[]) => Math.max(...steps.map(({ rating }) => rating!));
const classic = (givens: Digits) => ({ position: startOf(givens), solution: solutionOf(givens) });

/** Most random puzzles need only singles, so these are drawn until one needs more. */
const hardClassic = fc.noShrink(fc.nat()).map((seed) => {
  for (const random = seededRandom(String(seed)); ;) {
    const givens = minimalPuzzle(random);
    const { rating } = rate(startOf(givens))!;
    if (rating! > 4 && rating! < 7.5) return classic(givens);
  }
});

/** Whether the candidates are all the options of some cell, or of a digit in some house. */
function areExhaustive(grid: Grid, candidates: readonly Candidate[]) {
  const [{ cell, digit }] = candidates;
  const inHouses = grid.geometry.housesOf[cell].map(({ cells }) =>
    grid.candidatesIn(cells, setOf(digit)),
  );
  return [grid.candidatesIn([cell]), ...inHouses].some((options) =>
    options.every((a) => candidates.some((b) => isSame(a, b))),
  );
}

/** Plays to the end without marks, and checks each hint as a player who reads it would. */
function assertFollowable({ position: start, solution }: { position: Position; solution: Digits }) {
  const { turns, end } = play(start);
  assert.equal(end, 'Every cell is filled, and no known rule is broken.');
  for (const { hint, position } of turns) {
    for (const page of hint.pages) assert.deepEqual(undrawn(page, position), [], page.text);
    const grid = Grid.of(position);
    for (const step of hint.steps) {
      const { technique, place, remove, links, text } = step;
      assert.ok(isSound(step, solution), text);
      const strong = links.filter((link) => link.strong);
      const sets = strong.map(({ from, to }) => [...to, ...from]);
      if (technique.endsWith('Single')) sets.push([...place]);
      for (const set of sets) assert.ok(areExhaustive(grid, set), text);
      for (const candidate of remove) grid.remove(candidate);
    }
  }
}

describe('playing by hints', () => {
  it('recalls a pattern that entries have spoiled, in place of a harder step', () => {
    const { steps } = findHint(SPOILED);
    assert.deepEqual(
      steps.map(({ technique }) => technique),
      ['Unique Rectangle Type 1', 'Hidden Single'],
    );
    assert.match(steps[0].text, /before r2c4, r2c6 and r8c4 were filled/);
  });

  it("never needs more than the puzzle's rating, from any position without mistakes", () => {
    const property = fc.property(hardClassic, fc.string(), ({ position, solution }, seed) => {
      const { rating } = rate(position)!;
      for (const start of [position, midGame(position, solution, seededRandom(seed))]) {
        assert.ok(hardestOf(play(start).steps) <= rating!);
      }
    });
    holds(property, 12);
  });

  it('gives sound steps, with all that they need and all that they name, in a classic puzzle', () => {
    [CHAIN, FORCING].map(classic).forEach(assertFollowable);
    holds(fc.property(hardClassic, assertFollowable), 12);
  });

  it('does the same for any size and rules', () => {
    holds(fc.property(anyPuzzle, assertFollowable), 25);
  });

  it('ends from any position without mistakes, for any size and rules', () => {
    const property = fc.property(anyPuzzle, fc.string(), ({ position, solution }, seed) => {
      const { steps, end } = play(midGame(position, solution, seededRandom(seed)));
      for (const step of steps) assert.ok(isSound(step, solution), step.text);
      assert.equal(end, 'Every cell is filled, and no known rule is broken.');
    });
    holds(property, 12);
  });
});

describe('pencil marks', () => {
  it('change no hint while they are a single digit, true or not', () => {
    const bare = findHint(SPOILED).steps;
    for (const { cell, digit } of Grid.of(SPOILED).candidatesIn([...SPOILED.grid.keys()])) {
      const marked = applyMove(SPOILED, { kind: 'toggleMark', cell, digit });
      assert.deepEqual(findHint(marked, { toNextDigit: true }).steps, bare);
    }
  });

  it('prove nothing, even where they are the whole solution', () => {
    const { position, solution } = classic(CHAIN);
    const game = play(position).turns.find(({ hint }) => hint.steps.length > 1)!.position;
    // Marks that point at another digit in every cell would mislead a hint that believed them.
    for (const marks of [solution.map(setOf), solution.map((digit) => setOf((digit % 9) + 1))]) {
      const { steps } = findHint({ ...game, marks }, { toNextDigit: true });
      assert.deepEqual(steps.at(-1)!.place, findHint(game).steps.at(-1)!.place);
    }
  });

  it('tell which steps have been made, so that none is told twice', () => {
    const property = fc.property(hardClassic, ({ position }) => {
      const { steps } = play(applyMove(position, { kind: 'fillMarks' }));
      const removed = steps.flatMap(({ remove }) => remove.map((each) => JSON.stringify(each)));
      assert.equal(new Set(removed).size, removed.length);
    });
    holds(property, 10);
  });
});

describe('hints in a puzzle with several solutions', () => {
  it('use no uniqueness technique', () => {
    const used = (givens: Digits) =>
      play({ ...startOf(RECTANGLE), givens })
        .steps.map(({ technique }) => technique)
        .join();
    assert.match(used(RECTANGLE), /Unique/);
    assert.doesNotMatch(used(blankGrid(9)), /Unique|Grave/);
  });

  it('hold in every solution, until none is left', () => {
    const property = fc.property(fc.string(), (seed) => {
      const random = seededRandom(seed);
      const puzzle = minimalPuzzle(random);
      const clue = shuffled([...puzzle.keys()], random).find((cell) => puzzle[cell])!;
      const start = startOf(puzzle.with(clue, 0));
      const fits = ({ cell, digit }: Candidate) =>
        anySolution(CLASSIC, start.givens.with(cell, digit));
      const { steps, end } = play(start);
      for (const { place, remove, text } of steps) {
        const rivals = place.flatMap(({ cell, digit }) =>
          Grid.of(start).candidatesIn([cell], ~setOf(digit)),
        );
        assert.ok(![...remove, ...rivals].some(fits), text);
      }
      assert.match(end, /the next digit is a choice/);
    });
    holds(property, 10);
  });
});
