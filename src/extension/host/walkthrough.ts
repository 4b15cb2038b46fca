import { commands } from 'vscode';

/** Ticks a walkthrough step. VS Code's own `onCommand` would tick it even if the command failed. */
export function completeStep(step: 'newPuzzle' | 'check' | 'hint'): void {
  void commands.executeCommand('setContext', `sudoku.walkthrough.${step}`, true);
}
