/** Reads a whole text back after rewriting, to find the puzzles that it would harm. */
import type { Puzzle } from '../../../text/puzzle';
import { eachPuzzle, LineReader } from '../../../text/reader';
import { applyEdits, sliceLines, type Lines } from '../../../text/write/edits';
import { readBack, readsAlike } from '../../../text/write/read-back';
import type { Batch } from './batches';
import { toEdit } from './replacement';
import type { Rewriting } from './rewrite';

/** Each round reads the whole text, so their number is bounded to keep the time linear. */
const MAX_ROUNDS = 8;

/**
 * For each puzzle, the first of its ways after which every puzzle reads as before; undefined if
 * there is none. A puzzle without ways stays as it is.
 */
export function safeRewritings(
  lines: Lines,
  batch: Batch,
  ways: readonly (readonly Rewriting[])[],
): (Rewriting | undefined)[] {
  const { puzzles } = batch;
  const tried = puzzles.map(() => 0);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const chosen = ways.map((some, index) => (some.length === 0 ? [] : some.at(tried[index])));
    const isChanged = (index: number): boolean => (chosen[index]?.length ?? 0) > 0;
    if (!chosen.some((_, index) => isChanged(index))) return chosen;
    const misread = misreadPuzzles(lines, batch, chosen);
    if (misread.size === 0) return chosen;
    // A faulty grid can take its neighbour's lines, so each is first judged by itself.
    if (round === 0) {
      for (const index of misread) {
        const at = ways[index].findIndex((way) => holdsAlone(lines, puzzles[index], way));
        tried[index] = at < 0 ? ways[index].length : at;
      }
      continue;
    }
    // A puzzle that was left alone can only have been harmed by a change near it.
    const nearest = (index: number): number | undefined =>
      [index, index - 1, index + 1].find(isChanged);
    const blamed = new Set([...misread].flatMap((index) => nearest(index) ?? []));
    const [first] = misread;
    if (blamed.size === 0) blamed.add(chosen.findLastIndex((_, at) => at < first && isChanged(at)));
    for (const index of blamed) tried[index]++;
  }
  return ways.map((some) => (some.every((way) => way.length === 0) ? [] : undefined));
}

function holdsAlone(lines: Lines, puzzle: Puzzle, way: Rewriting): boolean {
  if (way.length === 0) return true;
  const first = Math.min(puzzle.extent.first, way[0].first);
  const last = Math.max(puzzle.extent.last, way[way.length - 1].last);
  const edits = way.map((one) => toEdit(lines, one));
  const found = readBack(lines, { ...puzzle, extent: { first, last } }, edits);
  // A title may stand outside these lines.
  return found !== undefined && readsAlike({ ...puzzle, title: undefined, notices: [] }, found);
}

/** The first puzzle that reads differently in the new text. */
export function firstMisread(before: string, after: string): Puzzle | undefined {
  const rewritten = eachPuzzle(after);
  let last: Puzzle | undefined;
  for (last of eachPuzzle(before)) {
    const found = rewritten.next();
    if (found.done || !readsAlike(last, found.value)) return last;
  }
  return rewritten.next().done ? undefined : last;
}

function misreadPuzzles(
  lines: Lines,
  { puzzles, part }: Batch,
  chosen: readonly (Rewriting | undefined)[],
): Set<number> {
  const starts = newStarts(puzzles, chosen);
  const counts = puzzles.map(() => 0);
  const misread = new Set<number>();
  let index = 0;
  const visit = (found: Puzzle): void => {
    // Puzzles that share a line are told apart by their order.
    const movesOn = (): boolean => starts[index + 1] > starts[index] || counts[index] > 0;
    while (starts[index + 1] <= found.line && movesOn()) index++;
    counts[index]++;
    if (!readsAlike(puzzles[index], found)) misread.add(index);
  };
  const edits = chosen.flatMap((way) => way?.map((one) => toEdit(lines, one)) ?? []);
  // An edit may take the empty line that ends the batch before.
  const first = Math.min(part?.first ?? 0, edits.at(0)?.from.line ?? Infinity);
  const text = applyEdits(
    sliceLines(lines, first, part?.last ?? lines.count - 1).join('\n'),
    edits,
    first,
  );
  if (part) {
    const reader = new LineReader((found) => found.forEach(visit), first, part.context);
    for (const line of text.split('\n')) reader.push(line);
    reader.end();
  } else for (const found of eachPuzzle(text)) visit(found);
  counts.forEach((count, at) => count === 1 || misread.add(at));
  return misread;
}

/** The line from which each puzzle's text runs after the rewriting. */
function newStarts(
  puzzles: readonly Puzzle[],
  chosen: readonly (Rewriting | undefined)[],
): number[] {
  let shift = 0;
  return puzzles.map(({ firstLine }, index) => {
    const way = chosen[index] ?? [];
    const start = Math.min(firstLine, way.at(0)?.first ?? Infinity) + shift;
    for (const { first, last, lines } of way) shift += lines.length - (last - first + 1);
    return start;
  });
}
