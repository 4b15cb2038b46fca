import { workspace, type TextDocument } from 'vscode';
import type { SudokuDocument } from '../../language/service';
import type { TextEdit } from '../../text/write/edits';
import { UnwritableError } from '../../text/write/position';
import { toWorkspaceEdit } from './to-vscode';
import type { Documents } from './documents';

const ATTEMPTS = 5;

type Plan = (model: SudokuDocument) => readonly TextEdit[] | Promise<readonly TextEdit[]>;

/** Makes each document's changes one after another, so that quick moves keep their order. */
export class EditQueue {
  private readonly tails = new WeakMap<TextDocument, Promise<unknown>>();

  constructor(private readonly documents: Documents) {}

  /** Runs a task, such as an undo, once all earlier ones for the document have ended. */
  run<T>(document: TextDocument, task: () => T | PromiseLike<T>): Promise<T> {
    const result = (this.tails.get(document) ?? Promise.resolve()).then(task);
    this.tails.set(
      document,
      result.catch(() => {}),
    );
    return result;
  }

  /**
   * Works out edits from the text as it is when their turn comes, and applies them as one undo
   * step. Resolves to whether there were any; rejects with an `UnwritableError` if they fail.
   */
  apply(document: TextDocument, plan: Plan): Promise<boolean> {
    return this.run(document, () => this.applyInTurn(document, plan));
  }

  /** As `apply`, for a task that `run` has started, and that has more to do before the next. */
  async applyInTurn(document: TextDocument, plan: Plan): Promise<boolean> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const model = await this.documents.read(document);
      const { version } = document;
      const edits = await plan(model);
      if (document.version !== version) continue;
      if (edits.length === 0) return false;
      // The editor refuses an edit if the document changed while it was on its way.
      if (await workspace.applyEdit(toWorkspaceEdit(document.uri, edits))) return true;
    }
    throw new UnwritableError('The document did not take the change. It may be read-only.');
  }
}
