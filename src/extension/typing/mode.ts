import {
  commands,
  Disposable,
  EventEmitter,
  Selection,
  TextEditorSelectionChangeKind,
  window,
} from 'vscode';
import type { TextDocument, TextEditor, Uri } from 'vscode';
import type { Caret, LanguageService } from '../../language/service';
import { playedText, type Puzzle } from '../../text/puzzle';
import { deferred } from '../host/deferred';
import type { Documents } from '../host/documents';
import { toRange } from '../host/to-vscode';
import type { TypingChoices } from './choices';

export interface TypingTarget extends Caret {
  readonly puzzle: Puzzle;
}

/** Knows where cell typing is on and where the next key goes, and tells the key bindings. */
export class TypingMode {
  /** What a cursor cannot tell: the cell just typed, and which of a short row's missing cells. */
  private readonly left = new WeakMap<TextEditor, { caret: Caret; version: number }>();
  private inGrid = false;
  private takesLetters = false;
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly subscriptions: Disposable;

  constructor(
    private readonly language: LanguageService,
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
        follow();
      }),
      documents.onDidChange(follow),
    );
    start.request();
  }

  isOn(document: TextDocument): boolean {
    return this.choices.isOn(document);
  }

  /** Resolves once the keys obey. */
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

  /** Resolves once the editor has moved, so that no late report of an earlier move can follow. */
  async moveTo(editor: TextEditor, puzzle: Puzzle, caret: Caret): Promise<void> {
    const span = playedText(puzzle).spanOf(caret.cell);
    if (!span) return;
    const range = toRange(span);
    this.left.set(editor, { caret, version: editor.document.version });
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
    const caret = puzzle && this.language.caretAt(puzzle, selection.active, standing);
    return caret && { ...caret, puzzle };
  }

  /** The key bindings ask for these, so that elsewhere a key never makes the trip to us and back. */
  private async publish(evenIfUnchanged: boolean = false): Promise<void> {
    const editor = window.activeTextEditor;
    const puzzle = editor && this.targetAtCursor(editor)?.puzzle;
    const takesLetters = !!puzzle && this.language.takesLetters(puzzle.position);
    if (takesLetters !== this.takesLetters) {
      this.takesLetters = takesLetters;
      void commands.executeCommand('setContext', 'sudoku.typingLetters', takesLetters);
    }
    if (this.inGrid === !!puzzle && !evenIfUnchanged) return;
    this.inGrid = !!puzzle;
    await commands.executeCommand('setContext', 'sudoku.typingInGrid', this.inGrid);
  }
}
