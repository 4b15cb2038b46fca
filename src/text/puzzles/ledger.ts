import { Line } from '../lines/line';
import { slice, type SourceLine } from '../lines/source';
import { LineWindow } from '../lines/window';
import type { Doubt } from '../problem';
import { doubtAbout } from './doubt';

export type LineRole = 'puzzle' | 'rule' | 'header' | 'comment' | 'prose' | 'doubt';

/**
 * Gives each line one role, in order. Reading advances only past lines that have a role, so no line
 * can be skipped unnoticed. A line that no puzzle claims is marked as harmless or as a doubt.
 */
export class Ledger {
  readonly roles: LineRole[] = [];
  readonly doubts: Doubt[] = [];
  private captions: Line[] = [];
  private isAfterDoubt = false;

  constructor(private readonly lines: LineWindow) {}

  /** The first line without a role. */
  get free(): number {
    return this.roles.length;
  }

  /** Gives a role to the lines before `end`. Returns their comments. */
  claim(end: number, role: 'puzzle' | 'rule' | 'header'): SourceLine[] {
    const comments: SourceLine[] = [];
    for (let at = this.free; at < end; at++) {
      const { kind, whole, text } = this.lines.at(at);
      this.roles.push(kind === 'comment' ? kind : role);
      if (kind === 'comment') comments.push(whole);
      else if (whole.text.length > text.length) comments.push(slice(whole, text.length));
    }
    this.isAfterDoubt = false;
    return comments;
  }

  /** Puts the lines before `end` in doubt. */
  doubt(end: number, doubt: Doubt): void {
    // The lines under a misspelt header are one fault, and get one message.
    const continues = this.isAfterDoubt && doubt.code === 'unclaimed-line';
    if (!continues) this.doubts.push(doubt);
    while (this.free < end) this.roles.push('doubt');
    this.isAfterDoubt = true;
  }

  /**
   * Marks each unclaimed line before `end` as a comment, prose or a doubt. `size` is the grids'.
   */
  judge(end: number, size: number): void {
    while (this.free < end) {
      const line = this.lines.at(this.free);
      const doubt = doubtAbout(line, size);
      if (doubt) this.doubt(this.free + 1, doubt);
      else {
        this.roles.push(line.kind === 'comment' ? 'comment' : 'prose');
        this.captions.push(line);
        this.isAfterDoubt = false;
      }
    }
  }

  /** The comments and prose since the last call. */
  takeCaptions(): Line[] {
    return this.captions.splice(0);
  }
}
