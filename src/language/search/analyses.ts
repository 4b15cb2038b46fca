import { grouped } from '../../model/words';
import { interrupted, type Analysis } from '../checking/analysis';
import { LARGE_COLLECTION } from '../checking/verdict';
import type { SudokuDocument } from '../document/document';
import type { OpenDocuments } from '../document/open-documents';
import type { Pace } from '../document/pace';
import type { Summary } from '../document/summary';
import type { LanguageTasks, Searcher, SearchOptions, Task } from './searcher';

const BATCH_SIZE = 500;
/** In seconds. A puzzle that takes longer is hard, and is searched again where it delays no other. */
const BRIEF_TIME_LIMIT = 0.1;

/** Shows that long work is going on. `cancelled` aborts if the user asks to stop it. */
export type ShowProgress = (
  title: string,
  work: (report: (message: string) => void, cancelled: AbortSignal) => Promise<void>,
) => PromiseLike<void>;

/** The background work on one document. */
interface Watch {
  readonly stop: AbortController;
  isSweeping?: boolean;
  /** The sweep was cancelled or has failed, so only the edit and the screen are searched. */
  isHalted?: boolean;
  /** The hard puzzle that is being searched. */
  hard?: Running;
  /** The puzzle without a solution whose clues are being tried. */
  blaming?: Running;
}

interface Running {
  readonly summary: Summary;
  readonly stale: AbortController;
}

/** Has each watched document's puzzles analysed, the one being edited first. */
export class Analyses {
  private readonly watches = new Map<SudokuDocument, Watch>();

  constructor(
    private readonly documents: OpenDocuments,
    private readonly pace: Pace,
    private readonly searcher: Searcher,
    private readonly showProgress: ShowProgress,
  ) {
    // Starting a worker takes milliseconds, which an edit's squiggles must not wait for.
    documents.onDidChange((document) => void setTimeout(() => this.resume(document)));
    documents.onDidClose((document) => this.unwatch(document));
  }

  /** Analyses the document in the background from now on, as far as its settings ask. */
  watch(document: SudokuDocument): void {
    this.unwatch(document);
    if (!document.settings.solutions && !document.settings.mistakes) return;
    this.watches.set(document, { stop: new AbortController() });
    setTimeout(() => this.resume(document));
  }

  unwatch(document: SudokuDocument): void {
    this.watches.get(document)?.stop.abort();
    this.watches.get(document)?.hard?.stale.abort();
    this.watches.get(document)?.blaming?.stale.abort();
    this.watches.delete(document);
    this.pace.wake();
  }

  /** One puzzle's analysis, ahead of other work. Undefined if it has an error. */
  async of(
    document: SudokuDocument,
    summary: Summary,
    signal?: AbortSignal,
  ): Promise<Analysis | undefined> {
    if (summary.needsSearch) await this.searchBriefly(document, [summary], {});
    // Whoever asks deserves another try, unless the last one has had all the time that there is.
    const mayRetry = (summary.analysis?.interruption ?? 'time') !== 'time';
    if (summary.needsSearch || mayRetry) {
      const analysis = await this.searchHard(summary, { signal });
      this.record(document, [summary], [analysis]);
      this.resume(document);
    }
    if (summary.needsBlame) await this.blame(document, summary, { signal });
    return summary.analysis;
  }

  /** Analyses those of the puzzles that are not hard, ahead of other work. */
  async ofEasy(document: SudokuDocument, summaries: readonly Summary[]): Promise<void> {
    let left = summaries.filter((one) => one.needsSearch && !document.list.hard.has(one));
    while (left.length > 0) left = left.slice(await this.searchBriefly(document, left, {}));
  }

  private resume(document: SudokuDocument): void {
    const watch = this.watches.get(document);
    if (!watch) return;
    this.pace.wake();
    const { unsearched, hard } = document.list;
    if (watch.hard && !hard.has(watch.hard.summary)) watch.hard.stale.abort();
    if (!watch.hard && hard.size > 0) void this.sweepHard(document, watch);
    if (!watch.isSweeping && unsearched.size > 0) void this.sweep(document, watch);
    if (watch.blaming && !document.list.has(watch.blaming.summary)) watch.blaming.stale.abort();
    if (!watch.blaming && document.settings.solutions) void this.sweepBlame(document, watch);
  }

  /** It starts once "no solution" is on show, and on another thread than the next edit's search. */
  private async sweepBlame(document: SudokuDocument, watch: Watch): Promise<void> {
    const near = [
      document.summaryAt(document.lastEditedLine),
      ...document.summariesIn(document.view, BATCH_SIZE),
    ];
    const summary = [...near, ...document.summaries.slice(0, LARGE_COLLECTION)].find(
      (one) => one?.needsBlame,
    );
    if (!summary) return;
    const { stale } = (watch.blaming = { summary, stale: new AbortController() });
    await this.blame(document, summary, { background: true, signal: stale.signal });
    watch.blaming = undefined;
    this.resume(document);
  }

  private async blame(
    document: SudokuDocument,
    summary: Summary,
    options: SearchOptions,
  ): Promise<void> {
    const { rules, givens } = summary.start;
    const blame = await this.searcher
      .run((tasks) => tasks.findBlame(rules, givens), options)
      // A failure has had its message, and the plain one stands.
      .catch(() => undefined);
    if (options.signal?.aborted || summary.blame) return;
    summary.recordBlame(blame);
    if (blame) this.documents.announce(document);
  }

