import { isSolved } from '../../model/breaches';
import { blankGrid, type Digits } from '../../model/digits';
import { geometryOf } from '../../model/geometry';
import { type Position, startOf } from '../../model/position';
import type { Extra } from '../../model/rule';
import { ruleOf, type Rules } from '../../model/rules';
import { grouped, listOf } from '../../model/words';
import type { Random } from '../random';
import { levelOfPuzzle, rate } from '../rating';
import { needs } from '../technique-names';
import { addCages } from './cages';
import { countClues, pickClues } from './clues';
import { puzzleWithExtras } from './extras';
import { type Plan, planFor } from './plan';
import { randomJigsaw } from './regions';
import { type Filled, randomSolution } from './solution';
import { trueExtras } from './true-extras';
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
    const draft = draftFor(plan, random);
    const puzzle = draft && puzzleFor(draft, plan, random);
    if (puzzle && meets(plan, puzzle, draft.solution)) return puzzle;
  }
  const advice = adviceFor(plan);
  throw new UnmetWish(`No ${describe(plan)} was found in ${grouped(tries)} tries. Try ${advice}.`);
}

/** Roughly ten seconds' worth. Small grids get less, as they have few different puzzles. */
function triesFor(plan: Plan): number {
  const { size } = plan.rules.shape;
  return Math.min(Math.ceil(triesAt9x9(plan) * (9 / size) ** 5), 2 * size ** 4);
}

function triesAt9x9({ rules, families, isKiller, isJigsaw, isClassic, clues }: Plan): number {
  if (families.length > 0) return clues ? 10 : 50;
  if (geometryOf(rules).constraints.length > 0) return 100;
  if (isKiller) return 40;
  if (isJigsaw) return 150;
  return (isClassic ? 10_000 : 1500) / (clues ? 5 : 1);
}

/** A full grid, and the clues that are true of it. */
interface Draft extends Filled {
  readonly extras: readonly Extra[];
}

function draftFor(plan: Plan, random: Random): Draft | undefined {
  const kinds = [...new Set(plan.families.flat())];
  const { rules } = plan;
  const withTrueExtras = (filled: Filled): Draft => ({
    ...filled,
    extras: trueExtras(kinds, filled, random),
  });
  // A clue on an edge can lift a rule there, as a dot lifts `non-consecutive`. Then any grid will do.
  const lenient = rules.extras.filter((extra) => !ruleOf(extra).conditions);
  const mayLift =
    lenient.length < rules.extras.length && kinds.some(({ place }) => place?.kind === 'edge');
  const free = mayLift && fill({ ...rules, extras: lenient }, plan, random);
  if (free) {
    const draft = withTrueExtras({ ...free, rules: { ...free.rules, extras: rules.extras } });
    const whole = { ...draft.rules, extras: [...rules.extras, ...draft.extras] };
    if (isSolved(geometryOf(whole), draft.solution)) return draft;
  }
  const filled = fill(rules, plan, random);
  if (filled !== false || free) return filled ? withTrueExtras(filled) : undefined;
  const { size } = rules.shape;
  throw new UnmetWish(
    `No ${size}x${size} grid can be ${listOf(
      rules.extras.map(({ kind }) => kind),
      'and',
    )}.`,
  );
}

/** `false` if the rules allow no grid. */
function fill(rules: Rules, plan: Plan, random: Random): Filled | false | undefined {
  if (plan.isJigsaw) return randomJigsaw(rules, random);
  const solution = randomSolution(rules, random) ?? undefined;
  return solution && { rules, solution };
}

function puzzleFor(draft: Draft, plan: Plan, random: Random): Position | undefined {
  const { rules, solution, extras } = draft;
  if (plan.families.length > 0) return puzzleWithExtras(draft, extras, plan, random);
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

function kindsOf({ names, isKiller }: Plan): string[] {
  return names.filter((name) => !isKiller || name !== 'killer');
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
