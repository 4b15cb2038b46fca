/** What the board's buttons do. */
import {
  commands,
  ViewColumn,
  workspace,
  type TextDocument,
  type Uri,
  type WebviewPanel,
} from 'vscode';
import type { Command, Notice } from '../../board/protocol';
import type { CheckResult } from '../../language/service';
import type { Puzzle } from '../../text/puzzle';
import { gameText } from '../../text/write/position';
import type { HintResult } from '../hints/command';
import { goTo, openUntitled } from '../host/navigation';
import type { Services } from '../services';
import { showBoard } from './show';
import { runOn } from './workbench';

interface Subject {
  readonly document: TextDocument;
  readonly panel: WebviewPanel;
  readonly puzzle?: Puzzle;
}

const TONES: Partial<Record<CheckResult['verdict'], Notice['tone']>> = {
  solved: 'success',
  incomplete: 'info',
  'dead-end': 'warning',
};

/** Resolves to what the board should tell the player, if anything. */
export async function runCommand(
  command: Exclude<Command, 'previous' | 'next'>,
  { language, documents, edits }: Services,
  { document, panel, puzzle }: Subject,
): Promise<Notice | undefined> {
  switch (command) {
    case 'check': {
      const { verdict, message } = await runOn<CheckResult>(panel, 'sudoku.checkSolution');
      return { tone: TONES[verdict] ?? 'error', text: message };
    }
    case 'hint': {
      const { stage, message } = await runOn<HintResult>(panel, 'sudoku.hint');
      return stage === 'none' ? { tone: 'info', text: message } : undefined;
    }
    case 'undo':
      await edits.run(document, () => undo(document, panel));
      break;
    case 'redo':
      await edits.run(document, () => runOn(panel, command));
      break;
    case 'save':
      await edits.run(document, () => runOn(panel, 'workbench.action.files.save'));
      break;
    case 'dismissHint':
      language.hints.end(documents.get(document));
      break;
    case 'showText':
      await goTo(
        document,
        puzzle?.problems[0]?.span ?? puzzle?.givensText.rows[0] ?? { line: 0, start: 0, end: 0 },
      );
      break;
    case 'playCopy':
      if (puzzle) await playCopy(puzzle);
      break;
    case 'newPuzzle':
      // It asks a question, which must not hold up the moves.
      void playNewPuzzle();
  }
  return undefined;
}

/** The step that put an untitled document's text back is none of the player's; see `showBoard`. */
async function undo(document: TextDocument, panel: WebviewPanel): Promise<void> {
  const isEmpty = (): boolean => document.isUntitled && document.getText() === '';
  const wasEmpty = isEmpty();
  await runOn(panel, 'undo');
  if (isEmpty() && !wasEmpty) await runOn(panel, 'redo');
}

async function playCopy({ position, title }: Puzzle): Promise<void> {
  const { document } = await openUntitled(gameText(position, title));
  await showBoard(document, ViewColumn.Active);
}

async function playNewPuzzle(): Promise<void> {
  const uri = await commands.executeCommand<Uri | undefined>('sudoku.newPuzzle');
  if (uri) await showBoard(await workspace.openTextDocument(uri), ViewColumn.Active);
}
