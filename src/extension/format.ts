import { commands, languages, window, type Disposable } from 'vscode';
import type { SudokuDocument } from '../language/document';
import { copyInLayout, describeRefusals, formatDocument, type Refusal } from '../language/format';
import { listOf } from '../model/words';
import type { Puzzle } from '../text/puzzle';
import type { TextEdit } from '../text/write/edits';
import { LAYOUTS, type Layout } from '../text/write/layouts';
import { LANGUAGE, toTextEdit } from './convert';
import { openUntitled } from './navigation';
import { warnIfUnwritable } from './notices';
import type { Services } from './services';

const DESCRIPTIONS: Record<Layout, string> = {
  compact: '47.9.....',
  spaced: '4 7 . 9 . . . . .',
  ruled: '4 7 . | 9 . . | . . .',
  spaces: 'compact, with a space for a blank',
  csv: '4,7,0,9,0,0,0,0,0',
  line: 'all 81 cells on one line',
};

export function format(services: Services): Disposable[] {
  return [
    languages.registerDocumentFormattingEditProvider(LANGUAGE, {
      async provideDocumentFormattingEdits(document) {
        const model = await services.documents.read(document);
        const { edits, refusals } = formatDocument(model.lines, puzzlesOf(model));
        report(refusals);
        return edits.map(toTextEdit);
      },
    }),
    commands.registerCommand('sudoku.convertLayout', (argument?: unknown) =>
      convert(services, argument),
    ),
  ];
}

/** @param argument A layout's name from a key binding, or a file from a menu. */
async function convert({ current, documents, edits }: Services, argument: unknown): Promise<void> {
  const target = await current.find(argument);
  if (!('puzzle' in target)) return void window.showWarningMessage(target.message);
  const layout = typeof argument === 'string' ? layoutNamed(argument) : await pickLayout();
  if (!layout) return;
  if (target.puzzle.form === 'foreign') {
    const copy = copyInLayout(puzzlesOf(await documents.read(target.document)), layout);
    if (copy.text !== '') await openUntitled(copy.text);
    return report(copy.refusals);
  }
  let refusals: readonly Refusal[] = [];
  try {
    await edits.apply(target.document, (model): TextEdit[] => {
      const formatted = formatDocument(model.lines, puzzlesOf(model), layout);
      refusals = formatted.refusals;
      return formatted.edits;
    });
    report(refusals);
  } catch (error) {
    warnIfUnwritable(error);
  }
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

function puzzlesOf(model: SudokuDocument): Puzzle[] {
  return model.summaries.map((summary) => model.puzzleOf(summary));
}

function report(refusals: readonly Refusal[]): void {
  if (refusals.length > 0) void window.showWarningMessage(describeRefusals(refusals));
}
