import { blankGrid, type Digits } from '../../model/digits';
import { neighboursOf } from '../../model/neighbours';
import { startOf } from '../../model/position';
import type { Rules } from '../../model/rules';
import { cage as cageRule } from '../../model/rules/cage';
import { solve } from '../../solver/solve';
import { shuffled, type Random } from '../random';
import { isAtMost } from '../rating';
import type { Level } from '../scale';
import { imageOf, type Symmetry } from '../givens/symmetry';
import type { Plan } from './plan';

/** By cell, the cells of its cage in reading order. The cells of a cage share one array. */
type Cages = readonly (readonly number[])[];

type Test = (cages: Cages, cell: number) => boolean;

interface Draft {
  readonly solution: Digits;
  readonly size: number;
  readonly symmetry: Symmetry;
  /** The most cells in a cage. */
  readonly largest: number;
  readonly random: Random;
}

/** As in newspapers, harder killers have larger cages. */
const CAGE_SIZES: Record<Level, { mean: number; most: number }> = {
  easy: { mean: 2.3, most: 4 },
  medium: { mean: 2.6, most: 4 },
  hard: { mean: 3, most: 5 },
  diabolical: { mean: 3.4, most: 6 },
};
/** A cage of one cell is a given in disguise, so a killer may have only this share of them. */
const MOST_SINGLES = 1 / 16;
/** Bounds the work of enlarging cages: a 9x9 gets 40 checks, and a 16x16 13. */
const CHECKED_CELLS = 3240;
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
  const draft = { solution, size, symmetry, largest: Math.min(most, size - 1), random };
  let checksLeft = Infinity;
  const isGood = (cages: Cages): boolean => {
    checksLeft--;
    const puzzle = startOf(blankGrid(size), withCages(rules, cages, solution));
    return solve(puzzle.rules, puzzle.givens, BOUNDS).count === 1 && isAtMost(level, puzzle);
  };
  // A check is slow and most joins pass it, so they are checked together, and then by halves.
  const grow = (cages: Cages, order: readonly number[], shouldGrow: Test): Cages => {
    const growing = order.filter((cell) => shouldGrow(cages, cell));
    if (growing.length === 0 || checksLeft <= 0) return cages;
    if (growing.length === 1) return waysToGrow(draft, cages, growing[0]).find(isGood) ?? cages;
    const grown = growing.reduce(
      (last, cell) => (shouldGrow(last, cell) && waysToGrow(draft, last, cell)[0]) || last,
      cages,
    );
    if (grown === cages || isGood(grown)) return grown;
    const half = growing.length >> 1;
    return grow(grow(cages, growing.slice(0, half), shouldGrow), growing.slice(half), shouldGrow);
  };

  const isSingle: Test = (cages, cell) => cages[cell].length === 1;
  const small = grow(
    cells.map((cell) => [cell]),
    shuffled(cells, random),
    isSingle,
  );
  if (cells.filter((cell) => isSingle(small, cell)).length > cells.length * MOST_SINGLES)
    return undefined;
  checksLeft = CHECKED_CELLS / cells.length;
  const areTooMany: Test = (cages) => new Set(cages).size * mean > cells.length;
  return withCages(rules, grow(small, shuffled(cells, random), areTooMany), solution);
}

/** The cages after each way to join a cell's to a neighbour's, the smallest neighbour first. */
function waysToGrow(draft: Draft, cages: Cages, cell: number): Cages[] {
  return shuffled(neighboursOf(cell, draft.size), draft.random)
    .filter((other) => cages[other] !== cages[cell])
    .sort((a, b) => cages[a].length - cages[b].length)
    .map((other) => joinedSymmetrically(draft, cages, cell, other))
    .filter((way) => way !== undefined);
}

/** Nothing if a cage would be too large, or hold a digit twice. */
function joinedSymmetrically(draft: Draft, cages: Cages, a: number, b: number): Cages | undefined {
  const { solution, size, symmetry, largest } = draft;
  const union = [...cages[a], ...cages[b]].sort((x, y) => x - y);
  if (union.length > largest) return undefined;
  if (new Set(union.map((cell) => solution[cell])).size < union.length) return undefined;
  const next = cages.map((cage) => (cage === cages[a] || cage === cages[b] ? union : cage));
  const [c, d] = [imageOf(a, size, symmetry), imageOf(b, size, symmetry)];
  return next[c] === next[d] ? next : joinedSymmetrically(draft, next, c, d);
}

function withCages(rules: Rules, cages: Cages, solution: Digits): Rules {
  const extras = [...new Set(cages)].map((cells) => {
    const number = cells.reduce((sum, cell) => sum + solution[cell], 0);
    return { kind: cageRule.name, number, cells };
  });
  return { ...rules, extras: [...rules.extras, ...extras] };
}
