import { commands, type Disposable } from 'vscode';
import { blankGrid } from '../../model/digits';
import { startOf } from '../../model/position';
import { positionText } from '../../text/write/new-text';
import type { Services } from '../services';
import { openNewGame } from './open-game';

export function newEmptyGrid(services: Services): Disposable[] {
  return [
    commands.registerCommand('sudoku.newEmptyGrid', async () => {
      await openNewGame(services, positionText(startOf(blankGrid(9)), 'ruled'), 'Grid');
    }),
  ];
}
