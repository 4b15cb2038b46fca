import { countOf } from '../model/words';

/** A run shorter than this needs no bar, and does not load the library that draws one. */
const PATIENCE_SECONDS = 0.5;
const WIDTH = 30;
const STYLE = {
  barsize: WIDTH,
  barCompleteString: '█'.repeat(WIDTH),
  barIncompleteString: '░'.repeat(WIDTH),
  barGlue: '',
};

/** How far a run has come, drawn on standard error. */
class Progress {
  private puzzles = 0;
  private share: number | undefined;
  private isShown = false;

  /** Counts a puzzle. `share` is the part of the work that is done, if the whole is known. */
  advance(share: number | undefined): void {
    this.puzzles++;
    this.share = share;
  }

  /**
   * It leaves the cursor at the start of the line and changes no mode of the terminal. So the next
   * program in a pipe can write there too, and Ctrl+C leaves nothing to restore.
   */
  async show(): Promise<void> {
    if (process.uptime() < PATIENCE_SECONDS || this.puzzles === 0) return;
    const text = `${await this.bar()}${countOf(this.puzzles, 'puzzle')}`;
    process.stderr.write(`${text.slice(0, (process.stderr.columns || Infinity) - 1)}\r`);
    this.isShown = true;
  }

  hide(): void {
    if (this.isShown) process.stderr.clearLine(1);
    this.isShown = false;
  }

  private async bar(): Promise<string> {
    if (this.share === undefined) return '';
    const { Format } = await import('cli-progress');
    const bar = Format.BarFormat(this.share, STYLE);
    return `${bar} ${Math.floor(100 * this.share)}%  `;
  }
}

export const progress = new Progress();
