import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import type { ExtensionContext } from 'vscode';
import { activateWith } from './activate';

export function activate(context: ExtensionContext): ReturnType<typeof activateWith> {
  return activateWith(context, async () => {
    const { Worker } = await import('node:worker_threads');
    const worker = new Worker(context.asAbsolutePath('dist/worker.js'));
    return {
      endpoint: nodeEndpoint(worker),
      died: new Promise((resolve) => worker.on('error', resolve).on('exit', resolve)),
      terminate: () => void worker.terminate(),
    };
  });
}
