import * as lsp from 'vscode-languageserver';
import type { ShowProgress } from '../language/service';
import type { Span } from '../text/problem';
import type { TextEdit } from '../text/write/edits';
import { signalOf, type OpenDocument } from './documents';

/** What we ask of the client, each in a form that it has said it understands. */
export class Client {
  constructor(
    private readonly connection: lsp.Connection,
    readonly can: lsp.ClientCapabilities,
  ) {}

  /** The library's `showInformationMessage` is a request, which some clients block on or refuse. */
  say(message: string, type: lsp.MessageType = lsp.MessageType.Info): void {
    void this.connection.sendNotification(lsp.ShowMessageNotification.type, { type, message });
  }

  warn(message: string): void {
    this.say(message, lsp.MessageType.Warning);
  }

  /** With a version, the client refuses the edits if the text has changed in the meantime. */
  editOf({ uri, version, text }: OpenDocument, changes: readonly TextEdit[]): lsp.WorkspaceEdit {
    const edits = changes.map((edit) => text.editOf(edit));
    return this.can.workspace?.workspaceEdit?.documentChanges
      ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
      : { changes: { [uri]: edits } };
  }

  /** Resolves to whether the edits were made. If not, the user has been told. */
  async apply(document: OpenDocument, edits: readonly TextEdit[]): Promise<boolean> {
    const { applied, failureReason = '' } = this.can.workspace?.applyEdit
      ? await this.connection.workspace.applyEdit(this.editOf(document, edits))
      : { applied: false, failureReason: 'It takes no edits from a language server.' };
    if (!applied) this.warn(`The editor did not make the change. ${failureReason}`.trimEnd());
    return applied;
  }

  async goTo({ uri, text }: OpenDocument, span: Span): Promise<void> {
    if (!this.can.window?.showDocument?.support) return this.say(`See line ${span.line + 1}.`);
    const selection = text.rangeOf(span);
    await this.connection.window.showDocument({ uri, selection, takeFocus: true });
  }

  /** The work starts at once, and does not wait for the client to make room for its progress. */
  readonly showProgress: ShowProgress = async (title, work) => {
    const cancelled = new AbortController();
    const shown = this.connection.window.createWorkDoneProgress().then(
      (progress) => {
        signalOf(progress.token).addEventListener('abort', () => cancelled.abort());
        progress.begin(title, undefined, undefined, true);
        return progress;
      },
      () => undefined,
    );
    const report = (message: string): void => void shown.then((it) => it?.report(message));
    await work(report, cancelled.signal).finally(() => void shown.then((it) => it?.done()));
  };
}
