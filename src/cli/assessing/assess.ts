/** The slow questions about a puzzle's givens. This file is also the pool's worker. */
import { levelOfPuzzle, rate } from '../../logic/rating';
import type { Level, Rating } from '../../logic/scale';
import { canonicalForm } from '../../logic/givens/canonical';
import type { Digits } from '../../model/digits';
import { startOf } from '../../model/position';
import { CLASSIC, type Rules } from '../../model/rules';
import { solve, type Solutions } from '../../solver/solve';

export interface Questions {
  /** How much to find out. Each depth includes those before it, and takes longer. */
  readonly depth?: 'solutions' | 'level' | 'rating';
  readonly canonicalForm?: boolean;
  readonly timeLimit?: number;
}

export interface Judgement {
  readonly solutions?: Solutions;
  readonly level?: Level;
  readonly rating?: Rating;
  /** Only of a classic puzzle. */
  readonly canonicalForm?: string;
}

export interface Subject {
  readonly givens: Digits;
  /** Left out for a classic puzzle: a copy of `CLASSIC` would be slower to recognise. */
  readonly rules?: Rules;
}

export interface Workload {
  /** An unreadable puzzle keeps its place, as `undefined`. */
  readonly subjects: readonly (Subject | undefined)[];
  readonly questions: Questions;
}

export function assessAll({ subjects, questions }: Workload): Judgement[] {
  return subjects.map((subject) => (subject ? assess(subject, questions) : {}));
}

function assess({ givens, rules = CLASSIC }: Subject, questions: Questions): Judgement {
  const { depth, timeLimit } = questions;
  const position = startOf(givens, rules);
  const solutions = depth && solve(rules, givens, { timeLimit });
  const hasLevel = depth === 'level' && solutions?.count === 1 && givens.includes(0);
  const rating = depth === 'rating' ? rate(position, solutions) : undefined;
  return {
    solutions,
    level: hasLevel ? levelOfPuzzle(position) : rating?.level,
    rating,
    canonicalForm: questions.canonicalForm && rules === CLASSIC ? canonicalForm(givens) : undefined,
  };
}
