import { applyMove, isSamePosition } from '../model/moves';
import { puzzleKey } from '../model/position';
import { clockTime } from '../model/words';
import type { Notice, View } from './protocol';

/** How long a game has been played. It is kept beside the file, and never in it. */
export interface Timing {
  readonly seconds: number;
  /** The givens and rules that the time was spent on. */
  readonly puzzle: string;
}

/**
 * Counts the seconds for which a board shows a game in play. The board supplies them, as only it
 * knows when it is in sight, and so a sleeping computer adds none.
 */
export class GameClock {
  private seconds = 0;
  private puzzle = '';
  private isRunning = false;

  get timing(): Timing {
    return { seconds: this.seconds, puzzle: this.puzzle };
  }

  /** The file that kept the timing could have been damaged. */
  resume(kept: Partial<Timing> | undefined): void {
    const seconds = kept?.seconds ?? 0;
    this.seconds = Number.isSafeInteger(seconds) && seconds > 0 ? seconds : 0;
    this.puzzle = String(kept?.puzzle);
  }

  restart(): void {
    this.seconds = 0;
  }

  /** Whether the second counted. */
  tick(): boolean {
    if (this.isRunning) this.seconds++;
    return this.isRunning;
  }

  /** Starts or stops with what the board is about to show, and adds the time to that. */
  follow(view: View, isEditing: boolean): View {
    const { position, obstacle, verdict } = view;
    this.isRunning = false;
    if (!position || obstacle || isEditing) return view;

    const puzzle = puzzleKey(position);
    // A given that is mended in the middle of a game does not make it another game.
    const isUntouched = isSamePosition(position, applyMove(position, { kind: 'restart' }));
    if (puzzle !== this.puzzle && isUntouched) this.restart();
    this.puzzle = puzzle;

    const isFinished =
      !position.grid.includes(0) && verdict !== undefined && verdict.tone !== 'error';
    this.isRunning = !isFinished;
    if (isFinished && this.seconds === 0) return view;
    return { ...view, seconds: this.seconds, verdict: verdict && this.told(verdict) };
  }

  /** A congratulation tells the time, unless the game was never played on a board. */
  told(notice: Notice): Notice {
    if (notice.tone !== 'success' || this.seconds === 0) return notice;
    return { ...notice, text: `${notice.text} Your time: ${clockTime(this.seconds)}.` };
  }
}
