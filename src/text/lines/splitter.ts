import { MAX_DATA_LENGTH } from '../formats/scanner';

const LINE_BREAK = /\r\n|\r|\n/;

/** Cuts text that arrives in chunks at LF, CRLF or CR, and drops a byte order mark. */
export class LineSplitter {
  private rest = '';
  private started = false;
  private afterReturn = false;

  constructor(private readonly onLine: (text: string) => void) {}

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
      this.rest = '';
    }
    // What lies past the limit is never read, so an endless line cannot fill the memory.
    if (this.rest.length <= MAX_DATA_LENGTH) this.rest += parts[parts.length - 1];
  }

  end(): void {
    if (this.rest !== '') this.onLine(this.rest);
  }
}
