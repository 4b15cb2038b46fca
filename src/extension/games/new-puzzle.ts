import { ProgressLocation, window, type Disposable, type Uri } from 'vscode';
import { LEVELS, type Level } from '../../logic/scale';
import { startOf } from '../../model/position';
import { capitalised, listOf } from '../../model/words';
import { gameText } from '../../text/write/new-text';
import { command } from '../host/commands';
import type { Services } from '../services';
import { openNewGame } from './open-game';

const WHAT_IT_TAKES: Record<Level, string> = {
  easy: 'Scanning the boxes is enough',
  medium: 'Singles in rows, columns and cells',
  hard: 'Pencil marks: pairs, fish and wings',
  diabolical: 'Long patterns and chains',
};

export function newPuzzle(services: Services): Disposable[] {
  return [
    command('sudoku.newPuzzle', async (name) => {
      const level = typeof name === 'string' ? levelNamed(name) : await askForLevel();
      return level && open(services, level);
    }),
  ];
}

function levelNamed(name: string): Level | undefined {
  const level = LEVELS.find((each) => each === name);
  if (!level) void window.showWarningMessage(`The level must be ${listOf(LEVELS, 'or')}.`);
  return level;
}

async function askForLevel(): Promise<Level | undefined> {
  const items = LEVELS.map((level) => ({
    level,
    label: capitalised(level),
    description: WHAT_IT_TAKES[level],
  }));
  return (await window.showQuickPick(items, { placeHolder: 'How hard a puzzle?' }))?.level;
}

/** Returns the address of the new game. */
async function open(services: Services, level: Level): Promise<Uri | undefined> {
  const seed = `${Date.now()} ${Math.random()}`;
  const givens = await window.withProgress(
    { location: ProgressLocation.Window, title: 'Making a puzzle' },
    () => services.language.run((tasks) => tasks.generate(seed, level)),
  );
  if (!givens) {
    void window.showWarningMessage('The search for a puzzle was cut short. Try again.');
    return undefined;
  }
  const title = `${capitalised(level)} puzzle`;
  return (await openNewGame(services, gameText(startOf(givens), title, 'ruled'), title)).uri;
}
