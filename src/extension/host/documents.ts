import { Disposable, EventEmitter, workspace, type TextDocument } from 'vscode';
import type { LanguageService, SudokuDocument } from '../../language/service';

/** Pairs each of the editor's documents with the service's, and passes edits on. */
export class Documents {
  private readonly models = new Map<TextDocument, SudokuDocument>();
  private readonly sources = new WeakMap<SudokuDocument, TextDocument>();
  private readonly changed = new EventEmitter<TextDocument>();
  /** Fires when more is known about a document: after an edit, a slice of reading or a search. */
  readonly onDidChange = this.changed.event;
  private readonly subscriptions: Disposable;

  constructor(private readonly language: LanguageService) {
    this.subscriptions = Disposable.from(
      this.changed,
      language.onDidChange((model) => {
        const document = this.sources.get(model);
        if (document) this.changed.fire(document);
      }),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        const model = this.models.get(document);
        const changes = contentChanges.map(({ range, text }) => ({
          first: range.start.line,
          last: range.end.line,
          count: text.split('\n').length,
        }));
        if (model && changes.length > 0) language.edit(model, changes);
      }),
      workspace.onDidCloseTextDocument((document) => {
        const model = this.models.get(document);
        this.models.delete(document);
        if (model) language.close(model);
      }),
    );
  }

  /** What is known now. Part of a large file may still be unread. */
  get(document: TextDocument): SudokuDocument {
    const known = this.models.get(document);
    if (known) return known;
    const model = this.language.open({
      get count(): number {
        return document.lineCount;
      },
      at: (line: number): string => document.lineAt(line).text,
    });
    this.sources.set(model, document);
    if (document.isClosed) this.language.close(model);
    else this.models.set(document, model);
    return model;
  }

  /** As `get`, but it starts no reading. */
  known(document: TextDocument): SudokuDocument | undefined {
    return this.models.get(document);
  }

  /** The current version, wholly read. Use it before the next `await`, which may outdate it. */
  async read(document: TextDocument): Promise<SudokuDocument> {
    const model = this.get(document);
    await this.language.read(model);
    return model;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
