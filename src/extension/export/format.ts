import { languages, ProgressLocation, window, type Disposable, type TextDocument } from 'vscode';
import type { Refusal, Tasks } from '../../language/service';
import { listOf } from '../../model/words';
import type { Layout } from '../../text/write/layouts';
import { LANGUAGE, toSignal, toTextEdit } from '../host/to-vscode';
import { command } from '../host/commands';
import { offerCopy } from '../games/read-only';
import { stemOf } from '../host/files';
import { showNotice } from '../host/notices';
import type { Services } from '../services';

const DESCRIPTIONS: Record<Layout, string> = {
  compact: '47.9.....',
  spaced: '4 7 . 9 . . . . .',
  ruled: '4 7 . | 9 . . | . . .',
  spaces: 'compact, with a space for a blank',
  csv: '4,7,0,9,0,0,0,0,0',
  line: 'all cells on one line',
};

const LAYOUTS = Object.keys(DESCRIPTIONS) as Layout[];

const CUT_SHORT = 'Formatting took too long, so nothing was changed. Try it on a smaller file.';

export function format(services: Services): Disposable[] {
  const told = new WeakMap<TextDocument, string>();
  /** Formatting on save would repeat a notification for ever, so a repeat goes to the status bar. */
  function sayWhyUnchanged(document: TextDocument, passedOver: Refusal | undefined): void {
    if (!passedOver) return showNotice('There is nothing to tidy.');
    const text = services.language.describeRefusals([passedOver]);
    if (told.get(document) === passedOver.reason) return showNotice(text);
    told.set(document, passedOver.reason);
    void window.showInformationMessage(text);
  }
  return [
    languages.registerDocumentFormattingEditProvider(LANGUAGE, {
      async provideDocumentFormattingEdits(document, _options, token) {
        const text = document.getText();
        const formatted = await inWorker(
          services,
          (tasks) => tasks.formatText(text),
          toSignal(token),
        );
        if (formatted?.edits.length === 0 && formatted.refusals.length === 0)
          sayWhyUnchanged(document, formatted.passedOver);
        return formatted?.edits.map(toTextEdit);
      },
    }),
    command('sudoku.convertLayout', (argument) => convert(services, argument)),
  ];
}

/** @param argument A layout's name from a key binding, or a file from a menu. */
async function convert(services: Services, argument: unknown): Promise<void> {
  const target = await services.current.find(argument);
  if (!('puzzle' in target)) return void window.showWarningMessage(target.message);
  const layout = typeof argument === 'string' ? layoutNamed(argument) : await pickLayout();
  if (!layout) return;
  const { document, puzzle } = target;
  const { lines } = await services.documents.read(document);
  if (puzzle.form === 'foreign' && !services.language.isLink(lines, puzzle)) {
    const text = document.getText();
    const copy = await inWorker(services, (tasks) => tasks.copyText(text, layout));
    const stored = copy?.text && (await services.games.create(copy.text, stemOf(document.uri)));
    if (stored) await window.showTextDocument(stored, { preview: false });
    return;
  }
  await services.edits
    .apply(document, async () => {
      const text = document.getText();
      return (await inWorker(services, (tasks) => tasks.formatText(text, layout)))?.edits ?? [];
    })
    .catch((error: unknown) => offerCopy(services, document, error));
}

/** A large collection takes seconds. Tells the user what had to be left as it is. */
async function inWorker<T extends { readonly refusals: readonly Refusal[] }>(
  { language }: Services,
  task: (tasks: Tasks) => Promise<T>,
  signal?: AbortSignal,
): Promise<T | undefined> {
  const result = await window.withProgress(
    { location: ProgressLocation.Window, title: 'Formatting' },
    () => language.run(task, { signal }),
  );
  if (signal?.aborted) return undefined;
  if (!result) void window.showWarningMessage(CUT_SHORT);
  else if (result.refusals.length > 0)
    void window.showWarningMessage(language.describeRefusals(result.refusals));
  return result;
}

function layoutNamed(name: string): Layout {
  const layout = LAYOUTS.find((known) => known === name);
  if (!layout) throw new Error(`The layout must be ${listOf(LAYOUTS, 'or')}.`);
  return layout;
}

async function pickLayout(): Promise<Layout | undefined> {
  const items = LAYOUTS.map((label) => ({ label, description: DESCRIPTIONS[label] }));
  const placeHolder = 'Select a layout for every puzzle in this file';
  return (await window.showQuickPick(items, { placeHolder }))?.label;
}
