import { Line } from './line';

/** Thrown when a decision needs a line that has not come yet. */
export const NEEDS_MORE = new Error('More lines are needed.');

/** Stands for every line past the end of the text. It ends whatever comes before it. */
export const END = new Line('section', { line: Infinity, start: 0, text: '' });

/** The lines that have come and are not yet part of a block, counted from 0. */
export class LineWindow {
  isEnded = false;
  /** How many lines the present attempt has looked at. */
  reach = 0;
  /** Set if the whole text is in memory: adds its next line, or marks the window as ended. */
  fetch: (() => void) | undefined;
  private lines: Line[] = [];
  private dropped = 0;
  /** How many lines `from` has hidden. */
  private hidden = 0;

  get length(): number {
    return this.lines.length - this.dropped;
  }

  push(line: Line): void {
    this.lines.push(line);
  }

  at(index: number): Line {
    if (this.hidden + index >= this.reach) this.reach = this.hidden + index + 1;
    while (index >= this.length && this.fetch && !this.isEnded) this.fetch();
    if (index < this.length) return this.lines[this.dropped + index];
    if (this.isEnded) return END;
    throw NEEDS_MORE;
  }

  /** From `from` to before `to`. */
  slice(from: number, to: number): Line[] {
    return this.lines.slice(this.dropped + from, this.dropped + to);
  }

  /** Does some work as if the window began at a later line. */
  from<T>(start: number, work: () => T): T {
    this.dropped += start;
    this.hidden += start;
    try {
      return work();
    } finally {
      this.dropped -= start;
      this.hidden -= start;
    }
  }

  drop(count: number): void {
    this.dropped += count;
    this.reach = 0;
    // Copying only when half is dropped keeps the time linear.
    if (this.dropped * 2 < this.lines.length) return;
    this.lines = this.lines.slice(this.dropped);
    this.dropped = 0;
  }
}
