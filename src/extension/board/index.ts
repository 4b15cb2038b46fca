import { commands, TabInputCustom, ViewColumn, window } from 'vscode';
import type { CustomTextEditorProvider, Disposable } from 'vscode';
import { UntitledTexts } from '../games/untitled';
import type { Services } from '../services';
import { Board } from './board';
import { BoardMemory } from './memory';
import { showBoard, VIEW_TYPE } from './show';

export function board(services: Services): Disposable[] {
  const boards = new Set<Board>();
  const untitled = new UntitledTexts(services.games);
  const memory = new BoardMemory(services.context);
  const offerBoards = (): void => {
    const provider: CustomTextEditorProvider = {
      resolveCustomTextEditor(document, panel) {
        if (document.isUntitled)
          return void untitled.store(document, (stored) => showBoard(stored, panel.viewColumn));
        const opened = new Board(services, memory, document, panel);
        boards.add(opened);
        panel.onDidDispose(() => boards.delete(opened));
      },
    };
    const options = { supportsMultipleEditorsPerDocument: true };
    const registered = window.registerCustomEditorProvider(VIEW_TYPE, provider, options);
    services.context.subscriptions.push(registered);
  };
  const opening = window.tabGroups.activeTabGroup.activeTab?.input;
  const isOurs = opening instanceof TabInputCustom && opening.viewType === VIEW_TYPE;
  if (isOurs && opening.uri.scheme === 'untitled')
    void untitled.rescue(VIEW_TYPE).finally(offerBoards).then(showBoard);
  else offerBoards();
  return [
    untitled,
    commands.registerCommand('sudoku.openBoard', (resource?: unknown) =>
      openBoard(services, untitled, boards, resource),
    ),
  ];
}

/** Shows the current puzzle on the file's board, which opens beside the text if it has none. */
async function openBoard(
  { current }: Services,
  untitled: UntitledTexts,
  boards: ReadonlySet<Board>,
  resource: unknown,
): Promise<void> {
  const found = await current.find(resource);
  if (!('puzzle' in found)) return void window.showWarningMessage(found.message);
  const index = found.model.summaries.indexOf(found.summary);
  const document = found.document.isUntitled
    ? await untitled.store(found.document, (stored) =>
        window.showTextDocument(stored, { preview: false }),
      )
    : found.document;
  const address = document.uri.toString();
  const boardOfFile = (): Board | undefined =>
    [...boards].find(({ document }) => document.uri.toString() === address);
  const open = boardOfFile();
  if (open) open.panel.reveal();
  else await showBoard(document, ViewColumn.Beside);
  boardOfFile()?.turnTo(index);
}
