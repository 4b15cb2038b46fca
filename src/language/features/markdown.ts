/** Fenced `sudoku` blocks: writing one, and drawing one as HTML. */
import { describeFaults } from '../../drawing/faults';
import { drawGrid } from '../../drawing/grid';
import { escapeText } from '../../drawing/markup';
import type { Overlay } from '../../drawing/overlay';
import { readOverlay, writeOverlay } from '../../drawing/overlay-text';
import { THEMED } from '../../drawing/palette';
import { ruleParagraphs } from '../../drawing/rule-words';
import type { Position } from '../../model/position';
import { isClassic } from '../../model/rules';
import { countOf } from '../../model/words';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { LineReader, noPuzzle } from '../../text/reader';
import { type Fence, isSudokuFence } from '../../text/records/markdown';
import { gameText } from '../../text/write/new-text';
import { describeUnreadable } from '../checking/verdict-words';

/** The preview is drawn again at every key, on the thread that all extensions share. */
const MAX_DRAWN = 50;

export function fencedGrid(position: Position, overlay: Overlay = {}): string {
  const info = `sudoku ${writeOverlay(position, overlay)}`.trimEnd();
  return `\`\`\`${info}\n${gameText(position)}\`\`\``;
}

/** The block's grids, or its text and why it cannot be drawn. Undefined for another language. */
export function drawFence(fence: Fence): string | undefined {
  if (!isSudokuFence(fence)) return undefined;
  const { info, content, line } = fence;
  const lines = content.replace(/\n$/, '').split('\n');
  const { puzzles, unread } = readSome(lines, line);
  const problems = puzzles.flatMap((puzzle) => puzzle.problems);
  const asText = (reason: string): string =>
    `<pre><code>${lines.map(escapeText).join('\n')}</code></pre>${note(reason)}`;

  if (puzzles.length === 0) return asText(noPuzzle(0).message);
  if (!puzzles.every(isReadable)) return asText(describeUnreadable(problems));
  const figures = puzzles.map((puzzle) => drawFigure(puzzle, info)).join('');
  const limit = `A block shows ${MAX_DRAWN} puzzles at most. Not drawn: ${countOf(unread, 'more line')}.`;
  return figures + (unread > 0 ? note(limit) : '');
}

/** The first puzzles, and the number of lines from the first one that is left out. */
function readSome(lines: readonly string[], first: number): { puzzles: Puzzle[]; unread: number } {
  const puzzles: Puzzle[] = [];
  const reader = new LineReader((found) => found.forEach((one) => puzzles.push(one)), first);
  for (const text of lines) if (puzzles.length <= MAX_DRAWN) reader.push(text);
  reader.end();
  const leftOut = puzzles.splice(MAX_DRAWN).at(0);
  return { puzzles, unread: leftOut ? first + lines.length - leftOut.firstLine : 0 };
}

function drawFigure({ position, title }: Puzzle, info: string): string {
  const caption = title ? `<figcaption>${escapeText(title)}</figcaption>` : '';
  const read = readOverlay(position, info);
  const [overlay, badOption] = typeof read === 'string' ? [undefined, read] : [read, ''];
  const grid = drawGrid(position, { title, overlay, palette: THEMED });
  const notes = [badOption, describeFaults(position)].filter(Boolean).map(note);
  // A picture with an overlay illustrates a text that has given the rules already.
  const isPlain = overlay !== undefined || isClassic(position.rules);
  const rules = isPlain
    ? ''
    : `<p class="sudoku-rules">${ruleParagraphs(position).map(escapeText).join('<br>')}</p>`;
  return `<figure>${caption}${grid}${rules}${notes.join('')}</figure>`;
}

function note(text: string): string {
  return `<p class="sudoku-note">${escapeText(text)}</p>`;
}
