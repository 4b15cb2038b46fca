/** New grids and puzzles, their clues, and printing. Nothing here searches on the caller's thread. */
import type * as tasks from './tasks';
import { drawGrid } from '../drawing/grid';
import { PAGE_DEFAULTS, pageFault, type PageOptions } from '../drawing/page';
import type { Core } from '../language/core';
import { SudokuDocument } from '../language/document/document';
import type { Wish } from '../logic/generate/wish';
import type { Position } from '../model/position';
import { sliceLines } from '../text/write/edits';
import { clueFixesAt, editsOfClueFix } from './clue-fixes';
import { gridQuestion, puzzleQuestion } from './new-choices';
import { emptyGrid } from './new-puzzles';
import { RedundantClues } from './redundant-clues';

export type { ClueFix } from './clue-fixes';
export type { Choice, Question } from './new-choices';

export type SettingCore = Core<typeof tasks>;
export type SettingService = ReturnType<typeof createSettingService>;

const NO_PUZZLE = 'The search for a puzzle took too long. Try again, or ask for an easier one.';
const NO_BOOKLET =
  'This file took too long, so nothing was saved. Run "sudoku print" on it from the command line.';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- It would repeat the list.
export function createSettingService(core: SettingCore) {
  const redundantClues = new RedundantClues(core);
  return {
    gridQuestion,
    puzzleQuestion,
    emptyGrid,
    /** Undefined if it is cancelled. */
    async newPuzzle(wish: Wish, signal: AbortSignal) {
      const seed = `${Date.now()} ${Math.random()}`;
      const made = await core.searcher.run((some) => some.newGame(seed, wish), { signal });
      return made ?? (signal.aborted ? undefined : { refusal: NO_PUZZLE });
    },

    redundantClues,
    clueFixesAt: clueFixesAt.bind(null, redundantClues),
    editsOfClueFix: editsOfClueFix.bind(null, core),

    picture: (position: Position, title?: string) => drawGrid(position, { title, withRules: true }),
    pageDefaults: PAGE_DEFAULTS,
    pageFault,
    async booklet(
      { lines }: SudokuDocument,
      withAnswers: boolean,
      options: PageOptions,
      signal: AbortSignal,
    ) {
      const text = sliceLines(lines, 0, lines.count - 1).join('\n');
      const made = await core.searcher.run((some) => some.booklet(text, withAnswers, options), {
        signal,
      });
      return made ?? { html: undefined, caveat: signal.aborted ? '' : NO_BOOKLET };
    },
  };
}
