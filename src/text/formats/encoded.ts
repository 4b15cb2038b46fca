import { blankGrid, type Digits } from '../../model/digits';
import { startOf, type Position } from '../../model/position';
import type { Rules } from '../../model/rules';
import type { Shape } from '../../model/shape';
import type { Doubt, Problem, ProblemCode, Span } from '../problem';
import { readRuleLines } from '../rules/read';

/** A puzzle that is packed into one word, so that no cell has a place of its own. */
export interface EncodedPuzzle {
  readonly span: Span;
  readonly position: Position;
  readonly title?: string;
  readonly author?: string;
  /** The solution that it states. */
  readonly solution?: Digits;
  /** Why it cannot be read. */
  readonly problems: readonly Problem[];
  readonly notices: readonly Doubt[];
}

export function undecodable(code: ProblemCode, message: string, span: Span): EncodedPuzzle {
  return {
    span,
    position: startOf(blankGrid(9)),
    problems: [{ code, message, span }],
    notices: [],
  };
}

/** Checks another program's rules by reading them as lines of `[Rules]`. */
export function checkedRules(
  lines: readonly string[],
  shape: Shape,
  span: Span,
): { rules: Rules; problems: Problem[] } {
  const { rules, problems } = readRuleLines(lines.join('\n'), shape);
  return { rules, problems: problems.map((problem) => ({ ...problem, span })) };
}
