import * as vscode from 'vscode';
import type { Span } from '../../text/problem';
import { playedText, type Puzzle } from '../../text/puzzle';
import { LANGUAGE, toRange } from '../host/to-vscode';
import { deferred } from '../host/deferred';
import type { Services } from '../services';

/** Lines beyond the view that are drawn too, so that a little scrolling shows no bare grid. */
const MARGIN = 40;

/** Draws on the puzzles in view: entries, broken houses, the cursor's digit and the typing cell. */
export function highlights({ language, documents, typing }: Services): vscode.Disposable[] {
  const styles = createStyles();
  const drawn = new WeakMap<vscode.TextEditor, readonly Puzzle[]>();

  function draw(editor: vscode.TextEditor, style: keyof typeof styles, spans: Span[]): void {
    editor.setDecorations(styles[style], spans.map(toRange));
  }

  function drawGrids(editor: vscode.TextEditor): void {
    const model = documents.get(editor.document);
    const inView = editor.visibleRanges.flatMap(({ start, end }) =>
      language.markedPuzzles(model, start.line - MARGIN, end.line + MARGIN),
    );
    const puzzles = [...new Set(inView)];
    // A search through a collection reports often, and changes none of this.
    const before = drawn.get(editor);
    if (before?.length === puzzles.length && puzzles.every((one, at) => one === before[at])) return;
    drawn.set(editor, puzzles);
    const spans = puzzles.map((puzzle) => language.gridSpans(puzzle));
    draw(
      editor,
      'entry',
      spans.flatMap(({ entries }) => entries),
    );
    draw(
      editor,
      'brokenHouse',
      spans.flatMap(({ broken }) => broken),
    );
  }

  function drawCursor(editor: vscode.TextEditor): void {
    const { active, isEmpty } = editor.selection;
    const puzzle = documents.get(editor.document).puzzleAt(active.line, active.character);
    draw(editor, 'sameDigit', puzzle && isEmpty ? language.cursorSpans(puzzle, active) : []);
    const target = typing.targetIn(editor);
    const span = target && playedText(target.puzzle).spanOf(target.cell);
    draw(editor, 'typingCell', span ? [span] : []);
  }

  const grids = deferred(() => sudokuEditors().forEach(drawGrids));
  const cursors = deferred(() => sudokuEditors().forEach(drawCursor));
  const drawAll = (): void => [grids, cursors].forEach((task) => task.request());
  // A change of language closes the document and opens it again, in the same editor.
  const erase = (document: vscode.TextDocument): void => {
    for (const editor of vscode.window.visibleTextEditors.filter((it) => it.document === document))
      for (const style of Object.values(styles)) editor.setDecorations(style, []);
  };
  drawAll();
  return [
    grids,
    cursors,
    ...Object.values(styles),
    documents.onDidChange(drawAll),
    typing.onDidChange(cursors.request),
    vscode.window.onDidChangeVisibleTextEditors(drawAll),
    vscode.window.onDidChangeTextEditorVisibleRanges(grids.request),
    vscode.window.onDidChangeTextEditorSelection(cursors.request),
    vscode.workspace.onDidOpenTextDocument(drawAll),
    vscode.workspace.onDidCloseTextDocument(erase),
  ];
}

function sudokuEditors(): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter(
    ({ document }) => document.languageId === LANGUAGE,
  );
}

function createStyles(): Record<
  'entry' | 'brokenHouse' | 'sameDigit' | 'typingCell',
  vscode.TextEditorDecorationType
> {
  const colour = (name: string): vscode.ThemeColor => new vscode.ThemeColor(`sudoku.${name}`);
  const style = (options: vscode.DecorationRenderOptions): vscode.TextEditorDecorationType =>
    vscode.window.createTextEditorDecorationType({
      ...options,
      rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    });
  return {
    entry: style({ color: colour('entryForeground'), fontStyle: 'italic' }),
    brokenHouse: style({ backgroundColor: colour('brokenHouseBackground') }),
    sameDigit: style({
      backgroundColor: colour('sameDigitBackground'),
      border: '1px dotted',
      borderColor: colour('sameDigitBorder'),
    }),
    typingCell: style({ border: '1px solid', borderColor: colour('typingCellBorder') }),
  };
}
