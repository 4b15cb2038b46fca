import * as vscode from 'vscode';
import type { ClueFix } from '../../setting/service';
import { command } from '../host/commands';
import { warnIfUnwritable } from '../host/notices';
import { cancellable } from '../host/progress';
import { CHECKED_LANGUAGES, toRange } from '../host/to-vscode';
import type { Services } from '../services';

/** Only the quick fixes run it. */
const APPLY = 'sudoku.applyClueFix';

export function clueFixes({ setting, documents, edits }: Services): vscode.Disposable[] {
  const provider: vscode.CodeActionProvider = {
    async provideCodeActions(document, { start }, { diagnostics }) {
      const model = await documents.checkedAt(document, start.line);
      return (model ? setting.clueFixesAt(model, start) : []).map((fix) => ({
        title: fix.title,
        kind: vscode.CodeActionKind.QuickFix,
        command: { title: fix.title, command: APPLY, arguments: [document, fix] },
        diagnostics: diagnostics.filter(
          ({ code, range }) => code === fix.code && range.isEqual(toRange(fix.span)),
        ),
      }));
    },
  };
  const apply = (document: vscode.TextDocument, fix: ClueFix): Promise<unknown> =>
    cancellable('Working out the clues', (signal) =>
      edits.apply(document, (model) => setting.editsOfClueFix(model, fix, signal)),
    ).catch(warnIfUnwritable);
  return [
    command(APPLY, (document, fix) => apply(document as vscode.TextDocument, fix as ClueFix)),
    vscode.languages.registerCodeActionsProvider(CHECKED_LANGUAGES, provider, {
      providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
    }),
  ];
}
