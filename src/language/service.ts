/**
 * The door to `language/`. Nothing here searches on the caller's thread; `tasks.ts` has what does.
 * A feature is a file in `features/` and one line in this one.
 */
import { drawGrid } from '../drawing/grid';
import { gameText } from '../text/write/new-text';
import { diagnose } from './checking/diagnostics';
import { CUT_SHORT } from './checking/search-words';
import { whyUnreadable } from './checking/verdict-words';
import type { Core } from './context';
import { cellAtCursor } from './document/cells';
import { SudokuDocument } from './document/document';
import { OpenDocuments } from './document/open-documents';
import { Pace } from './document/pace';
import type { TextSource } from './document/scan';
import type { Settings } from './document/settings';
import { assess, assessmentKey } from './features/board-assessment';
import { editsOfMove } from './features/board-moves';
import { viewOf } from './features/board-view';
import { checkGivens, checkSolution, takeOffer } from './features/check-solution';
import { clueFixesAt, editsOfClueFix } from './features/clue-fixes';
import { completionsAt } from './features/completion';
import { copyAsLine, copyAsLink } from './features/copy';
import { editBlocks, openBlocks, openSelection } from './features/excerpts';
import { fixesIn } from './features/fixes';
import { describeRefusals } from './features/format';
import { isLink } from './features/format/link';
import { freeFileName } from './features/game-names';
import {
  describeProgress,
  editsOfGame,
  firstEmptySpan,
  isInPlay,
  whyNotStart,
} from './features/games';
import { cursorSpans, gridSpans, markedPuzzles } from './features/highlights';
import { HintSessions } from './features/hint-sessions';
import { hoverAt } from './features/hover';
import { lensTitle, puzzlesWithLens } from './features/lenses';
import { listDigits } from './features/list-colours';
import { drawFence } from './features/markdown';
import { gridQuestion, puzzleQuestion } from './features/new-choices';
import { emptyGrid } from './features/new-grid';
import { foldingRanges, outline } from './features/outline';
import { RedundantClues } from './features/redundant-clues';
import { isGivenInFull, solvePosition } from './features/solve';
import { statusOf } from './features/status';
import { caretAt } from './features/typing/caret';
import { isKey } from './features/typing/keys';
import { pressKey } from './features/typing/press';
import { Analyses, type ShowProgress } from './search/analyses';
import { Ratings } from './search/ratings';
import { Searcher, type Log, type SearchThread } from './search/searcher';

export type { Analysis, Count } from './checking/analysis';
export { findErrors } from './checking/errors';
export { toReported, type ReportedProblem } from './checking/reported';
export { describeTally, emptyTally, type Tally } from './checking/tally';
export { LARGE_COLLECTION, type Verdict } from './checking/verdict';
export type { SudokuDocument } from './document/document';
export type { Summary } from './document/summary';
export type { CheckResult, Offer } from './features/check-solution';
export type { ClueFix } from './features/clue-fixes';

export type { Topic } from './features/explanation';
export type { Fix } from './features/fixes';
export type { Refusal } from './features/format';
export type { HintSession } from './features/hint-sessions';
export type { Choice, NewText, Question } from './features/new-choices';
export type { OutlineEntry } from './features/outline';
export type { Caret } from './features/typing/caret';
export type { NamedKey } from './features/typing/keys';
export type { Keystroke } from './features/typing/press';
export type { ShowProgress } from './search/analyses';
export { SearchFailedError } from './search/searcher';
export type { SearchOptions, SearchThread, Task, Tasks } from './search/searcher';

export interface ServiceOptions {
  /** Makes a thread on which to search. It is first called when one is needed. */
  readonly search: () => SearchThread;
  readonly log: Log;
  readonly showProgress?: ShowProgress;
}

export type LanguageService = ReturnType<typeof createLanguageService>;

const UNSEEN: ShowProgress = (_, work) => work(() => {}, new AbortController().signal);

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- It would repeat the list.
export function createLanguageService({ search, log, showProgress = UNSEEN }: ServiceOptions) {
  const pace = new Pace();
  const documents = new OpenDocuments(pace);
  const searcher = new Searcher(search, log);
  const analyses = new Analyses(documents, pace, searcher, showProgress);
  const ratings = new Ratings(searcher);
  const context: Core = { documents, searcher, analyses, ratings };
  const redundantClues = new RedundantClues(context);
  return {
    // Documents
    open: (lines: TextSource) => documents.open(new SudokuDocument(lines)),
    openBlocks: openBlocks.bind(null, context),
    openSelection: openSelection.bind(null, context),
    editBlocks: editBlocks.bind(null, context),
    edit: documents.edit.bind(documents),
    read: documents.read.bind(documents),
    whenRead: documents.whenRead.bind(documents),
    scroll: documents.scroll.bind(documents),
    close: documents.close.bind(documents),
    onDidChange: documents.onDidChange,

    // Checking
    watch: (document: SudokuDocument, settings: Settings) => {
      document.configure(settings);
      analyses.watch(document);
    },
    unwatch: analyses.unwatch.bind(analyses),
    diagnose,
    checkSolution: checkSolution.bind(null, context),
    checkGivens: checkGivens.bind(null, context),
    takeOffer: takeOffer.bind(null, context),
    isOpen: documents.isOpen.bind(documents),
    fixesIn,
    statusOf,
    whyUnreadable,

    // Reading
    cellAtCursor,
    completionsAt,
    cursorSpans,
    drawFence,
    foldingRanges,
    gridSpans,
    hoverAt,
    listDigits,
    markedPuzzles,
    outline,

    // Converting and copying
    copyAsLine,
    copyAsLink,
    describeRefusals,
    drawGrid,
    isLink,

    // Playing
    assess: assess.bind(null, context),
    assessmentKey,
    editsOfMove,
    viewOf,

    // Games
    describeProgress,
    editsOfGame,
    emptyGrid,
    firstEmptySpan,
    freeFileName,
    gameText,
    gridQuestion,
    isInPlay,
    puzzleQuestion,
    whyNotStart: whyNotStart.bind(null, context),

    // Cell typing
    caretAt,
    isKey,
    pressKey,

    // Solving
    isGivenInFull,
    solve: solvePosition.bind(null, context),

    // Setting
    clueFixesAt: clueFixesAt.bind(null, redundantClues),
    editsOfClueFix: editsOfClueFix.bind(null, context),
    redundantClues,

    // Hints and ratings
    hints: new HintSessions(context),
    lensTitle,
    puzzlesWithLens,
    rate: ratings.of.bind(ratings),

    // Any entry of `tasks`, in a worker
    run: searcher.run.bind(searcher),
    onDidFail: searcher.onDidFail,
    CUT_SHORT,

    dispose: () => {
      documents.closeAll();
      pace.stopTyping();
      searcher.dispose();
    },
  };
}
