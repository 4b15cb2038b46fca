import type { SingleBar } from 'cli-progress';
import { fstatSync } from 'node:fs';
import { countOf } from '../../model/words';

/** A run shorter than this needs no bar, and does not load the library that draws one. */
const PATIENCE_SECONDS = 0.5;

/** How far a run has come, drawn on standard error. */
class Progress {
  private puzzles = 0;
  private share: number | undefined;
  private bar: SingleBar | undefined;

  /** Counts a puzzle. `share` is the part of the work that is done, if the whole is known. */
  advance(share: number | undefined): void {
    this.puzzles++;
    this.share = share;
  }

  async show(): Promise<void> {
    if (process.uptime() < PATIENCE_SECONDS || this.puzzles === 0 || !ownsTerminal()) return;
    const { Presets, SingleBar } = await import('cli-progress');
    const bar = this.share === undefined ? '' : '{bar} {percentage}%  ';
    const format = bar + countOf(this.puzzles, 'puzzle');
    // With `linewrap`, the bar changes no mode of the terminal that Ctrl+C would leave behind.
    const options = { format, linewrap: true, clearOnComplete: true };
    this.bar = new SingleBar(options, Presets.shades_classic);
    this.bar.start(1, this.share ?? 0);
  }

  hide(): void {
    this.bar?.stop();
  }
}

/** In a pipeline, the last program writes to the terminal, and a bar would erase its lines. */
function ownsTerminal(): boolean {
  return process.stderr.isTTY && process.env.TERM !== 'dumb' && !fstatSync(1).isFIFO();
}

export const progress = new Progress();