  private async sweep(document: SudokuDocument, watch: Watch): Promise<void> {
    watch.isSweeping = true;
    // No spinner turns for work that is held back: without a GPU it would slow the typing.
    while (this.pace.isTyping && (await this.step(document, watch)));
    if (
      !watch.isHalted &&
      (!document.isRead || document.list.unsearched.size >= LARGE_COLLECTION)
    ) {
      await this.showProgress('Solving puzzles', async (report, cancelled) => {
        cancelled.addEventListener('abort', () => this.halt(document));
        while (!watch.isHalted && (await this.step(document, watch, report)));
      });
    }
    while (await this.step(document, watch));
    watch.isSweeping = false;
    this.resume(document);
  }

  /** Searches one batch, or waits for the time to. Returns false if nothing was left to do. */
  private async step(
    document: SudokuDocument,
    { stop: { signal }, isHalted }: Watch,
    report?: (message: string) => void,
  ): Promise<boolean> {
    const { unsearched } = document.list;
    if (signal.aborted || (unsearched.size === 0 && document.isRead)) return false;
    const pressing = pressingIn(document);
    if (pressing.length > 0) await this.searchBriefly(document, pressing, { signal });
    // The rest also waits for the reading, which finds the duplicates and needs the processor more.
    else if (isHalted || this.pace.isTyping || !document.isRead) await this.pace.woken();
    else {
      report?.(`${grouped(unsearched.size)} to go`);
      await this.searchBriefly(document, firstOf(unsearched), { background: true, signal });
      await this.pace.rest();
    }
    return true;
  }

  private halt(document: SudokuDocument): void {
    const watch = this.watches.get(document);
    if (watch) watch.isHalted = true;
    this.pace.wake();
  }

  private async sweepHard(document: SudokuDocument, watch: Watch): Promise<void> {
    const { hard } = document.list;
    const distance = ({ line }: Summary): number => Math.abs(line - document.lastEditedLine);
    const summary = [...hard].reduce((a, b) => (distance(b) < distance(a) ? b : a));
    const { stale } = (watch.hard = { summary, stale: new AbortController() });
    await this.showProgress('Solving a hard puzzle', async (report, cancelled) => {
      report(`line ${summary.line + 1}`);
      const signal = AbortSignal.any([stale.signal, cancelled]);
      const analysis = await this.searchHard(summary, { background: true, signal });
      if (cancelled.aborted) this.giveUp(document, [...hard]);
      else if (!stale.signal.aborted) this.record(document, [summary], [analysis]);
    });
    watch.hard = undefined;
    this.resume(document);
  }

  /** Returns how many of the batch it got to. The hard ones among them are set aside. */
  private async searchBriefly(
    document: SudokuDocument,
    batch: readonly Summary[],
    options: SearchOptions,
  ): Promise<number> {
    const analyses = await this.searcher
      .runBrief(analysing(batch, BRIEF_TIME_LIMIT), options)
      .catch(() => {
        if (options.background) this.halt(document);
        return batch.map(() => interrupted('failed'));
      });
    if (options.signal?.aborted) return batch.length;
    const found = analyses ?? batch.map(() => interrupted('time'));
    const isHard = (at: number): boolean => found[at].interruption === 'time';
    const tried = batch.slice(0, found.length);
    tried.forEach((summary, at) => isHard(at) && document.list.setAside(summary));
    this.record(
      document,
      tried.filter((_, at) => !isHard(at)),
      found.filter((_, at) => !isHard(at)),
    );
    if (document.list.hard.size > 0 || tried.some((one) => one.needsBlame)) this.resume(document);
    return found.length;
  }

  private searchHard(summary: Summary, options: SearchOptions): Promise<Analysis> {
    return this.searcher.run(analysing([summary]), options).then(
      (analyses) => analyses?.[0] ?? interrupted(options.signal?.aborted ? 'cancelled' : 'time'),
      () => interrupted('failed'),
    );
  }

  private giveUp(document: SudokuDocument, summaries: readonly Summary[]): void {
    const cancelled = interrupted('cancelled');
    this.record(
      document,
      summaries,
      summaries.map(() => cancelled),
    );
  }

  private record(
    document: SudokuDocument,
    summaries: readonly Summary[],
    analyses: readonly Analysis[],
  ): void {
    const { list, settings } = document;
    const wasTroubled = summaries.some((summary) => list.troubled.has(summary));
    summaries.forEach((summary, at) => {
      list.record(summary, analyses[at]);
      if (settings.mistakes) summary.revealMistakes();
    });
    if (!wasTroubled && !summaries.some((summary) => list.troubled.has(summary))) return;
    if (summaries.length > 1 && list.unsearched.size > BATCH_SIZE)
      this.documents.announceProgress(document);
    else this.documents.announce(document);
  }
}

function analysing(batch: readonly Summary[], timeLimit?: number): Task<LanguageTasks, Analysis[]> {
  const positions = batch.map(({ rules, givens, grid }) => [rules, givens, grid] as const);
  return (tasks) => tasks.analyseSome(positions, { timeLimit });
}

/** The edited puzzle, or else those on screen, if they are still to be searched. */
function pressingIn(document: SudokuDocument): Summary[] {
  const { unsearched } = document.list;
  const edited = document.summaryAt(document.lastEditedLine);
  if (edited && unsearched.has(edited)) return [edited];
  return document.summariesIn(document.view, BATCH_SIZE).filter((one) => unsearched.has(one));
}

function firstOf(summaries: Iterable<Summary>): Summary[] {
  const batch: Summary[] = [];
  for (const summary of summaries) if (batch.push(summary) === BATCH_SIZE) break;
  return batch;
}
