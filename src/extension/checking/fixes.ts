import * as vscode from 'vscode';
import type { Fix } from '../../language/service';
import { fitsEncoding, UNFIT_ENCODING } from '../host/encoding';
import { CHECKED_LANGUAGES, toRange, toWorkspaceEdit } from '../host/to-vscode';
import type { Services } from '../services';

export function quickFixes({ language, documents }: Services): vscode.Disposable[] {
  const provider: vscode.CodeActionProvider = {
    async provideCodeActions(document, { start, end }, { diagnostics }) {
      const model = await documents.checkedAt(document, end.line);
      const fixes = model ? language.fixesIn(model, start, end) : [];
      const fit = await Promise.all(fixes.map(({ edits }) => fitsEncoding(document, edits)));
      return fixes.map((fix, at) =>
        Object.assign(
          toAction(document.uri, fix, diagnostics),
          !fit[at] && { disabled: { reason: UNFIT_ENCODING } },
        ),
      );
    },
  };
  return [
    vscode.languages.registerCodeActionsProvider(CHECKED_LANGUAGES, provider, {
      providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
    }),
  ];
}

function toAction(
  uri: vscode.Uri,
  { title, problem, edits, preferred }: Fix,
  diagnostics: readonly vscode.Diagnostic[],
): vscode.CodeAction {
  const action = new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix);
  action.edit = toWorkspaceEdit(uri, edits);
  action.isPreferred = preferred;
  action.diagnostics = diagnostics.filter(
    ({ code, range }) =>
      problem !== undefined && code === problem.code && range.isEqual(toRange(problem.span)),
  );
  return action;
}
