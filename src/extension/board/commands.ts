/** What the board's buttons do. */
import { ViewColumn, window, type TextDocument, type Uri, type WebviewPanel } from 'vscode';
import type { Summary } from '../../language/service';
import type { Command, Notice } from '../../play/protocol';
import type { HintResult } from '../../play/service';
import type { Puzzle } from '../../text/puzzle';
import { askForWish } from '../games/ask';
import { makeGame } from '../games/new-puzzle';
import { openGame } from '../games/open-game';
import { writeGame } from '../games/write-game';
import { passOverFailedSearch } from '../host/commands';
import { stemOf, tabsOf } from '../host/files';
import { goTo } from '../host/navigation';
import type { Services } from '../services';
import { showBoard } from './show';
import { runOn } from './workbench';

interface Subject {
  readonly document: TextDocument;
  readonly panel: WebviewPanel;
  readonly summary?: Summary;
}

/** Resolves to what the board should tell the player, if anything. */
export async function runCommand(
  command: Exclude<Command, 'previous' | 'next' | 'restart' | 'toggleTimer'>,
  services: Services,
  { document, panel, summary }: Subject,
): Promise<Notice | undefined> {
  const { language, play, documents, edits } = services;
  const model = documents.get(document);
  const puzzle = summary && model.puzzleOf(summary);
  const session = play.hints.get(model, summary);
  switch (command) {
    case 'check':
      await runOn(panel, 'sudoku.checkSolution');
      break;
    case 'showMistakes':
      if (summary) await language.takeOffer(model, { action: command, title: '', summary });
      break;
    case 'hintForward':
      if (!session) return askForHint(panel);
      play.hints.turnTo(model, session.page + 1);
      break;
    case 'hintBack':
      if (session) play.hints.turnTo(model, session.page - 1);
      break;
    case 'applyHint':
      return session?.isLastPage ? askForHint(panel) : undefined;
    case 'pencilForHint': {
      const outcome = session && play.hints.take(model, session.shown, 'pencil')?.outcome;
      const target = outcome && (await services.current.find(document.uri, 'blocks'));
      if (!target || !('puzzle' in target)) break;
      const game = await writeGame(services, target, outcome);
      return game === document ? askForHint(panel) : undefined;
    }
    case 'undo':
    case 'redo':
      await edits.run(document, () => runOn(panel, command));
      break;
    case 'save':
      await edits.run(document, () => runOn(panel, 'workbench.action.files.save'));
      break;
    case 'dismissHint':
      play.hints.end(model);
      break;
    case 'showText':
      await goTo(
        document,
        puzzle?.problems[0]?.span ?? puzzle?.givensText.rows[0] ?? { line: 0, start: 0, end: 0 },
      );
      break;
    case 'playCopy':
      if (puzzle) await playCopy(services, document.uri, puzzle);
      break;
    case 'newPuzzle':
      // It asks a question, which must not hold up the moves.
      playNewPuzzle(services, document, panel).catch(passOverFailedSearch);
  }
  return undefined;
}

/** The command starts a hint, or applies one that is on its last page. */
async function askForHint(panel: WebviewPanel): Promise<Notice | undefined> {
  const { stage, message } = await runOn<HintResult>(panel, 'sudoku.hint');
  return stage === 'none' ? { tone: 'info', text: message } : undefined;
}

async function playCopy({ play, games }: Services, source: Uri, puzzle: Puzzle): Promise<void> {
  const { text, title = stemOf(source) } = play.copyToPlay(puzzle);
  const copy = await games.create(text, title);
  await showBoard(copy, ViewColumn.Active);
}

/** The new game takes the old one's place: on the board, and in the text if that is on show. */
async function playNewPuzzle(
  services: Services,
  old: TextDocument,
  panel: WebviewPanel,
): Promise<void> {
  const wish = await askForWish(services.setting.puzzleQuestion());
  const game = wish && (await makeGame(services, wish));
  if (!game) return;
  const { viewColumn } = panel;
  const text = window.visibleTextEditors.find(({ document }) => document === old);
  if (text) await openGame(services, game.uri, text.viewColumn);
  await showBoard(game, viewColumn);
  // Continue Game brings a stored game back. Any other file keeps its tabs.
  if (services.games.holds(old.uri) && !old.isDirty)
    await window.tabGroups.close(tabsOf(old.uri), true);
}
