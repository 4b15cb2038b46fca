import {
  commands,
  Disposable,
  EventEmitter,
  Selection,
  TextEditorSelectionChangeKind,
  window,
  workspace,
} from 'vscode';
import type { TextDocument, TextEditor, Uri } from 'vscode';
import type { Caret, Keystroke, PlayService } from '../../play/service';
import { playedText, type CellSpan, type Puzzle } from '../../text/puzzle';
import { deferred } from '../host/deferred';
import type { Documents } from '../host/documents';
import { toRange } from '../host/to-vscode';
import type { TypingChoices } from './choices';

export interface TypingTarget extends Caret {
  readonly puzzle: Puzzle;
}

/** Knows where cell typing is on and where the next key goes, and tells the key bindings. */
export class TypingMode {
  /** What the cursor alone cannot show: the cell just typed, or a cell past a short row's end. */
  private readonly left = new WeakMap<TextEditor, { caret: Caret; version: number }>();
  private isActive = false;
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly subscriptions: Disposable;

  constructor(
    private readonly play: PlayService,
    private readonly documents: Documents,
    private readonly choices: TypingChoices,
  ) {
    const follow = (): void => void this.publish();
    // Whatever activated the extension need not wait for the active file to be read.
    const start = deferred(follow);
    this.subscriptions = Disposable.from(
      start,
      this.changed,
      choices,
      window.onDidChangeActiveTextEditor(follow),
      window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        if (kind === TextEditorSelectionChangeKind.Mouse) this.leave(textEditor);
      }),
      workspace.onDidOpenTextDocument(follow),
    );
    start.request();
  }

  isOn(document: TextDocument): boolean {
    return this.choices.isOn(document);
  }

  /** Resolves once the key bindings follow the new mode. */
  async set(document: TextDocument, on: boolean): Promise<void> {
    this.choices.set(document, on);
    await this.publish(true);
    this.changed.fire();
  }

  /** For a file that is about to be opened. */
  remember(uri: Uri, on: boolean): Promise<void> {
    return this.choices.remember(uri, on);
  }

  /** Undefined where keys type as usual. */
  targetIn(editor: TextEditor): TypingTarget | undefined {
    const { selection, selections } = editor;
    return selection.isEmpty && selections.length === 1 ? this.targetAtCursor(editor) : undefined;
  }

  /**
   * Whether we handle the active editor's keys. Also true in comments, to keep all keys in order.
   */
  get takesKeys(): boolean {
    return this.isActive;
  }

  /** Resolves once the editor has moved, so that no late report of an earlier move can follow. */
  async moveTo(editor: TextEditor, puzzle: Puzzle, caret: Keystroke['caret']): Promise<void> {
    const span: CellSpan | undefined =
      'cell' in caret
        ? playedText(puzzle).spanOf(caret.cell)
        : { line: caret.line, start: caret.character, end: caret.character };
    if (!span) return;
    const range = toRange(span);
    if ('cell' in caret) this.left.set(editor, { caret, version: editor.document.version });
    else this.leave(editor);
    editor.selection = new Selection(range.start, range.start);
    editor.revealRange(range);
    await this.publish(true);
    if (span.padding !== undefined) this.changed.fire();
  }

  /** The cursor has been moved by other means than cell typing. */
  leave(editor: TextEditor): void {
    this.left.delete(editor);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private targetAtCursor(editor: TextEditor): TypingTarget | undefined {
    const { document, selection } = editor;
    if (!this.isOn(document)) return undefined;
    const { line, character } = selection.active;
    const puzzle = this.documents.get(document).puzzleAt(line, character);
    const left = this.left.get(editor);
    const standing = left?.version === document.version ? left.caret : undefined;
    const caret = puzzle && this.play.caretAt(puzzle, selection.active, standing);
    return caret && { ...caret, puzzle };
  }

  /**
   * Sets the context key that our key bindings test, so that other editors' keys are not delayed.
   */
  private async publish(evenIfUnchanged: boolean = false): Promise<void> {
    const editor = window.activeTextEditor;
    const isActive = !!editor && this.isOn(editor.document);
    if (isActive === this.isActive && !evenIfUnchanged) return;
    const isNews = isActive !== this.isActive;
    this.isActive = isActive;
    if (isNews) this.changed.fire();
    await commands.executeCommand('setContext', 'sudoku.typingInGrid', isActive);
  }
}
