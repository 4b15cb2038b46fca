import { commands, type TextDocument, type ViewColumn } from 'vscode';

export const VIEW_TYPE = 'sudoku.board';

/** Opens a new board. */
export async function showBoard({ uri }: TextDocument, viewColumn?: ViewColumn): Promise<void> {
  await commands.executeCommand('vscode.openWith', uri, VIEW_TYPE, { viewColumn, preview: false });
}
