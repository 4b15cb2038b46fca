import {
  commands,
  Disposable,
  EventEmitter,
  Selection,
  window,
  workspace,
  type TextDocument,
  type TextEditor,
} from 'vscode';
import type { LanguageService } from '../../language/service';
import { playedText, type Puzzle } from '../../text/puzzle';
import { LANGUAGE, toRange } from '../host/to-vscode';
import type { Documents } from '../host/documents';

/** The key bindings ask for this, so that elsewhere a key never makes the trip to us and back. */
const IN_GRID = 'sudoku.typingInGrid';

export interface TypingTarget {
  readonly puzzle: Puzzle;
  readonly cell: number;
}

/** Knows in which documents cell typing is on, and which cell the next key goes to. */
export class TypingMode {
  private readonly active = new Set<TextDocument>();
  /** The unwritten cells at the end of a short row share one place, so the cursor cannot tell. */
  private readonly lastMove = new WeakMap<TextEditor, number>();
  private inGrid = false;
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly subscriptions: Disposable;

  constructor(
    private readonly language: LanguageService,
    private readonly documents: Documents,
  ) {
    const follow = (): void => {
      if (this.inGrid !== this.isInGrid()) void this.publish();
    };
    this.subscriptions = Disposable.from(
      this.changed,
      window.onDidChangeActiveTextEditor(follow),
      window.onDidChangeTextEditorSelection(follow),
      documents.onDidChange(follow),
      workspace.onDidCloseTextDocument((document) => this.active.delete(document)),
    );
  }

  isOn(document: TextDocument): boolean {
    return this.active.has(document) && document.languageId === LANGUAGE;
  }

  /** Resolves once the keys obey. */
  async set(document: TextDocument, on: boolean): Promise<void> {
    if (on) this.active.add(document);
    else this.active.delete(document);
    await this.publish();
    this.changed.fire();
  }

  /** Undefined where keys type as usual. */
  targetIn(editor: TextEditor): TypingTarget | undefined {
    const { document, selection, selections } = editor;
    if (!this.isOn(document) || !selection.isEmpty || selections.length > 1) return undefined;
    return this.targetAtCursor(editor);
  }

  /** Resolves once the editor has moved, so that no late report of an earlier move can follow. */
  async moveTo(editor: TextEditor, { puzzle, cell }: TypingTarget): Promise<void> {
    const span = playedText(puzzle).spanOf(cell);
    if (!span) return;
    const range = toRange(span);
    this.lastMove.set(editor, cell);
    editor.selection = new Selection(range.start, range.start);
    editor.revealRange(range);
    await this.publish();
    if (span.padding !== undefined) this.changed.fire();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private targetAtCursor(editor: TextEditor): TypingTarget | undefined {
    const cursor = editor.selection.active;
    const model = this.documents.get(editor.document);
    const puzzle = model.puzzleAt(cursor.line, cursor.character);
    const cell = puzzle && this.language.typingCell(model.lines, puzzle, cursor);
    if (!puzzle || cell === undefined) return undefined;
    const last = this.lastMove.get(editor) ?? cell;
    const span = playedText(puzzle).spanOf(last);
    return { puzzle, cell: span && toRange(span).start.isEqual(cursor) ? last : cell };
  }

  private isInGrid(): boolean {
    const editor = window.activeTextEditor;
    return !!editor && this.isOn(editor.document) && !!this.targetAtCursor(editor);
  }

  private async publish(): Promise<void> {
    this.inGrid = this.isInGrid();
    await commands.executeCommand('setContext', IN_GRID, this.inGrid);
  }
}
