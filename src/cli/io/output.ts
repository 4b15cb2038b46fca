/** Everything printed goes through one queue, so that the two streams stay in order. */
import { createColors } from 'picocolors';
import { CANNOT_RUN, causeOf, fail } from './exit';
import { progress } from './progress';

export type StreamName = 'stdout' | 'stderr';
type Colours = ReturnType<typeof createColors>;

const FLUSH_LENGTH = 64 * 1024;
const FLUSH_INTERVAL_MS = 100;
/** Control characters, those that reorder or break a line, and those that XML forbids. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069\p{Cs}\ufffe\uffff]/gu;

export const PLAIN = createColors(false);
const COLOURED = createColors(true);
const queue: { stream: StreamName; text: string }[] = [];
let queuedLength = 0;
let lastFlush = Date.now();

/** We ask Node about colours, since picocolors would colour even a pipe on Windows and in CI. */
export function coloursOf(stream: StreamName): Colours {
  return process[stream].isTTY && process[stream].hasColors() ? COLOURED : PLAIN;
}

/** Text from a file or a file's name, made safe for a terminal. JSON stays valid and equal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (found) => {
    return `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

export function print(line: string): void {
  enqueue('stdout', `${line}\n`);
}

/** Whole lines, with their line breaks, made safe for a terminal. */
export function printText(text: string): void {
  enqueue('stdout', text.replace(/[^\t\n]+/g, printable));
}

/** The same, but a file or a pipe gets the text as it is. */
export function printVerbatim(text: string): void {
  if (process.stdout.isTTY) printText(text);
  else enqueue('stdout', text);
}

export function printJson(record: object): void {
  print(printable(JSON.stringify(record)));
}

export function printError(line: string): void {
  enqueue('stderr', `${line}\n`);
}

function enqueue(stream: StreamName, text: string): void {
  const last = queue.at(-1);
  if (last?.stream === stream) last.text += text;
  else queue.push({ stream, text });
  queuedLength += text.length;
}

export function isFlushDue(): boolean {
  return queuedLength >= FLUSH_LENGTH || Date.now() - lastFlush >= FLUSH_INTERVAL_MS;
}

/** Writes the queue in the middle of a run, and shows how far the run has come. */
export async function flush(): Promise<void> {
  await finish();
  await progress.show();
}

/** Takes the progress bar away and writes the queue. It waits for a slow reader. */
export async function finish(): Promise<void> {
  progress.hide();
  // Each part leaves the queue as it is written, so that two callers cannot change the order.
  for (let part; (part = queue.shift());) {
    queuedLength -= part.text.length;
    await write(part.stream, part.text);
  }
  lastFlush = Date.now();
}

/** Writes bytes as they are to standard output, after what is queued. */
export async function printBytes(bytes: Buffer): Promise<void> {
  await finish();
  await write('stdout', bytes);
}

function write(stream: StreamName, data: string | Buffer): Promise<void> {
  return new Promise((resolve) => {
    process[stream].write(data, (error) => (error ? endOnWriteError(error) : resolve()));
  });
}

/** A closed pipe means that the reader has all it wants, as `head` does. */
export function endOnWriteError(error: NodeJS.ErrnoException): never {
  if (error.code !== 'EPIPE') {
    process.stderr.write(`error: The output cannot be written. ${causeOf(error)}\n`);
    fail(CANNOT_RUN);
  }
  process.exit();
}
