import * as lsp from 'vscode-languageserver';
import { severityOf, type Problem } from '../../text/problem';
import type { OpenDocument } from '../documents';
import type { Feature } from '../session';

const SEVERITY = {
  error: lsp.DiagnosticSeverity.Error,
  warning: lsp.DiagnosticSeverity.Warning,
  information: lsp.DiagnosticSeverity.Information,
};

/** Publishes each document's problems as they become known. */
export const diagnostics: Feature = ({ connection, client, documents, settings, language }) => {
  const showsRelated = client.can.textDocument?.publishDiagnostics?.relatedInformation;

  function toDiagnostic({ uri, text }: OpenDocument, problem: Problem): lsp.Diagnostic {
    const { code, message, span, related } = problem;
    return {
      range: text.rangeOf(span),
      severity: SEVERITY[severityOf(problem)],
      source: 'sudoku',
      code,
      message,
      relatedInformation: (showsRelated ? related : undefined)?.map((other) => ({
        location: { uri, range: text.rangeOf(other.span) },
        message: other.message,
      })),
    };
  }

  function publish(document: OpenDocument): void {
    const { uri, version, model } = document;
    const found = language.diagnose(model).map((problem) => toDiagnostic(document, problem));
    void connection.sendDiagnostics({ uri, version, diagnostics: found });
  }

  async function watch(document: OpenDocument): Promise<void> {
    const values = await settings.of(document);
    if (!language.documents.isOpen(document.model)) return;
    language.watch(document.model, {
      solutions: values['sudoku.diagnostics.solutions'],
      mistakes: values['sudoku.diagnostics.mistakes'],
    });
    publish(document);
  }

  documents.onDidOpen((document) => void watch(document));
  documents.onDidClose(({ uri }) => void connection.sendDiagnostics({ uri, diagnostics: [] }));
  settings.onDidChange(() => documents.all().forEach((document) => void watch(document)));
  language.documents.onDidChange((changed) => {
    const document = documents.all().find(({ model }) => model === changed);
    if (document) publish(document);
  });
  return {};
};
