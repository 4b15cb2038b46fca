import { commands, env, window, type Disposable } from 'vscode';
import { showNotice, warnIfUnwritable } from '../host/notices';
import type { Services } from '../services';

export function copyCommands(services: Services): Disposable[] {
  return [
    commands.registerCommand('sudoku.copyAsOneLine', (resource) =>
      copy(services, 'copyAsLine', resource),
    ),
    commands.registerCommand('sudoku.copyAsLink', (resource) =>
      copy(services, 'copyAsLink', resource).catch(warnIfUnwritable),
    ),
  ];
}

async function copy(
  { current, language }: Services,
  form: 'copyAsLine' | 'copyAsLink',
  resource: unknown,
): Promise<void> {
  const target = await current.findReadable(resource);
  if (!target) return;
  const { puzzle, line, character = 0 } = target;
  const { text, message, losesRules } = language[form](puzzle, { line, character });
  await env.clipboard.writeText(text);
  if (losesRules) void window.showWarningMessage(message);
  else showNotice(message);
}
