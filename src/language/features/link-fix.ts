import { isReadable, type Puzzle } from '../../text/puzzle';
import { readText } from '../../text/reader';
import { sliceLines, type Lines } from '../../text/write/edits';
import type { Fix } from './fixes';
import { isLink } from './format/link';
import { toEdit } from './format/replacement';
import { Rewriter } from './format/rewrite';
import { safeRewritings } from './format/verify';

/** A quick fix is worked out on the editor's thread. Convert Layout takes longer texts. */
const MAX_LINES = 2000;
const MAX_CHARACTERS = 200_000;

/** Turns one link into a grid, unless that would change how anything reads. */
export function linkFixes(lines: Lines, puzzle: Puzzle): Fix[] {
  if (!isLink(lines, puzzle) || !isReadable(puzzle) || lines.count > MAX_LINES) return [];
  const text = sliceLines(lines, 0, lines.count - 1).join('\n');
  if (text.length > MAX_CHARACTERS) return [];
  const puzzles = readText(text);
  const index = puzzles.findIndex(({ line }) => line === puzzle.line);
  const neighbours = { previous: puzzles[index - 1], next: puzzles[index + 1] };
  const own = new Rewriter(lines, 'ruled').rewrite(puzzle, neighbours);
  if (typeof own === 'string') return [];
  const ways = puzzles.map((_, at) => (at === index ? own : []));
  const edits = safeRewritings(lines, { puzzles }, ways)[index]?.map((one) => toEdit(lines, one));
  return edits ? [{ title: 'Turn the link into a grid', edits, preferred: false }] : [];
}
