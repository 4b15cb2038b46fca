import { commands, ViewColumn, window, type Disposable } from 'vscode';
import type { Services } from '../services';
import { Board } from './board';
import { showBoard, VIEW_TYPE } from './show';

export function board(services: Services): Disposable[] {
  const boards = new Set<Board>();
  return [
    window.registerCustomEditorProvider(
      VIEW_TYPE,
      {
        resolveCustomTextEditor(document, panel) {
          const opened = new Board(services, document, panel);
          boards.add(opened);
          panel.onDidDispose(() => boards.delete(opened));
        },
      },
      { supportsMultipleEditorsPerDocument: true },
    ),
    commands.registerCommand('sudoku.openBoard', (resource?: unknown) =>
      openBoard(services, boards, resource),
    ),
  ];
}

/** Shows the current puzzle on the file's board, which opens beside the text if it has none. */
async function openBoard(
  { current }: Services,
  boards: ReadonlySet<Board>,
  resource: unknown,
): Promise<void> {
  const found = await current.find(resource);
  if (!('puzzle' in found)) return void window.showWarningMessage(found.message);
  const index = found.model.summaries.indexOf(found.summary);
  const address = found.document.uri.toString();
  const boardOfFile = (): Board | undefined =>
    [...boards].find(({ document }) => document.uri.toString() === address);
  const open = boardOfFile();
  if (open) open.panel.reveal();
  else await showBoard(found.document, ViewColumn.Beside);
  boardOfFile()?.turnTo(index);
}
