import assert from 'node:assert/strict';
import fc from 'fast-check';
import { afterSteps, isSound, midGame, solutionOf } from '../../../bench/games';
import { minimalPuzzle } from '../../../bench/grids';
import { Grid } from '../../../src/logic/grid';
import { nextSteps } from '../../../src/logic/next-steps';
import { solutionPath } from '../../../src/logic/path';
import { digitsIn, setOf } from '../../../src/model/bits';
import { candidatesAt } from '../../../src/model/candidates';
import type { Digits } from '../../../src/model/digits';
import { ALL_DIGITS, CELLS, HOUSES_OF, NINE, NO_MARKS } from '../../../src/model/houses';
import { startOf, type Position } from '../../../src/model/position';
import { seededRandom, shuffled } from '../../../src/logic/random';
import type { Candidate, Step } from '../../../src/logic/step';
import { solveClassic as solve } from '../../../src/solver/classic/solve';
import { holds } from '../../support/property';
import { CHAIN, CONTRADICTION, POINTING, RECTANGLE } from './puzzles';

const start = (givens: Digits): Position => startOf(givens);
const changed = (values: readonly number[], cell: number, value: number) =>
  values.map((old, each) => (each === cell ? value : old));

/** Follows hints for as long as they give steps, each of which must change the position. */
function play(first: Position, onHint: (steps: readonly Step[], position: Position) => void) {
  for (let position = first; ;) {
    const hint = nextSteps(position);
    if (hint.kind !== 'steps') return hint;
    onHint(hint.steps, position);
    const next = afterSteps(position, hint.steps);
    assert.notDeepEqual(next, position);
    position = next;
  }
}

/** The position in which the path first needs to remove a candidate, and the path from there. */
function firstStall(givens: Digits) {
  const path = solutionPath(givens);
  const index = path.findIndex(({ remove }) => remove.length > 0);
  return { position: afterSteps(start(givens), path.slice(0, index)), rest: path.slice(index) };
}

/** Whether the candidates are all the options of some cell, or of a digit in some house. */
function areExhaustive(grid: Grid, candidates: readonly Candidate[]) {
  const [{ cell, digit }] = candidates;
  const areAmong = (options: Candidate[]) =>
    options.every((a) => candidates.some((b) => a.cell === b.cell && a.digit === b.digit));
  const houses = HOUSES_OF[cell].map((house) => grid.candidatesIn(house.cells, setOf(digit)));
  return [grid.candidatesIn([cell]), ...houses].some(areAmong);
}

describe('nextSteps', () => {
  const solution = solutionOf(POINTING);
  const [wrong] = digitsIn(candidatesAt(NINE, POINTING, 0) & ~setOf(solution[0]));

  it('says when the puzzle is solved', () => {
    assert.deepEqual(nextSteps({ ...start(POINTING), grid: solution }), { kind: 'solved' });
  });

  it('names a broken rule first', () => {
    const grid = changed(POINTING, 0, 7);
    assert.deepEqual(nextSteps({ ...start(POINTING), grid }), { kind: 'conflict' });
  });

  it('blames a wrong given on the puzzle, and a wrong entry on its cell', () => {
    const grid = changed(POINTING, 0, wrong);
    assert.deepEqual(nextSteps(start(grid)), { kind: 'no-solution' });
    assert.deepEqual(nextSteps({ ...start(POINTING), grid }), { kind: 'mistake', cells: [0] });
  });

  it('names a cell whose marks have lost its digit, unless the cell is filled', () => {
    const position = { ...start(POINTING), marks: changed(NO_MARKS, 0, setOf(wrong)) };
    assert.deepEqual(nextSteps(position), { kind: 'lost-mark', cells: [0] });
    assert.equal(nextSteps({ ...position, grid: changed(POINTING, 0, solution[0]) }).kind, 'steps');
  });

  it('gives one removal where marks can hold it', () => {
    const { position, rest } = firstStall(CHAIN);
    const hint = nextSteps({ ...position, marks: CELLS.map(() => ALL_DIGITS) });
    assert.deepEqual(hint, { kind: 'steps', steps: [rest[0]], ambiguous: false });
  });

  it('runs on to a placement without marks, and leaves out the steps that it does not need', () => {
    const { position, rest } = firstStall(CHAIN);
    const placement = rest.findIndex(({ place }) => place.length > 0);
    const hint = nextSteps(position);
    assert.ok(hint.kind === 'steps');
    assert.deepEqual(hint.steps.at(-1), rest[placement]);
    assert.ok(hint.steps.length > 1 && hint.steps.length <= placement);
  });

  it('keeps every step that a later single or strong link needs', () => {
    const random = seededRandom('needs');
    const puzzles = Array.from({ length: 30 }, () => minimalPuzzle(random));
    for (const givens of [CHAIN, CONTRADICTION, ...puzzles]) {
      play(start(givens), (steps, position) => {
        const grid = Grid.of(position.grid);
        for (const { technique, place, remove, links, text } of steps) {
          const sets = links.filter(({ strong }) => strong).map(({ from, to }) => [...to, ...from]);
          if (technique.endsWith('Single')) sets.push([...place]);
          for (const set of sets) assert.ok(areExhaustive(grid, set), text);
          for (const candidate of remove) grid.remove(candidate);
        }
      });
    }
  });

  it('finishes any game that has no mistake, by sound steps', () => {
    const property = fc.property(fc.string(), (seed) => {
      const random = seededRandom(seed);
      const givens = minimalPuzzle(random);
      const answer = solutionOf(givens);
      const end = play(midGame(givens, answer, random), (steps) => {
        for (const step of steps) assert.ok(isSound(step, answer), step.text);
      });
      assert.equal(end.kind, 'solved');
    });
    holds(property, 40);
  });
});

describe('nextSteps on an ambiguous puzzle', () => {
  it('has nothing to say about an empty grid', () => {
    assert.deepEqual(nextSteps(start(CELLS.map(() => 0))), { kind: 'ambiguous' });
  });

  it('uses no uniqueness technique', () => {
    const techniques = (givens: Digits) => {
      const used: string[] = [];
      play({ ...start(RECTANGLE), givens }, (steps) =>
        used.push(...steps.map((step) => step.technique)),
      );
      return used.join();
    };
    assert.match(techniques(RECTANGLE), /Unique/);
    assert.doesNotMatch(techniques(CELLS.map(() => 0)), /Unique|Grave/);
  });

  it('takes no mark for a proof', () => {
    const marks = changed(NO_MARKS, 0, setOf(5));
    assert.deepEqual(nextSteps({ ...start(CELLS.map(() => 0)), marks }), { kind: 'ambiguous' });
  });

  it('gives only steps that hold in every solution, until none is left', () => {
    const property = fc.property(fc.string(), (seed) => {
      const random = seededRandom(seed);
      const puzzle = minimalPuzzle(random);
      const [clue] = shuffled(
        CELLS.filter((cell) => puzzle[cell]),
        random,
      );
      const givens = changed(puzzle, clue, 0);
      const fits = ({ cell, digit }: Candidate) => solve(changed(givens, cell, digit)).count > 0;
      const end = play(start(givens), (steps) => {
        for (const { place, remove, text } of steps) {
          const rivals = place.flatMap(({ cell, digit }) =>
            digitsIn(ALL_DIGITS & ~setOf(digit)).map((other) => ({ cell, digit: other })),
          );
          assert.ok(![...remove, ...rivals].some(fits), text);
        }
      });
      assert.equal(end.kind, 'ambiguous');
    });
    holds(property, 20);
  });
});
