import type { ExtensionContext } from 'vscode';
import { createLanguageService } from '../language/service';
import { SearchClient, type WorkerHandle } from '../worker/client';
import { board } from './board';
import { checkSolution } from './checking/check-solution';
import { copyCommands } from './export/copy';
import { exportForPrinting } from './export/printing';
import { CurrentPuzzle } from './host/current-puzzle';
import { diagnostics } from './checking/diagnostics';
import { Documents } from './host/documents';
import { EditQueue } from './host/edit-queue';
import { quickFixes } from './checking/fixes';
import { format } from './export/format';
import { highlights } from './reading/highlights';
import { explainSolution } from './hints/explain';
import { exportSvg } from './export/svg';
import { hint } from './hints/command';
import { hintHighlights } from './hints/highlights';
import { completion } from './reading/completion';
import { hover } from './reading/hover';
import { markdownPreview, type MarkdownPlugin } from './markdown/preview';
import { autoSave } from './games/auto-save';
import { continueGame } from './games/continue-game';
import { newEmptyGrid } from './games/new-grid';
import { saveGameAs } from './games/save-game';
import { GameStore } from './games/store';
import { newPuzzle } from './games/new-puzzle';
import { outline } from './reading/outline';
import { ratingLenses } from './hints/lenses';
import { Log } from './host/log';
import { showProgress } from './host/progress';
import { markdownContext } from './markdown/context';
import { clueFixes } from './setting/clue-fixes';
import { redundantClues } from './setting/redundant-clues';
import type { Feature } from './services';
import { solve } from './games/solve';
import { startSolving } from './games/start-solving';
import { statusBar } from './checking/status-bar';
import { TypingChoices } from './typing/choices';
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
  clueFixes,
  redundantClues,
  markdownContext,
  highlights,
  hover,
  completion,
  statusBar,
  format,
  copyCommands,
  hint,
  hintHighlights,
  explainSolution,
  ratingLenses,
  newPuzzle,
  newEmptyGrid,
  continueGame,
  saveGameAs,
  autoSave,
  exportSvg,
  exportForPrinting,
  board,
];

export function activateWith(
  context: ExtensionContext,
  startWorker: () => Promise<WorkerHandle>,
): MarkdownPlugin {
  const log = new Log();
  const search = (): SearchClient => new SearchClient(startWorker);
  const language = createLanguageService({ search, log, showProgress });
  const documents = new Documents(language);
  const edits = new EditQueue(documents);
  const current = new CurrentPuzzle(documents);
  const games = new GameStore(language, context);
  const choices = new TypingChoices(language, documents, games, context.workspaceState);
  const typing = new TypingMode(language, documents, choices);
  const services = { context, language, documents, edits, current, games, typing };
  context.subscriptions.push(
    language.onDidFail((failure) => void log.showFailure(failure)),
    ...FEATURES.flatMap((feature) => feature(services)),
    typing,
    documents,
    language,
    log,
  );
  return markdownPreview(services);
}
