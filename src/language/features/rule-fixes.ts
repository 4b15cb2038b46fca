/** Quick fixes that change a puzzle's rules, and not its cells. */
import { isSamePosition } from '../../model/moves';
import { type Rules, rulesKey } from '../../model/rules';
import type { Doubt, Problem } from '../../text/problem';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { readText } from '../../text/reader';
import { boxesLine } from '../../text/rules/write';
import { replaceClue } from '../../text/write/clues';
import { declareRule, insertSection } from '../../text/write/declare';
import { applyEdits, type Lines, replaceSpan, sliceLines } from '../../text/write/edits';
import { UnwritableError } from '../../text/write/unwritable';
import { otherBoxes } from '../checking/other-boxes';
import type { Fix } from './fixes';

/** A section can reach any puzzle, so the text is read from its start: this far, and no further. */
const MAX_LINES_ABOVE = 10_000;
/** Enough to see whether a new section reaches the next puzzles. */
const LINES_BELOW = 200;

export function ruleFixes(lines: Lines, puzzle: Puzzle, problem: Problem): Fix[] {
  const { code, span, correction, missingRule, inherited } = problem;
  if (correction) {
    const edits = [replaceSpan(span, correction.text)];
    return [{ title: correction.title, problem, edits, preferred: true }];
  }
  if (puzzle.form === 'foreign') return [];
  const boxes = code === 'duplicate' ? otherBoxes(puzzle) : undefined;
  const isNamed = (problem as Doubt).settledBy === 'unique-so-far';
  const rules = [missingRule, boxes && boxesLine(boxes), isNamed ? 'classic' : undefined];
  return [
    ...mendings(lines, puzzle, problem),
    ...(inherited ? [endSection(puzzle, inherited)] : []),
    ...rules.flatMap((rule) => (rule ? declarations(lines, puzzle, rule) : [])),
  ].map((fix) => ({ ...fix, problem, preferred: false }));
}

/** None is preferred: that a change gives a solution does not prove that it was meant. */
function mendings(
  lines: Lines,
  puzzle: Puzzle,
  { mends = [] }: Problem,
): Pick<Fix, 'title' | 'edits'>[] {
  if (lines.count > MAX_LINES_ABOVE) return [];
  return mends.flatMap(({ title, typed, meant }) => {
    try {
      return { title, edits: replaceClue(lines, puzzle, typed, meant) };
    } catch (error) {
      if (error instanceof UnwritableError) return [];
      throw error;
    }
  });
}

/** An empty section ends the one that governs. */
function endSection(puzzle: Puzzle, header: string): Pick<Fix, 'title' | 'edits'> {
  const title = `End the inherited ${header} above this puzzle`;
  return { title, edits: [insertSection(puzzle, header)] };
}

/** At most two ways to declare a rule: for this puzzle alone, and for the others that it reaches. */
function declarations(lines: Lines, puzzle: Puzzle, rule: string): Pick<Fix, 'title' | 'edits'>[] {
  if (puzzle.lastLine > MAX_LINES_ABOVE) return [];
  const last = Math.min(lines.count - 1, puzzle.lastLine + LINES_BELOW);
  const text = sliceLines(lines, 0, last).join('\n');
  const before = readText(text);
  const index = before.findIndex(({ line }) => line === puzzle.line);
  const fixes = new Map<string, Pick<Fix, 'title' | 'edits'>>();
  for (const place of ['above', 'under'] as const) {
    const edits = declareRule(lines, puzzle, rule, place);
    const changed = gainers(before, readText(applyEdits(text, edits)));
    if (!changed?.includes(index)) continue;
    const scope = changed.length > 1 ? ' for this puzzle and those below' : ' for this puzzle';
    const title = `Declare "${rule}"${before.length > 1 ? scope : ''}`;
    if (!fixes.has(title)) fixes.set(title, { title, edits });
  }
  return [...fixes.values()];
}

/** The indexes of the puzzles whose rules have grown, unless anything else has changed. */
function gainers(before: readonly Puzzle[], after: readonly Puzzle[]): number[] | undefined {
  const isKept = (old: Puzzle, at: number): boolean => {
    const { position } = after[at];
    const { rules } = old.position;
    return (
      (isReadable(after[at]) || !isReadable(old)) &&
      isSamePosition(old.position, { ...position, rules }) &&
      position.rules.extras.length >= rules.extras.length &&
      position.rules.unknown?.length === rules.unknown?.length
    );
  };
  if (before.length !== after.length || !before.every(isKept)) return undefined;
  return [...before.keys()].filter(
    (at) => keyOf(before[at].position.rules) !== keyOf(after[at].position.rules),
  );
}

function keyOf(rules: Rules): string {
  return `${rulesKey(rules)} ${rules.isComplete}`;
}
