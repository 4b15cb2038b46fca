import type { ExtensionContext } from 'vscode';
import { SearchClient, type WorkerHandle } from '../worker/client';
import { board } from './board';
import { checkSolution } from './check-solution';
import { copyAsOneLine } from './copy-line';
import { CurrentPuzzle } from './current-puzzle';
import { diagnostics } from './diagnostics';
import { Documents } from './documents';
import { EditQueue } from './edit-queue';
import { quickFixes } from './fixes';
import { format } from './format';
import { highlights } from './highlights';
import { explainSolution } from './explain';
import { exportSvg } from './export-svg';
import { hint } from './hints/command';
import { hintHighlights } from './hints/highlights';
import { HintSessions } from './hints/sessions';
import { hover } from './hover';
import { extendMarkdownIt } from './markdown';
import { newPuzzle } from './new-puzzle';
import { outline } from './outline';
import { ratingLenses } from './rating-lenses';
import { Ratings } from './ratings';
import { Searches } from './searches';
import type { Feature } from './services';
import { solve } from './solve';
import { startSolving } from './start-solving';
import { statusBar } from './status-bar';
import { cellTyping } from './typing/commands';
import { TypingMode } from './typing/mode';

const FEATURES: readonly Feature[] = [
  diagnostics,
  checkSolution,
  outline,
  startSolving,
  solve,
  cellTyping,
  quickFixes,
  highlights,
  hover,
  statusBar,
  format,
  copyAsOneLine,
  hint,
  hintHighlights,
  explainSolution,
  ratingLenses,
  newPuzzle,
  exportSvg,
  board,
];

export function activateWith(
  context: ExtensionContext,
  startWorker: () => Promise<WorkerHandle>,
): { extendMarkdownIt: typeof extendMarkdownIt } {
  const documents = new Documents();
  const worker = new SearchClient(startWorker);
  const searches = new Searches(documents, worker);
  const edits = new EditQueue(documents);
  const current = new CurrentPuzzle(documents);
  const hints = new HintSessions(documents, worker);
  const ratings = new Ratings(worker);
  const typing = new TypingMode(documents);
  const services = { context, documents, edits, current, worker, searches, hints, ratings, typing };
  context.subscriptions.push(
    documents,
    worker,
    searches,
    hints,
    typing,
    ...FEATURES.flatMap((feature) => feature(services)),
  );
  return { extendMarkdownIt };
}
