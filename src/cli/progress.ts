import type { SingleBar } from 'cli-progress';
import { countOf } from '../model/words';

/** A run shorter than this needs no bar, and does not load the library that draws one. */
const PATIENCE_SECONDS = 0.5;
const STEPS = 1000;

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
    if (process.uptime() < PATIENCE_SECONDS || this.puzzles === 0) return;
    const { SingleBar, Presets } = await import('cli-progress');
    const count = countOf(this.puzzles, 'puzzle');
    const format = this.share === undefined ? count : `{bar} {percentage}%  ${count}`;
    // With `linewrap` it changes no mode of the terminal, so Ctrl+C leaves nothing to restore.
    const options = { format, barsize: 30, clearOnComplete: true, linewrap: true };
    this.bar = new SingleBar(options, Presets.shades_classic);
    this.bar.start(STEPS, Math.floor((this.share ?? 0) * STEPS));
  }

  hide(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}

export const progress = new Progress();
