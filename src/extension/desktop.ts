import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import type { ExtensionContext } from 'vscode';
import { activateWith } from './activate';

export function activate(context: ExtensionContext): ReturnType<typeof activateWith> {
  return activateWith(context, () => {
    const worker = new Worker(context.asAbsolutePath('dist/worker.js'));
    return Promise.resolve({
      endpoint: nodeEndpoint(worker),
      died: new Promise((resolve) => worker.on('error', resolve).on('exit', resolve)),
      terminate: () => void worker.terminate(),
    });
  });
}
