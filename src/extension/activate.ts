import type { ExtensionContext } from 'vscode';
import type { WorkerHandle } from '../worker/client';
import { board } from './board';
import { checkSolution } from './checking/check-solution';
import { diagnostics } from './checking/diagnostics';
import { quickFixes } from './checking/fixes';
import { statusBar } from './checking/status-bar';
import { copyCommands } from './export/copy';
import { format } from './export/format';
import { exportForPrinting } from './export/printing';
import { exportSvg } from './export/svg';
import { autoSave } from './games/auto-save';
import { continueGame } from './games/continue-game';
import { newEmptyGrid } from './games/new-grid';
import { newPuzzle } from './games/new-puzzle';
import { saveGameAs } from './games/save-game';
import { solve } from './games/solve';
import { startSolving } from './games/start-solving';
import { GameStore, type UserFolders } from './games/store';
import { hint } from './hints/command';
import { explainSolution } from './hints/explain';
import { hintHighlights } from './hints/highlights';
import { ratingLenses } from './hints/lenses';
import { CurrentPuzzle } from './host/current-puzzle';
import { Documents } from './host/documents';
import { EditQueue } from './host/edit-queue';
import { LazyServices } from './host/language';
import { markdownContext } from './markdown/context';
import { markdownPreview, type MarkdownPlugin } from './markdown/preview';
import { completion } from './reading/completion';
import { highlights } from './reading/highlights';
import { hover } from './reading/hover';
import { listColours } from './reading/list-colours';
import { outline } from './reading/outline';
import type { Feature } from './services';
import { clueFixes } from './setting/clue-fixes';
import { fadedClues, showRedundantClues } from './setting/redundant-clues';
import { TypingChoices } from './typing/choices';
import { cellTyping } from './typing/commands';
import { TypingMode } from './typing/mode';

/** Commands and providers. They call the language service only when they are called. */
const FEATURES: readonly Feature[] = [
  diagnostics,
  checkSolution,
  outline,
  startSolving,
  solve,
  cellTyping,
  quickFixes,
  clueFixes,
  showRedundantClues,
  hover,
  completion,
  format,
  copyCommands,
  hint,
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

/** These show what the language service knows, so they start with it. */
const DISPLAYS: readonly Feature[] = [
  statusBar,
  highlights,
  listColours,
  hintHighlights,
  fadedClues,
  markdownContext,
];

export function activateWith(
  context: ExtensionContext,
  startWorker: () => Promise<WorkerHandle>,
  folders?: UserFolders,
): MarkdownPlugin {
  const lazy = new LazyServices(startWorker);
  const { language, play, setting } = lazy;
  const documents = new Documents(lazy);
  const edits = new EditQueue(documents);
  const current = new CurrentPuzzle(language, documents);
  const games = new GameStore(play, context, folders);
  const choices = new TypingChoices(play, documents, games, context.workspaceState);
  const typing = new TypingMode(play, documents, choices);
  const services = { context, language, play, setting, documents, edits, current, games, typing };
  const register = (features: readonly Feature[]): void =>
    void context.subscriptions.push(...features.flatMap((feature) => feature(services)));
  lazy.onDidStart(() => register(DISPLAYS));
  register(FEATURES);
  context.subscriptions.push(typing, documents, lazy);
  return markdownPreview(services);
}
