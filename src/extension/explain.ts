import { commands, ProgressLocation, Uri, window, workspace } from 'vscode';
import type { Command, Disposable } from 'vscode';
import type { Topic } from '../language/features/explanation';
import { CUT_SHORT, describeAmbiguity, describeNoSolution } from '../language/checking/findings';
import { countEmpty, type Digits } from '../model/digits';
import { capitalised } from '../model/words';
import { toSignal } from './to-vscode';
import type { Services } from './services';

const SCHEME = 'sudoku-explanation';
const PREVIEW = 'markdown.showPreviewToSide';

export function explainSolution(services: Services): Disposable[] {
  return [
    commands.registerCommand('sudoku.explainSolution', (resource?: unknown) =>
      open(services, resource),
    ),
    workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: (uri, token) =>
        window.withProgress({ location: ProgressLocation.Window, title: 'Solving' }, async () => {
          const topic = JSON.parse(uri.query) as Topic;
          const signal = toSignal(token);
          const text = await services.worker.run((tasks) => tasks.explain(topic), { signal });
          return text ?? CUT_SHORT;
        }),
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
  const obstacle = await whyNoPath(services, position.givens);
  if (!obstacle) return showExplanation({ kind: 'solution', position, title });
  void window.showWarningMessage(`There is nothing to explain. ${obstacle}`);
  return undefined;
}

async function whyNoPath({ worker }: Services, givens: Digits): Promise<string | undefined> {
  const found = await worker.run((tasks) => tasks.solve(givens));
  if (!found) return CUT_SHORT;
  if (found.count === 0) return describeNoSolution(givens);
  if (found.count === 2) return describeAmbiguity(found.differs);
  return countEmpty(givens) === 0 ? 'Every cell is given.' : undefined;
}
