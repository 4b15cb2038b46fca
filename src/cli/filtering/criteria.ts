import { LEVELS, type Level } from '../../logic/scale';
import { needs, type TechniqueName } from '../../logic/technique-names';
import { countEmpty } from '../../model/digits';
import type { Position } from '../../model/position';
import type { Judgement, Questions } from '../assessing/assess';
import type { Range } from '../options';

/** What a puzzle has to be to pass, and how those that do are ordered. */
export interface Criteria {
  readonly rating?: Range;
  /** Any of these. */
  readonly level?: readonly Level[];
  readonly clues?: Range;
  readonly unique?: boolean;
  /** All of these. */
  readonly needs?: readonly TechniqueName[];
  readonly distinct?: boolean;
  readonly sort?: 'rating' | 'clues';
}

/** The least that has to be found out about each puzzle. */
export function depthOf({ rating, needs, sort, level, unique }: Criteria): Questions['depth'] {
  if (rating || needs || sort === 'rating') return 'rating';
  if (level) return 'level';
  return unique ? 'solutions' : undefined;
}

export function hasClues({ clues }: Criteria, position: Position): boolean {
  return !clues || isWithin(clues, cluesOf(position));
}

export function passes(criteria: Criteria, { solutions, level, rating }: Judgement): boolean {
  if (criteria.unique && solutions?.count !== 1) return false;
  if (criteria.level && !criteria.level.some((wanted) => wanted === level)) return false;
  if (criteria.rating && !isWithin(criteria.rating, rating?.rating ?? NaN)) return false;
  return (criteria.needs ?? []).every((technique) => rating && needs(rating, technique));
}

/** Compared number by number. Puzzles without a level come last. */
export function sortKey({ sort }: Criteria, position: Position, { rating }: Judgement): number[] {
  if (sort === 'clues') return [cluesOf(position), 0];
  return rating ? [LEVELS.indexOf(rating.level), rating.rating ?? 0] : [LEVELS.length, 0];
}

function cluesOf({ givens }: Position): number {
  return givens.length - countEmpty(givens);
}

function isWithin({ min, max }: Range, value: number): boolean {
  return value >= min && value <= max;
}
