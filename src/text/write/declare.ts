import type { Puzzle } from '../puzzle';
import { insertAbove, insertUnder, type Lines, type TextEdit } from './edits';
import { linesOfGrid } from './new-grids';

/**
 * Edits that add a line to a puzzle's [Rules], or a new section with it. Above a grid a section
 * governs the puzzles below too; under it, only that one.
 */
export function declareRule(
  lines: Lines,
  puzzle: Puzzle,
  rule: string,
  place: 'above' | 'under',
): TextEdit[] {
  const { rulesText, givensText, lastLine } = puzzle;
  const own = rulesText?.sections.find(({ name }) => name === 'rules')?.header;
  if (own) return [insertUnder(lines, own.line, rule)];
  if (place === 'above') return [insertSection(puzzle, `[Rules]\n${rule}`)];
  const { last } = linesOfGrid(givensText);
  return [insertUnder(lines, Math.max(last, lastLine), `[Rules]\n${rule}`)];
}

/** Adds a section above a puzzle's other parts. */
export function insertSection({ givensText, firstLine }: Puzzle, section: string): TextEdit {
  const { first } = linesOfGrid(givensText);
  const needsHeader = first <= firstLine && givensText.dialect !== 'absent';
  return insertAbove(Math.min(first, firstLine), `${section}${needsHeader ? '\n[Puzzle]' : ''}`);
}
