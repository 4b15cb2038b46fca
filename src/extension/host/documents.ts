import { Disposable, EventEmitter, window, workspace } from 'vscode';
import type { Range, TextDocument, TextDocumentChangeEvent, TextEditor } from 'vscode';
import type { LanguageService, SudokuDocument } from '../../language/service';
import type { Lines } from '../../text/write/edits';
import { mayAddBlock, mayHaveBlocks } from '../markdown/blocks';
import { LazyServices } from './language';
import { LANGUAGE } from './to-vscode';

/** Pairs each of the editor's documents with the service's, and passes on edits and scrolling. */
export class Documents {
  private readonly models = new Map<TextDocument, SudokuDocument>();
  private readonly sources = new WeakMap<SudokuDocument, TextDocument>();
  private selection?: { readonly document: TextDocument; readonly model: SudokuDocument };
  private readonly changed = new EventEmitter<TextDocument>();
  /** Fires when more is known about a document: after an edit, a slice of reading or a search. */
  readonly onDidChange = this.changed.event;
  private readonly subscriptions: Disposable;
  private readonly language: LanguageService;

  constructor({ language, onDidStart }: LazyServices) {
    this.language = language;
    this.subscriptions = Disposable.from(
      this.changed,
      onDidStart(() => language.documents.onDidChange((model) => this.announce(model))),
      workspace.onDidChangeTextDocument((event) => this.noteEdit(event)),
      workspace.onDidCloseTextDocument((document) => this.close(document)),
      window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => this.noteView(textEditor)),
      window.onDidChangeVisibleTextEditors((editors) => editors.forEach((it) => this.noteView(it))),
    );
  }

  /** What is known now. Part of a large file may still be unread. */
  get(document: TextDocument): SudokuDocument {
    const known = this.models.get(document);
    if (known) return known;
    const model = mayHaveBlocks(document)
      ? this.language.openBlocks(document.getText(), document.lineCount)
      : this.language.open(linesOf(document));
    this.sources.set(model, document);
    this.models.set(document, model);
    if (document.isClosed) this.close(document);
    window.visibleTextEditors.forEach((editor) => this.noteView(editor));
    return model;
  }

  sourceOf(model: SudokuDocument): TextDocument | undefined {
    return this.sources.get(model);
  }

  /** As `get`, but it starts no reading. */
  known(document: TextDocument): SudokuDocument | undefined {
    return this.models.get(document);
  }

  /**
   * The current version, read past a line or, without one, wholly. Use it before the next `await`,
   * which may outdate it.
   */
  async read(document: TextDocument, line?: number): Promise<SudokuDocument> {
    const model = this.get(document);
    await this.language.documents.read(model, line);
    return model;
  }

  /** As `read`, but undefined for a text that is not checked, such as Markdown without a block. */
  async checkedAt(document: TextDocument, line: number): Promise<SudokuDocument | undefined> {
    const isChecked = document.languageId === LANGUAGE || this.known(document)?.isEmbedded;
    return isChecked ? this.read(document, line) : undefined;
  }

  /** As `read`, for what can wait until the user stops typing. */
  async whenRead(document: TextDocument): Promise<SudokuDocument> {
    const model = this.get(document);
    await this.language.documents.whenRead(model);
    return model;
  }

  /** Only the text in a range. It stays open until the next edit of the document, or the next call. */
  async readSelection(document: TextDocument, { start, end }: Range): Promise<SudokuDocument> {
    if (this.selection) this.language.documents.close(this.selection.model);
    const model = this.language.openSelection(linesOf(document), start, end);
    this.selection = { document, model };
    await this.language.documents.read(model);
    return model;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private announce(model: SudokuDocument): void {
    const document = this.sourceOf(model);
    if (document) this.changed.fire(document);
  }

  private noteEdit(event: TextDocumentChangeEvent): void {
    const { document, contentChanges } = event;
    if (contentChanges.length === 0) return;
    if (this.selection?.document === document) this.language.documents.close(this.selection.model);
    const model = this.models.get(document);
    if (model?.isEmbedded) {
      this.language.editBlocks(model, document.getText(), document.lineCount);
    } else if (model && mayAddBlock(event)) {
      this.close(document);
    } else if (model) {
      const changes = contentChanges.map(({ range, text }) => ({
        first: range.start.line,
        last: range.end.line,
        count: text.split('\n').length,
      }));
      this.language.documents.edit(model, changes);
    }
  }

  private noteView({ document, visibleRanges }: TextEditor): void {
    const model = this.models.get(document);
    const [first, last] = [visibleRanges.at(0)?.start.line, visibleRanges.at(-1)?.end.line];
    if (model) this.language.documents.scroll(model, { first: first ?? 0, last: last ?? 0 });
  }

  private close(document: TextDocument): void {
    const model = this.models.get(document);
    this.models.delete(document);
    if (model) this.language.documents.close(model);
  }
}

function linesOf(document: TextDocument): Lines {
  return {
    get count(): number {
      return document.lineCount;
    },
    at: (line) => document.lineAt(line).text,
  };
}
