import { StatusBarAlignment, window, workspace, type Disposable, type TextEditor } from 'vscode';
import type { Verdict } from '../../language/checking/verdict';
import { deferred } from '../host/deferred';
import { LANGUAGE } from '../host/to-vscode';
import type { Services } from '../services';

/** Just left of the editor's own line and column. */
const PRIORITY = 101;

const ICONS: Partial<Record<Verdict, string>> = {
  unreadable: '$(error) ',
  conflict: '$(error) ',
  solved: '$(pass) ',
  unverified: '$(warning) ',
};

/** Shows the puzzle at the cursor, and whether cell typing is on. */
export function statusBar({ language, documents, typing }: Services): Disposable[] {
  const state = window.createStatusBarItem('puzzle', StatusBarAlignment.Right, PRIORITY + 1);
  state.name = 'Sudoku Puzzle';
  state.command = 'sudoku.checkSolution';
  const mode = window.createStatusBarItem('cellTyping', StatusBarAlignment.Right, PRIORITY);
  mode.name = 'Sudoku Cell Typing';
  mode.command = 'sudoku.toggleCellTyping';

  function showState(editor: TextEditor): void {
    const cursor = editor.selection.active;
    const model = documents.get(editor.document);
    const summary = model.summaryAt(cursor.line, cursor.character);
    if (!summary) return state.hide();
    const puzzle = model.puzzleOf(summary);
    const typed = typing.targetIn(editor)?.cell;
    const { verdict, text, detail } = language.statusAt(puzzle, cursor, summary.solutions, typed);
    state.text = `${ICONS[verdict] ?? ''}${text}`;
    state.tooltip = `${detail ?? ''} Click to check the solution.`.trim();
    state.show();
  }

  function showMode({ document }: TextEditor): void {
    const on = typing.isOn(document);
    mode.text = `Cell Typing: ${on ? 'On' : 'Off'}`;
    mode.tooltip = on
      ? 'In a grid, a digit replaces the cell at the cursor. Click to type as in any file.'
      : 'Click to make a digit replace the cell at the cursor.';
    mode.show();
  }

  const update = deferred(() => {
    const editor = window.activeTextEditor;
    if (editor?.document.languageId !== LANGUAGE) return [state, mode].forEach((it) => it.hide());
    showState(editor);
    showMode(editor);
  });
  update.request();
  return [
    state,
    mode,
    update,
    documents.onDidChange(update.request),
    typing.onDidChange(update.request),
    window.onDidChangeActiveTextEditor(update.request),
    window.onDidChangeTextEditorSelection(update.request),
    workspace.onDidOpenTextDocument(update.request),
  ];
}
