import { commands, ProgressLocation, Uri, window, workspace } from 'vscode';
import type { Command, Disposable } from 'vscode';
import { capitalised } from '../../model/words';
import type { Topic } from '../../play/service';
import { command } from '../host/commands';
import { cancellable } from '../host/progress';
import { toSignal } from '../host/to-vscode';
import type { Services } from '../services';

const SCHEME = 'sudoku-explanation';
const PREVIEW = 'markdown.showPreviewToSide';

export function explainSolution(services: Services): Disposable[] {
  return [
    command('sudoku.explainSolution', (resource) => open(services, resource)),
    workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: (uri, token) =>
        window.withProgress({ location: ProgressLocation.Window, title: 'Solving' }, () =>
          services.play.explain(JSON.parse(uri.query) as Topic, toSignal(token)),
        ),
    }),
  ];
}

/** The address holds the topic, so nothing needs saving and the preview survives a restart. */
function addressOf(topic: Topic): Uri {
  const path = `/${capitalised(topic.kind)}.md`;
  return Uri.from({ scheme: SCHEME, path, query: JSON.stringify(topic) });
}

/** What a code lens runs to show an explanation. */
export function previewCommand(title: string, topic: Topic): Command {
  return { title, tooltip: 'Explain Solution', command: PREVIEW, arguments: [addressOf(topic)] };
}

export async function showExplanation(topic: Topic): Promise<Uri> {
  const address = addressOf(topic);
  await workspace.openTextDocument(address);
  await commands.executeCommand(PREVIEW, address);
  return address;
}

/** Returns the address of the Markdown document, if there is a path to explain. */
async function open(services: Services, resource: unknown): Promise<Uri | undefined> {
  const target = await services.current.findReadable(resource);
  if (!target) return undefined;
  const { position, title } = target.puzzle;
  const obstacle = await cancellable('Solving', (signal) =>
    services.play.whyNoPath(position, signal),
  );
  if (!obstacle) return showExplanation({ kind: 'solution', position, title });
  return void window.showWarningMessage(obstacle);
}
