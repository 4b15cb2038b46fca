import assert from 'node:assert/strict';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { text } from 'node:stream/consumers';
import { AMBIGUOUS, lines, PUZZLE, SOLUTION, TOO_SHORT, useFolder } from './run';

const HARD = '...57..31..1...7.......1.5..97..52.8.5..3..7.4.87..51..8.9.......4...9..61..87...';
const LIST = lines(HARD, PUZZLE, AMBIGUOUS, TOO_SHORT, SOLUTION);
/** Tells the test of each thread that starts. */
const SPY = `process.on('worker', () => process.stdout.write('pool\\n'));`;

describe('the worker pool', () => {
  const { path, save, startWith } = useFolder();

  it('starts only for a large job, whose output keeps its order', async function () {
    if (availableParallelism() === 1) this.skip();
    save({ 'spy.js': SPY });
    const rate = () => startWith(['--require', path('spy.js')], 'rate', '-');
    const small = rate();
    small.stdin.end(LIST);
    const expected = await text(small.stdout);
    assert.doesNotMatch(expected, /pool/);

    const large = rate();
    let [printed, copies] = ['', 0];
    large.stderr.resume();
    large.stdout.on('data', (chunk) => (printed += chunk));
    const feed = async (count: number) => {
      large.stdin.write(LIST.repeat(count));
      copies += count;
      // The reader holds the last lines until it has seen what follows them.
      while (printed.length < expected.length * (copies - 2)) await once(large.stdout, 'data');
    };
    while (!printed.includes('pool')) await feed(50);
    await feed(200);
    large.stdin.end();
    await once(large, 'close');
    assert.equal(printed.replaceAll('pool\n', ''), expected.repeat(copies));
  });
});
