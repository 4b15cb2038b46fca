import * as vscode from 'vscode';
import { diagnose } from '../language/checking/diagnostics';
import { SEVERITIES, type Problem } from '../text/problem';
import { toRange } from './to-vscode';
import type { Services } from './services';
import { isOn } from './settings';
import { watchDocuments } from './watched-documents';

const SOURCE = 'sudoku';

const SEVERITY = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  information: vscode.DiagnosticSeverity.Information,
};

/** Publishes each document's problems as they become known. */
export function diagnostics({ documents, searches }: Services): vscode.Disposable[] {
  const collection = vscode.languages.createDiagnosticCollection(SOURCE);
  const published = new Set<vscode.TextDocument>();

  function publish(document: vscode.TextDocument): void {
    published.add(document);
    const { problems, more } = diagnose(
      documents.get(document),
      isOn('diagnostics.solutions', document),
    );
    const shown = problems.map((problem) => toDiagnostic(document.uri, problem));
    collection.set(document.uri, more ? [...shown, noteOn(more)] : shown);
    // Starting the worker takes milliseconds, which the squiggles must not wait for.
    setTimeout(() => published.has(document) && searches.start(document));
  }

  function hide(document: vscode.TextDocument): void {
    published.delete(document);
    searches.stop(document);
    collection.delete(document.uri);
  }

  function applySettings(event: vscode.ConfigurationChangeEvent): void {
    for (const document of published) {
      if (!event.affectsConfiguration('sudoku.diagnostics', document)) continue;
      const reveals = isOn('diagnostics.mistakes', document);
      for (const summary of documents.get(document).summaries) {
        if (reveals) summary.revealMistakes();
        else summary.hideMistakes();
      }
      searches.stop(document);
      publish(document);
    }
  }

  return [
    ...watchDocuments({ show: publish, hide }),
    documents.onDidChange((document) => published.has(document) && publish(document)),
    vscode.workspace.onDidChangeConfiguration(applySettings),
    collection,
  ];
}

function toDiagnostic(
  uri: vscode.Uri,
  { code, message, span, related }: Problem,
): vscode.Diagnostic {
  const diagnostic = new vscode.Diagnostic(toRange(span), message, SEVERITY[SEVERITIES[code]]);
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

function noteOn(message: string): vscode.Diagnostic {
  const note = new vscode.Diagnostic(new vscode.Range(0, 0, 0, 0), message, SEVERITY.information);
  note.source = SOURCE;
  note.code = 'more-problems';
  return note;
}
