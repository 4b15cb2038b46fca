/** What any editor asks of a language. Nothing here searches on the caller's thread. */
import { diagnose } from './checking/diagnostics';
import { isFine } from './checking/verdict';
import { whyUnreadable } from './checking/verdict-words';
import type { Core } from './core';
import { SudokuDocument } from './document/document';
import type { TextSource } from './document/scan';
import type { Settings } from './document/settings';
import { checkGivens, checkSolution, takeOffer } from './features/check-solution';
import { coloursIn } from './features/colours';
import { completionsAt } from './features/completion';
import { copyAsLine, copyAsLink } from './features/copy';
import { editBlocks, openBlocks, openSelection } from './features/excerpts';
import { fixesIn } from './features/fixes';
import { convert, tidy } from './features/formatting';
import { cursorSpans, gridSpans, listDigits, markedPuzzles } from './features/highlights';
import { hoverAt } from './features/hover';
import { drawFence } from './features/markdown';
import { foldingRanges, outline } from './features/outline';
import { statusAt } from './features/status';

export type { SudokuDocument } from './document/document';
export type { Summary } from './document/summary';
export type { CheckResult, Offer } from './features/check-solution';
export type { Colour } from './features/colours';
export type { Fix } from './features/fixes';
export type { Formatting } from './features/formatting';
export type { OutlineEntry } from './features/outline';
export type { ShowProgress } from './search/analyses';

export type LanguageService = ReturnType<typeof createLanguageService>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- It would repeat the list.
export function createLanguageService(core: Core) {
  return {
    documents: core.documents,
    open: (lines: TextSource) => core.documents.open(new SudokuDocument(lines)),
    openBlocks: openBlocks.bind(null, core),
    openSelection: openSelection.bind(null, core),
    editBlocks: editBlocks.bind(null, core),
    watch: (document: SudokuDocument, settings: Settings) => {
      document.configure(settings);
      core.analyses.watch(document);
    },
    unwatch: core.analyses.unwatch.bind(core.analyses),

    diagnose,
    checkSolution: checkSolution.bind(null, core),
    checkGivens: checkGivens.bind(null, core),
    takeOffer: takeOffer.bind(null, core),
    isFine,
    fixesIn,
    statusAt,
    whyUnreadable,

    coloursIn,
    completionsAt,
    cursorSpans,
    drawFence,
    foldingRanges,
    hoverAt,
    listDigits,
    markedPuzzles,
    gridSpans,
    outline,

    tidy: tidy.bind(null, core),
    convert: convert.bind(null, core),
    copyAsLine,
    copyAsLink,
  };
}
