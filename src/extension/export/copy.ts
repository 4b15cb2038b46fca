import { commands, env, window, type Disposable } from 'vscode';
import { toLine } from '../../model/digits';
import { startOf, type Position } from '../../model/position';
import { plainRules, rulesKey } from '../../model/rules';
import { linkOf } from '../../text/write/link';
import type { Target } from '../host/current-puzzle';
import { showNotice, warnIfUnwritable } from '../host/notices';
import type { Services } from '../services';

export function copyCommands(services: Services): Disposable[] {
  return [
    commands.registerCommand('sudoku.copyAsOneLine', (resource) => copyLine(services, resource)),
    commands.registerCommand('sudoku.copyAsLink', (resource) =>
      copyLink(services, resource).catch(warnIfUnwritable),
    ),
  ];
}

async function copyLine(services: Services, resource: unknown): Promise<void> {
  const target = await services.current.findReadable(resource);
  if (!target) return;
  const { position, what } = partToCopy(services, target);
  await env.clipboard.writeText(toLine(position.grid));
  const { rules } = position;
  const copied = `Copied ${what} as one line.`;
  if (rulesKey(rules) === rulesKey(plainRules(rules.shape.size))) return showNotice(copied);
  void window.showWarningMessage(`${copied} It cannot hold the rules; Copy as Link keeps them.`);
}

async function copyLink(services: Services, resource: unknown): Promise<void> {
  const target = await services.current.findReadable(resource);
  if (!target) return;
  const { position, what } = partToCopy(services, target);
  await env.clipboard.writeText(linkOf(position, target.puzzle.title));
  showNotice(`Copied ${what} as a SudokuPad link.`);
}

/** The givens or, with the cursor in a game's state, the game as it stands. */
function partToCopy(
  { language }: Services,
  { puzzle, line, character = 0 }: Target,
): { position: Position; what: string } {
  const { position, stateText } = puzzle;
  if (stateText && language.cellAtCursor(puzzle, { line, character })?.grid === stateText)
    return { position, what: 'the givens and the entries' };
  return {
    position: startOf(position.givens, position.rules, position.symbols),
    what: 'the givens',
  };
}
