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
  const own = puzzle.rulesText?.sections.find(({ name }) => name === 'rules')?.header;
  if (own) return [insertUnder(lines, own.line, rule)];
  if (place === 'above') return [insertSection(puzzle, `[Rules]\n${rule}`)];
  return [appendSection(lines, puzzle, `[Rules]\n${rule}`)];
}

/** Adds a section under a puzzle's other parts. */
export function appendSection(
  lines: Lines,
  { givensText, lastLine }: Puzzle,
  section: string,
): TextEdit {
  return insertUnder(lines, Math.max(linesOfGrid(givensText).last, lastLine), section);
}

/** Adds a section above a puzzle's other parts. */
export function insertSection({ givensText, firstLine }: Puzzle, section: string): TextEdit {
  const { first } = linesOfGrid(givensText);
  const needsHeader = first <= firstLine && givensText.dialect !== 'absent';
  return insertAbove(Math.min(first, firstLine), `${section}${needsHeader ? '\n[Puzzle]' : ''}`);
}
