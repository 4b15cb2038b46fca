import { workspace, type TextDocument } from 'vscode';
import type { SudokuDocument } from '../../language/service';
import { applyEdits, type TextEdit } from '../../text/write/edits';
import type { Documents } from './documents';
import { fitsEncoding, UNFIT_ENCODING } from './encoding';
import { toWorkspaceEdit } from './to-vscode';
import { Turns } from './turns';

const ATTEMPTS = 5;

type Plan = (model: SudokuDocument) => readonly TextEdit[] | Promise<readonly TextEdit[]>;

/** A change that the editor did not keep. Its message is for the user. */
export class RefusedEditError extends Error {}

export class ReadOnlyError extends RefusedEditError {
  /** @param wanted The whole text as the change would have left it. */
  constructor(readonly wanted: string) {
    super('This file is read-only, so nothing was changed.');
  }
}

/** Makes each document's changes one after another, so that quick moves keep their order. */
export class EditQueue {
  private readonly queues = new WeakMap<TextDocument, Turns>();

  constructor(private readonly documents: Documents) {}

  /** Runs a task, such as an undo, once all earlier ones for the document have ended. */
  run<T>(document: TextDocument, task: () => T | PromiseLike<T>): Promise<T> {
    const queue = this.queues.get(document) ?? new Turns();
    this.queues.set(document, queue);
    return queue.take(task);
  }

  /**
   * Works out edits from the text as it is when their turn comes, and applies them as one undo
   * step. Resolves to whether there were any; rejects with a `RefusedEditError` if they fail.
   */
  apply(document: TextDocument, plan: Plan): Promise<boolean> {
    return this.run(document, () => this.applyInTurn(document, plan));
  }

  /**
   * As `apply`, for a task that `run` has started, and that has more to do before the next.
   * @param line If given, the plan needs the text only as far as the puzzle there.
   */
  async applyInTurn(document: TextDocument, plan: Plan, line?: number): Promise<boolean> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const model = await this.documents.read(document, line);
      const { version } = document;
      const edits = await plan(model);
      if (document.version !== version) continue;
      if (edits.length === 0) return false;
      if (!(await fitsEncoding(document, edits))) throw new RefusedEditError(UNFIT_ENCODING);
      if (document.version !== version) continue;
      // The editor refuses an edit if the document changed while it was on its way.
      if (await write(document, edits)) return true;
    }
    throw new RefusedEditError('The document did not take the change.');
  }
}

/**
 * `TextDocument` has no read-only flag. VS Code accepts an edit to a read-only file, but leaves the
 * document marked as saved and drops the edit later. We detect that, and restore the text.
 */
async function write(document: TextDocument, edits: readonly TextEdit[]): Promise<boolean> {
  const { uri, isDirty, isUntitled } = document;
  if (isDirty || isUntitled) return workspace.applyEdit(toWorkspaceEdit(uri, edits));
  const before = document.getText();
  if (workspace.fs.isWritableFileSystem(uri.scheme) === false)
    throw new ReadOnlyError(applyEdits(before, edits));

  // Auto save may have made it clean again by the time that the edit is confirmed.
  let wasKept = false;
  const watching = workspace.onDidChangeTextDocument(() => (wasKept ||= document.isDirty));
  const applying = Promise.resolve(workspace.applyEdit(toWorkspaceEdit(uri, edits)));
  const isApplied = await applying.finally(() => void watching.dispose());
  if (!isApplied || wasKept || document.getText() === before) return isApplied;
  const wanted = document.getText();
  const [from, to] = [document.positionAt(0), document.positionAt(wanted.length)];
  await workspace.applyEdit(toWorkspaceEdit(uri, [{ from, to, text: before }]));
  throw new ReadOnlyError(wanted);
}
