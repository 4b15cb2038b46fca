import { Uri, window } from 'vscode';
import { mayHaveBlocks } from '../markdown/blocks';
import type { NoTarget, Target } from './current-puzzle';
import type { Documents } from './documents';
import { LANGUAGE } from './to-vscode';

/** Where else a command finds a puzzle: in Markdown blocks, or also in the selection of any file. */
export type Extent = 'blocks' | 'selection';

/** Undefined unless the focus is in Markdown with blocks, or on a selection in another kind of file. */
export async function findEmbedded(
  documents: Documents,
  resource: unknown,
  reach: Extent,
): Promise<Target | NoTarget | undefined> {
  const editor = window.activeTextEditor;
  if (!editor || editor.document.languageId === LANGUAGE) return undefined;
  const { document, selection } = editor;
  if (resource instanceof Uri && resource.toString() !== document.uri.toString()) return undefined;
  const blocks = mayHaveBlocks(document) ? await documents.read(document) : undefined;
  const { line, character } = selection.start;
  const isSelected = reach === 'selection' && !selection.isEmpty && !blocks?.summaryAt(line);
  const model = isSelected ? await documents.readSelection(document, selection) : blocks;
  if (!model) return undefined;
  const summary = isSelected ? model.summaries.at(0) : model.summaryAt(line, character);
  if (summary)
    return { document, line, character, editor, model, summary, puzzle: model.puzzleOf(summary) };
  return isSelected
    ? { verdict: 'unreadable', message: 'No Sudoku grid found in the selection.' }
    : {
        verdict: 'no-file',
        message: 'Put the cursor in a sudoku block that holds a grid and does not say "nocheck".',
      };
}
