import { languages, ProgressLocation, window, type Disposable, type TextDocument } from 'vscode';
import type { Formatting } from '../../language/service';
import { listOf } from '../../model/words';
import type { Layout } from '../../text/write/layouts';
import { offerCopy } from '../games/read-only';
import { command } from '../host/commands';
import { stemOf } from '../host/files';
import { showNotice } from '../host/notices';
import { LANGUAGE, toSignal, toTextEdit } from '../host/to-vscode';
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

export function format(services: Services): Disposable[] {
  const told = new WeakMap<TextDocument, string>();
  /** Formatting on save would repeat a notification for ever, so a repeat goes to the status bar. */
  function sayWhyUnchanged(document: TextDocument, note: string | undefined): void {
    if (!note || told.get(document) === note)
      return showNotice(note ?? 'There is nothing to tidy.');
    told.set(document, note);
    void window.showInformationMessage(note);
  }

  return [
    languages.registerDocumentFormattingEditProvider(LANGUAGE, {
      async provideDocumentFormattingEdits(document, _options, token) {
        const { edits, warning, note } = await watched(
          services.language.tidy(document.getText(), toSignal(token)),
        );
        if (edits.length === 0 && !warning && !token.isCancellationRequested)
          sayWhyUnchanged(document, note);
        return edits.map(toTextEdit);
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
  let copy: string | undefined;
  await services.edits
    .apply(document, async () => {
      const done = await watched(services.language.convert(document.getText(), puzzle, layout));
      copy = done.copy;
      return done.edits;
    })
    .catch((error: unknown) => offerCopy(services, document, error));
  const stored = copy && (await services.games.create(copy, stemOf(document.uri)));
  if (stored) await window.showTextDocument(stored, { preview: false });
}

/** A large collection takes seconds. Tells the user what had to be left as it is. */
async function watched(work: Promise<Formatting>): Promise<Formatting> {
  const done = await window.withProgress(
    { location: ProgressLocation.Window, title: 'Formatting' },
    () => work,
  );
  if (done.warning) void window.showWarningMessage(done.warning);
  return done;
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
