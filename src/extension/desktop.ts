import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import envPaths from 'env-paths';
import { homedir } from 'node:os';
import { Uri, type ExtensionContext } from 'vscode';
import type { WorkerHandle } from '../worker/client';
import { activateWith } from './activate';

export function activate(context: ExtensionContext): ReturnType<typeof activateWith> {
  const data = envPaths('sudoku-analyzer', { suffix: '' }).data;
  const folders = { home: Uri.file(homedir()), data: Uri.file(data) };
  const startWorker = async (): Promise<WorkerHandle> => {
    const { Worker } = await import('node:worker_threads');
    const worker = new Worker(context.asAbsolutePath('dist/worker.js'));
    return {
      endpoint: nodeEndpoint(worker),
      died: new Promise((resolve) => worker.on('error', resolve).on('exit', resolve)),
      terminate: () => void worker.terminate(),
    };
  };
  return activateWith(context, startWorker, folders);
}
