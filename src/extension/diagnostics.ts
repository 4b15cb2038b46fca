import * as vscode from 'vscode';
import { diagnose } from '../language/diagnostics';
import { SEVERITIES, type Problem } from '../text/problem';
import { toRange } from './convert';
import type { Services } from './services';
import { isOn } from './settings';
import { watchDocuments } from './watched-documents';

const SOURCE = 'sudoku';
/** While a large file is read or solved, the editor is told this often at most. */
const PROGRESS_MILLISECONDS = 200;

const SEVERITY = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  information: vscode.DiagnosticSeverity.Information,
};

interface Published {
  version: number;
  time: number;
  timer?: ReturnType<typeof setTimeout>;
}

/** Publishes each document's problems as they become known. */
export function diagnostics({ documents, searches }: Services): vscode.Disposable[] {
  const collection = vscode.languages.createDiagnosticCollection(SOURCE);
  const published = new Map<vscode.TextDocument, Published>();

  function publish(document: vscode.TextDocument): void {
    clearTimeout(published.get(document)?.timer);
    published.set(document, { version: document.version, time: Date.now() });
    const { problems, more } = diagnose(
      documents.get(document),
      isOn('diagnostics.solutions', document),
    );
    const shown = problems.map((problem) => toDiagnostic(document.uri, problem));
    collection.set(document.uri, more ? [...shown, noteOn(more)] : shown);
    // Starting the worker takes milliseconds, which the squiggles must not wait for.
    setTimeout(() => published.has(document) && searches.start(document));
  }

  function update(document: vscode.TextDocument): void {
    const last = published.get(document);
    if (!last) return;
    const wait = last.time + PROGRESS_MILLISECONDS - Date.now();
    if (
      last.version !== document.version ||
      wait <= 0 ||
      documents.get(document).summaries.length < 100
    )
      publish(document);
    else last.timer ??= setTimeout(() => publish(document), wait);
  }

  function hide(document: vscode.TextDocument): void {
    clearTimeout(published.get(document)?.timer);
    published.delete(document);
    searches.stop(document);
    collection.delete(document.uri);
  }

  function applySettings(event: vscode.ConfigurationChangeEvent): void {
    for (const document of [...published.keys()]) {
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
    documents.onDidChange(update),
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
