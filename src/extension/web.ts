import { Uri, workspace, type ExtensionContext } from 'vscode';
import { activateWith } from './activate';

export function activate(context: ExtensionContext): ReturnType<typeof activateWith> {
  return activateWith(context, async () => {
    // The web host refuses a worker from the address of an extension that is installed remotely.
    const script = await workspace.fs.readFile(
      Uri.joinPath(context.extensionUri, 'dist/worker-web.js'),
    );
    const address = URL.createObjectURL(
      new Blob([new Uint8Array(script)], { type: 'text/javascript' }),
    );
    const worker = new Worker(address);
    return {
      endpoint: worker,
      died: new Promise((resolve) => worker.addEventListener('error', resolve)),
      terminate: () => {
        worker.terminate();
        URL.revokeObjectURL(address);
      },
    };
  });
}
