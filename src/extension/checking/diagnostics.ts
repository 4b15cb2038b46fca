import * as vscode from 'vscode';
import { severityOf, type Problem } from '../../text/problem';
import { isOn } from '../host/settings';
import { toRange } from '../host/to-vscode';
import type { Services } from '../services';
import { watchDocuments } from './watched-documents';

const SOURCE = 'sudoku';

const SEVERITY = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  information: vscode.DiagnosticSeverity.Information,
};

/** Publishes each document's problems as they become known. */
export function diagnostics({ language, documents }: Services): vscode.Disposable[] {
  const collection = vscode.languages.createDiagnosticCollection(SOURCE);
  const shown = new Set<vscode.TextDocument>();

  function publish(document: vscode.TextDocument): void {
    const problems = language.diagnose(documents.get(document));
    collection.set(
      document.uri,
      problems.map((problem) => toDiagnostic(document.uri, problem)),
    );
  }

  function show(document: vscode.TextDocument): void {
    shown.add(document);
    language.watch(documents.get(document), {
      solutions: isOn('diagnostics.solutions', document),
      mistakes: isOn('diagnostics.mistakes', document),
    });
    publish(document);
  }

  function hide(document: vscode.TextDocument): void {
    shown.delete(document);
    const model = documents.known(document);
    if (model) language.unwatch(model);
    collection.delete(document.uri);
  }

  return [
    ...watchDocuments({ show, hide }),
    documents.onDidChange((document) => shown.has(document) && publish(document)),
    vscode.workspace.onDidChangeConfiguration((event) => {
      for (const document of shown)
        if (event.affectsConfiguration('sudoku.diagnostics', document)) show(document);
    }),
    collection,
  ];
}

function toDiagnostic(
  uri: vscode.Uri,
  { code, severity, message, span, related }: Problem,
): vscode.Diagnostic {
  const diagnostic = new vscode.Diagnostic(
    toRange(span),
    message,
    SEVERITY[severityOf({ code, severity })],
  );
  diagnostic.source = SOURCE;
  diagnostic.code = code;
  diagnostic.relatedInformation = related?.map(
    (other) =>
      new vscode.DiagnosticRelatedInformation(
        new vscode.Location(uri, toRange(other.span)),
        other.message,
      ),
  );
  return diagnostic;
}
