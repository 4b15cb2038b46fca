import { commands } from 'vscode';

/** Ticks a step. Left to itself, the walkthrough would tick a command that failed as well. */
export function completeStep(step: 'newPuzzle' | 'check' | 'hint'): void {
  void commands.executeCommand('setContext', `sudoku.walkthrough.${step}`, true);
}
