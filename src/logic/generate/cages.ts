import { blankGrid, type Digits } from '../../model/digits';
import { startOf } from '../../model/position';
import type { Rules } from '../../model/rules';
import { cage as cageRule } from '../../model/rules/cage';
import { solve } from '../../solver/solve';
import { shuffled, type Random } from '../random';
import type { Level } from '../scale';
import { imageOf } from '../setting/symmetry';
import { isAtMost } from './level';
import { neighboursOf } from './neighbours';
import type { Plan } from './plan';

/** By cell, the cells of its cage in reading order. The cells of a cage share one array. */
type Cages = readonly (readonly number[])[];

/** As in newspapers, harder killers have larger cages. */
const CAGE_SIZES: Record<Level, { mean: number; most: number }> = {
  easy: { mean: 2.3, most: 4 },
  medium: { mean: 2.6, most: 4 },
  hard: { mean: 3, most: 5 },
  diabolical: { mean: 3.4, most: 6 },
};
/** A cage of one cell is a given in disguise, so a killer may have only this share of them. */
const MOST_SINGLES = 1 / 16;
const BOUNDS = { maxGuesses: 200, timeLimit: Infinity };

/**
 * The rules with cages that leave only this solution, unless this try fails. Each cell starts as a
 * cage, and neighbours are joined for as long as the puzzle stays unique and within its level.
 */
export function addCages(
  rules: Rules,
  solution: Digits,
  plan: Plan,
  random: Random,
): Rules | undefined {
  const { size } = rules.shape;
  const { level = 'hard', symmetry } = plan;
  const { mean, most } = CAGE_SIZES[level];
  const cells = [...solution.keys()];
  const isSound = (cage: readonly number[]): boolean =>
    cage.length <= Math.min(most, size - 1) &&
    new Set(cage.map((cell) => solution[cell])).size === cage.length;
  let cages: Cages = cells.map((cell) => [cell]);

  const tryToJoin = (a: number, b: number): boolean => {
    let next = cages;
    while (next[a] !== next[b]) {
      next = joined(next, a, b);
      if (!isSound(next[a])) return false;
      [a, b] = [imageOf(a, size, symmetry), imageOf(b, size, symmetry)];
    }
    if (next === cages) return false;
    const puzzle = startOf(blankGrid(size), withCages(rules, next, solution));
    if (solve(puzzle.rules, puzzle.givens, BOUNDS).count !== 1 || !isAtMost(level, puzzle))
      return false;
    cages = next;
    return true;
  };
  const grow = (cell: number): boolean =>
    shuffled(neighboursOf(cell, size), random)
      .sort((a, b) => cages[a].length - cages[b].length)
      .some((other) => tryToJoin(cell, other));

  for (const cell of shuffled(cells, random)) if (cages[cell].length === 1) grow(cell);
  if (cages.filter(({ length }) => length === 1).length > cells.length * MOST_SINGLES)
    return undefined;
  for (const cell of shuffled(cells, random))
    if (new Set(cages).size * mean > cells.length) grow(cell);
  return withCages(rules, cages, solution);
}

function joined(cages: Cages, a: number, b: number): Cages {
  const union = [...cages[a], ...cages[b]].sort((x, y) => x - y);
  return cages.map((cage) => (cage === cages[a] || cage === cages[b] ? union : cage));
}

function withCages(rules: Rules, cages: Cages, solution: Digits): Rules {
  const extras = [...new Set(cages)].map((cells) => {
    const number = cells.reduce((sum, cell) => sum + solution[cell], 0);
    return { kind: cageRule.name, number, cells };
  });
  return { ...rules, extras: [...rules.extras, ...extras] };
}
