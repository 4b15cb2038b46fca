import envPaths from 'env-paths';
import { homedir } from 'node:os';
import { Uri, type ExtensionContext } from 'vscode';
import { startWorker } from '../worker/start-desktop';
import { activateWith } from './activate';

export function activate(context: ExtensionContext): ReturnType<typeof activateWith> {
  const data = envPaths('sudoku-analyzer', { suffix: '' }).data;
  const folders = { home: Uri.file(homedir()), data: Uri.file(data) };
  const bundle = context.asAbsolutePath('dist/worker.js');
  return activateWith(context, () => startWorker(bundle), folders);
}
