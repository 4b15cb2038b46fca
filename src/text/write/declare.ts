import type { Puzzle } from '../puzzle';
import { insertAbove, insertUnder, type Lines, type TextEdit } from './edits';
import { linesOfGrid } from './new-grids';

/**
 * Edits that add a line to a puzzle's [Rules], or a new section with it. Above the first grid of a
 * collection a section governs all puzzles; under a grid, only that one.
 */
export function declareRule(
  lines: Lines,
  puzzle: Puzzle,
  rule: string,
  place: 'above' | 'under',
): TextEdit[] {
  const { rulesText, givensText, firstLine, lastLine } = puzzle;
  const own = rulesText?.sections.find(({ name }) => name === 'rules')?.header;
  if (own) return [insertUnder(lines, own.line, rule)];
  const { first, last } = linesOfGrid(givensText);
  if (place === 'under') return [insertUnder(lines, Math.max(last, lastLine), `[Rules]\n${rule}`)];
  const needsHeader = first <= firstLine && givensText.dialect !== 'absent';
  const section = `[Rules]\n${rule}${needsHeader ? '\n[Puzzle]' : ''}`;
  return [insertAbove(Math.min(first, firstLine), section)];
}
