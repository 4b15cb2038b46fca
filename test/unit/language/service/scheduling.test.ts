import assert from 'node:assert/strict';
import { SearchFailedError } from '../../../../src/language/search/searcher';
import type { Tasks } from '../../../../src/services';
import { AMBIGUOUS, OTHER, PUZZLE, withCells } from '../../../support/samples';
import { localService } from '../../../support/service';
import { until } from '../../../support/until';
import * as tasks from '../../../../src/language/tasks';

const CLASH = withCells(PUZZLE, { r1c9: '7' });
const OUT_OF_TIME = { solutions: null, completions: null, interruption: 'time' } as const;

describe("the service's background work", () => {
  let service: ReturnType<typeof localService>;
  afterEach(() => service.dispose());

  it('reads a large file in slices, and the whole of it in the end', async () => {
    service = localService();
    const file = service.open(`${PUZZLE}\n`.repeat(5000) + CLASH, {
      solutions: false,
      mistakes: false,
    });
    assert.ok(file.document.summaries.length > 0 && !file.document.isRead);
    assert.equal(file.document.summaryAt(5000), undefined);
    await service.language.documents.whenRead(file.document);
    assert.deepEqual(file.listed(), ['5001 duplicate', '5001 duplicate']);
  });

  it('checks an edit at once, and holds the rest back while the user types', async () => {
    const searched: string[] = [];
    service = localService({
      analyseSome: async (batch) => (
        searched.push(...batch.map(([, givens]) => givens)),
        tasks.analyseSome(batch)
      ),
    });
    const { document, replace, listed } = service.open(`${PUZZLE}\n`.repeat(20_000));
    const unread = document.firstUnreadLine;
    replace(3, 3, CLASH);
    assert.deepEqual(listed(), ['4 duplicate', '4 duplicate']);
    replace(3, 3, AMBIGUOUS);
    await until(() => listed().includes('4 many-solutions') || replace(3, 3, AMBIGUOUS));
    assert.equal(searched[0], AMBIGUOUS);
    assert.ok(document.firstUnreadLine <= Math.max(unread, 210));
    assert.equal(service.progress.size, 0);
    await until(() => document.firstUnreadLine > unread + 210);
    await until(() => service.progress.has('Solving puzzles'));
  });

  it('reads on during typing for the screen, and for whoever has to wait', async () => {
    service = localService();
    const { document, replace } = service.open(`${PUZZLE}\n`.repeat(20_000));
    service.language.documents.scroll(document, { first: 2000, last: 2040 });
    await until(() => (replace(0, 0, OTHER), document.summaryAt(2040)?.analysis));
    assert.equal(document.summaryAt(1000)!.analysis, undefined);
    let isRead = false;
    void service.language.documents.read(document, 4000).then(() => (isRead = true));
    await until(() => (replace(0, 0, OTHER), isRead));
    assert.ok(document.summaryAt(4000) && !document.isRead);
  });

  /** `OTHER` stands for a hard puzzle: a brief search gives up, and a long one ends when told to. */
  function withHardPuzzle() {
    const long: (() => void)[] = [];
    const analyseSome: Tasks['analyseSome'] = async (batch, limits) => {
      if (limits?.timeLimit === undefined) await new Promise<void>((end) => long.push(end));
      return batch.map((one) => (one[1] === OTHER ? OUT_OF_TIME : tasks.analyseSome([one])[0]));
    };
    service = localService({ analyseSome });
    return { ...service.open(`${OTHER}\n${AMBIGUOUS}\n${CLASH}\n`), long };
  }

  it('lets no hard puzzle hold up the others, and calls it undecided in the end', async () => {
    const { listed, replace, long, check } = withHardPuzzle();
    assert.deepEqual(listed(), ['3 duplicate', '3 duplicate']);
    await until(() => long.length > 0 && listed().includes('2 many-solutions'));
    replace(2, 2, AMBIGUOUS);
    await until(() => listed().includes('3 many-solutions'));
    assert.ok(!listed().includes('1 undecided'));
    long.forEach((end) => end());
    await until(() => listed().includes('1 undecided'));
    const { result } = await check();
    assert.equal(result.solutions, null);
    assert.match(result.message, /ran out of time, so whether it can be completed is not known/);
  });

  it('stops a long search when the user cancels it, and says so', async () => {
    const { document } = withHardPuzzle();
    (await until(() => service.progress.get('Solving a hard puzzle')))!.abort();
    const problem = await until(() =>
      service.language.diagnose(document).find(({ code }) => code === 'undecided'),
    );
    assert.match(problem!.message, /^The search was cancelled/);
  });

  it('searches only the screen once the user has cancelled the rest', async () => {
    service = localService();
    const { document, listed } = service.open(`${AMBIGUOUS}\n`.repeat(3000));
    (await until(() => service.progress.get('Solving puzzles')))!.abort();
    await until(() => service.progress.size === 0 && document.isRead);
    service.language.documents.scroll(document, { first: 2990, last: 2995 });
    await until(() => listed().includes('2996 many-solutions'));
    assert.equal(document.summaryAt(2900)!.analysis, undefined);
  });

  it('drops the long search of a puzzle that has been edited', async () => {
    const { replace, long, searched, listed } = withHardPuzzle();
    await until(() => long.length > 0);
    replace(0, 0, PUZZLE);
    await searched();
    await until(() => service.progress.size === 0);
    assert.deepEqual(listed(), ['2 many-solutions', '3 duplicate', '3 duplicate']);
  });

  it('logs a fault in a search, and says that the search failed', async () => {
    const fault = new TypeError('a bug');
    const fail = () => Promise.reject(fault);
    service = localService({ analyseSome: fail, solve: fail });
    const told: string[] = [];
    service.onDidFail(({ message }) => told.push(message));
    const { document, searched, check } = service.open(PUZZLE);
    await searched();
    assert.deepEqual(service.logged, [fault]);
    assert.match(told[0], /^The search failed/);
    assert.match(service.language.diagnose(document)[0].message, /^The search failed/);
    assert.match((await check()).result.message, /The search failed/);
    await assert.rejects(service.play.solve(document.puzzleAt(0)!.position), SearchFailedError);
  });

  it('searches nothing when both settings are off', async () => {
    service = localService();
    const off = service.open(AMBIGUOUS, { solutions: false, mistakes: false });
    await service.open(AMBIGUOUS).searched();
    assert.equal(off.document.summaries[0].analysis, undefined);
  });
});
