import { workspace, type TextDocument } from 'vscode';

/** The switches that package.json declares under `sudoku.`, where their defaults are too. */
export type Setting = 'diagnostics.solutions' | 'diagnostics.mistakes' | 'hover.enabled';

export function isOn(setting: Setting, document: TextDocument): boolean {
  return workspace.getConfiguration('sudoku', document).get(setting) === true;
}
