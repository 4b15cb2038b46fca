import { blankGrid, type Digits } from '../../model/digits';
import { startOf, type Position } from '../../model/position';
import { grouped, listOf } from '../../model/words';
import type { Random } from '../random';
import { levelOfPuzzle, rate } from '../rating';
import { needs } from '../technique-names';
import { addCages } from './cages';
import { countClues, pickClues } from './clues';
import { planFor, type Plan } from './plan';
import { randomJigsaw } from './regions';
import { randomSolution, type Filled } from './solution';
import { UnmetWish, type Wish } from './wish';

/**
 * A puzzle with one solution; throws `UnmetWish` if there is none or none is found. Work is
 * counted and the clock is never asked, so a seed gives the same result on every machine.
 */
export function generatePuzzle(random: Random, wish: Wish = {}): Position {
  return followPlan(random, planFor(wish));
}

export function followPlan(random: Random, plan: Plan): Position {
  const tries = triesFor(plan);
  for (let tried = 0; tried < tries; tried++) {
    const filled = fill(plan, random);
    const puzzle = filled && puzzleFor(filled, plan, random);
    if (puzzle && meets(plan, puzzle, filled.solution)) return puzzle;
  }
  const advice = adviceFor(plan);
  throw new UnmetWish(`No ${describe(plan)} was found in ${grouped(tries)} tries. Try ${advice}.`);
}

/** Roughly ten seconds' worth. Small grids get less, as they have few different puzzles. */
function triesFor(plan: Plan): number {
  const { size } = plan.rules.shape;
  return Math.min(Math.ceil(triesAt9x9(plan) * (9 / size) ** 5), 2 * size ** 4);
}

function triesAt9x9({ isKiller, isJigsaw, isClassic, clues }: Plan): number {
  if (isKiller) return 40;
  if (isJigsaw) return 150;
  return (isClassic ? 10_000 : 1500) / (clues ? 5 : 1);
}

function fill(plan: Plan, random: Random): Filled | undefined {
  const { rules } = plan;
  if (plan.isJigsaw) return randomJigsaw(rules, random);
  const solution = randomSolution(rules, random);
  if (solution !== false) return solution ? { rules, solution } : undefined;
  const { size } = rules.shape;
  throw new UnmetWish(`No ${size}x${size} grid can be ${listOf(kindsOf(plan), 'and')}.`);
}

function puzzleFor({ rules, solution }: Filled, plan: Plan, random: Random): Position | undefined {
  if (!plan.isKiller) return startOf(pickClues(rules, solution, plan, random), rules);
  const killer = addCages(rules, solution, plan, random);
  return killer && startOf(blankGrid(rules.shape.size), killer);
}

function meets({ clues, level, technique }: Plan, puzzle: Position, solution: Digits): boolean {
  const count = countClues(puzzle.givens);
  if (clues && (count < clues.min || count > clues.max)) return false;
  if (level && levelOfPuzzle(puzzle) !== level) return false;
  if (!technique) return true;
  const rating = rate(puzzle, { count: 1, solution });
  return rating !== undefined && needs(rating, technique);
}

function kindsOf({ rules, isJigsaw }: Plan): string[] {
  return [...rules.extras.map(({ kind }) => kind), ...(isJigsaw ? ['jigsaw'] : [])];
}

/** As in `hard 9x9 diagonal puzzle with 20 to 22 clues that needs X-Wing`. */
function describe(plan: Plan): string {
  const { level, rules, isKiller, clues, technique } = plan;
  const { size } = rules.shape;
  const count = clues && [...new Set([clues.min, Math.min(clues.max, size ** 2)])].join(' to ');
  const words = [level, `${size}x${size}`, ...kindsOf(plan), isKiller ? 'killer' : 'puzzle'];
  const details = [count && `with ${count} clues`, technique && `that needs ${technique.name}`];
  return [...words, ...details].filter(Boolean).join(' ');
}

function adviceFor(plan: Plan): string {
  const { level, clues, technique, symmetry } = plan;
  const changes = [
    technique ? 'another technique' : level && 'another level',
    clues && 'a wider range of clues',
    kindsOf(plan).length > 0 && 'fewer rules',
    symmetry !== 'none' && 'no symmetry',
    'another seed',
  ];
  return listOf(
    changes.filter((change) => typeof change === 'string'),
    'or',
  );
}
