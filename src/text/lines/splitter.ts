import { MAX_RECORD } from '../records/record';

const LINE_BREAK = /\r\n|\r|\n/;
/** An unfinished line of this length is passed to `onPart`, so that it need not be held whole. */
const LONG_LINE = 1 << 16;

/** Cuts text that arrives in chunks at LF, CRLF or CR, and drops a byte order mark. */
export class LineSplitter {
  private rest = '';
  private started = false;
  private afterReturn = false;
  private offerAt = LONG_LINE;

  /** @param onPart Gets the start of a long line, and returns how much of it has been dealt with. */
  constructor(
    private readonly onLine: (text: string) => void,
    private readonly onPart?: (text: string) => number,
  ) {}

  push(chunk: string): void {
    if (chunk === '') return;
    const skipped = this.started ? this.afterReturn && chunk[0] === '\n' : chunk[0] === '\ufeff';
    this.started = true;
    this.afterReturn = chunk.endsWith('\r');
    const parts = (skipped ? chunk.slice(1) : chunk).split(
      chunk.includes('\r') ? LINE_BREAK : '\n',
    );
    for (let index = 0; index < parts.length - 1; index++) {
      this.onLine(this.rest + parts[index]);
      [this.rest, this.offerAt] = ['', LONG_LINE];
    }
    // What lies past the limit is never read, so an endless line cannot fill the memory.
    if (this.rest.length > MAX_RECORD) return;
    this.rest += parts[parts.length - 1];
    if (!this.onPart || (this.rest.length < this.offerAt && this.rest.length <= MAX_RECORD)) return;
    this.rest = this.rest.slice(this.onPart(this.rest));
    this.offerAt = Math.max(LONG_LINE, 2 * this.rest.length);
  }

  end(): void {
    if (this.rest !== '') this.onLine(this.rest);
  }
}
