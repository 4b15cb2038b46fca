import { ProgressLocation, window, workspace, type TextDocument } from 'vscode';
import type { Analysis } from '../language/checking/analysis';
import type { SudokuDocument } from '../language/document/document';
import type { Summary } from '../language/document/summary';
import { grouped } from '../model/words';
import type { SearchClient, SearchOptions } from '../worker/client';
import { rest } from './deferred';
import type { Documents } from './documents';
import { isOn } from './settings';

const BATCH_SIZE = 500;
const MIN_FOR_PROGRESS = 200;

/** Has the worker analyse each document's puzzles, the one being edited first. */
export class Searches {
  private readonly sweeps = new Map<TextDocument, AbortController>();
  private readonly closing = workspace.onDidCloseTextDocument((document) => this.stop(document));

  constructor(
    private readonly documents: Documents,
    private readonly worker: SearchClient,
  ) {}

  /** One puzzle's analysis, ahead of other work. Undefined if it has an error, or is not known. */
  async analyse(document: TextDocument, summary: Summary): Promise<Analysis | undefined> {
    if (!summary.analysis && summary.errorCount === 0) await this.search(document, [summary], {});
    return summary.analysis ?? undefined;
  }

  /** Analyses whatever the document still needs, in the background. */
  start(document: TextDocument): void {
    if (this.sweeps.has(document)) return;
    if (!isOn('diagnostics.solutions', document) && !isOn('diagnostics.mistakes', document)) return;
    const control = new AbortController();
    this.sweeps.set(document, control);
    void this.sweep(document, control.signal).finally(() => {
      if (this.sweeps.get(document) === control) this.sweeps.delete(document);
    });
  }

  stop(document: TextDocument): void {
    this.sweeps.get(document)?.abort();
    this.sweeps.delete(document);
  }

  dispose(): void {
    this.closing.dispose();
    for (const document of this.sweeps.keys()) this.stop(document);
  }

  private async sweep(document: TextDocument, signal: AbortSignal): Promise<void> {
    const model = this.documents.get(document);
    const { unsearched } = model.list;
    const work = async (report?: (message: string) => void): Promise<void> => {
      while (!signal.aborted) {
        const batch = nextBatch(model);
        if (batch.length === 0 && (model.isRead || document.isClosed)) return;
        report?.(`${grouped(unsearched.size)} to go`);
        if (batch.length === 0) await this.documents.read(document);
        else await this.search(document, batch, { background: batch.length > 1, signal });
        if (batch.length === BATCH_SIZE) await rest();
      }
    };
    if (model.isRead && unsearched.size < MIN_FOR_PROGRESS) return work();
    await window.withProgress(
      { location: ProgressLocation.Window, title: 'Solving puzzles' },
      (progress) => work((message) => progress.report({ message })),
    );
  }

  private async search(
    document: TextDocument,
    batch: readonly Summary[],
    options: SearchOptions,
  ): Promise<void> {
    const { list } = this.documents.get(document);
    const positions = batch.map(({ givens, grid }) => [givens, grid] as const);
    const analyses = await this.worker.run((tasks) => tasks.analyseSome(positions), options);
    if (!analyses) {
      if (!options.signal?.aborted) for (const summary of batch) list.record(summary, null);
      return;
    }
    const reveals = isOn('diagnostics.mistakes', document);
    analyses.forEach((analysis, index) => {
      list.record(batch[index], analysis);
      if (reveals) batch[index].revealMistakes();
    });
    if (!batch.some((summary) => list.troubled.has(summary))) return;
    if (options.background && list.unsearched.size > 0) this.documents.announceProgress(document);
    else this.documents.announce(document);
  }
}

function nextBatch(model: SudokuDocument): Summary[] {
  const edited = model.summaryAt(model.lastEditedLine);
  if (edited?.needsSearch) return [edited];
  // The rest waits for the reading, which finds the duplicates and needs the processor more.
  if (!model.isRead) return [];
  const batch: Summary[] = [];
  for (const summary of model.list.unsearched) if (batch.push(summary) === BATCH_SIZE) break;
  return batch;
}
