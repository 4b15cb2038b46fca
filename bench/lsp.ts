/** From an edit to its diagnostics, as a client of `sudoku lsp` sees it. */
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { rangeAt, startClient } from '../test/support/lsp-client';
import { puzzleList } from './lists';
import { median, report } from './report';

const CLI = join(__dirname, '../dist/cli.js');
const FRAME_MS = 1000 / 60;
const EDITS = 60;
/** A quick typist's pause between two keys. */
const KEY_MS = 80;

interface Typist {
  /** Milliseconds for a key that makes a duplicate, or for one that takes it away again. */
  type(): Promise<number>;
  stop(): Promise<unknown>;
}

/** Opens a text, and waits until all of it has been read. */
async function open(lines: readonly string[], line: number): Promise<Typist> {
  const client = await startClient(CLI);
  client.open(`${lines.join('\n')}\n`);
  await client.ask('foldingRange');
  const row = lines[line];
  const column = row.search(/[.0]/);
  const repeated = /[1-9]/.exec(row.slice(0, 9))?.[0] ?? '';
  let [version, isBroken] = [1, false];
  async function type(): Promise<number> {
    await setTimeout(KEY_MS);
    isBroken = !isBroken;
    const start = performance.now();
    // The client's own copy of the text is left alone, as keeping that is not the server's work.
    client.notify('textDocument/didChange', {
      textDocument: { ...client.textDocument, version: ++version },
      contentChanges: [
        { range: rangeAt(line, column, column + 1), text: isBroken ? repeated : '.' },
      ],
    });
    const { state } = client;
    await client.until(
      () =>
        state.published?.version === version &&
        state.published.diagnostics.some(({ code }) => code === 'duplicate') === isBroken,
    );
    return performance.now() - start;
  }
  return { type, stop: client.stop };
}

async function main(): Promise<void> {
  const { name, lines } = puzzleList('17-clue.txt');
  const middle = lines.findIndex((line, at) => at >= lines.length / 2 && /^.{0,8}[1-9]/.test(line));
  const typists = [await open(lines[middle].match(/.{9}/g) ?? [], 0), await open(lines, middle)];
  // They take turns, so that both meet the same load on the machine.
  const [grid, list]: number[][] = [[], []];
  for (let edit = 0; edit < EDITS; edit++) {
    grid.push(await typists[0].type());
    list.push(await typists[1].type());
  }
  await Promise.all(typists.map((typist) => typist.stop()));

  report('edit to diagnostics in one grid, median', median(grid), 'ms', { atMost: FRAME_MS });
  report('  slowest', Math.max(...grid), 'ms');
  report(`edit to diagnostics in ${name}, median`, median(list), 'ms');
  report('  slowest', Math.max(...list), 'ms');
  report('  median, against one grid', median(list) / median(grid), 'x', { atMost: 3 });
}

void main();
