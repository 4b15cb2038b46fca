import { applyMove, type Move } from '../model/moves';
import { type Position, puzzleKey } from '../model/position';
import { fitsGrid } from './board-moves';
import { isRequest } from './requests';

/** A move, and the position on which it is made. */
export interface NotedMove {
  readonly before: string;
  readonly move: Move;
  readonly time: number;
}

/** The editor saves or backs up a change within this time, even on a busy machine. */
const UNKEPT_MILLISECONDS = 5000;
/** Moves older than this were not lost in a reload, so the file is taken as it is. */
const RELOAD_MILLISECONDS = 120_000;

/**
 * The moves of a board that a reload could lose: those just written, and those that wait their
 * turn. A move is made again only on the position that it was noted for, and so never twice.
 */
export class MoveJournal {
  private written: readonly NotedMove[] = [];
  private waiting: readonly NotedMove[] = [];
  /** The position after all that waits. Unknown if a command, such as an undo, is among it. */
  private foreseen?: Position;

  constructor(
    private readonly keep: (moves: readonly NotedMove[]) => void,
    private readonly now: () => number = Date.now,
  ) {}

  /**
   * Notes a move, or without one a command, as it arrives.
   * @param meets The text's position, or `queue` if earlier requests are still to change that.
   */
  expect(meets: Position | 'queue' | undefined, move?: Move): void {
    const before = meets === 'queue' ? this.foreseen : meets;
    this.foreseen = undefined;
    if (!before || !move || !fitsGrid(before, move)) return;
    this.foreseen = applyMove(before, move);
    this.update(this.written, [...this.waiting, this.note(before, move)]);
  }

  /** Notes a move on the position that it really meets, and has it written. */
  async make(
    position: Position | undefined,
    move: Move,
    write: () => Promise<unknown>,
  ): Promise<void> {
    const noted = this.note(position, move);
    const recent = this.written.filter(({ time }) => noted.time - time < UNKEPT_MILLISECONDS);
    const later = this.waiting.filter((one) => one.move !== move);
    this.update([...recent, noted], later);
    try {
      await write();
    } catch (error) {
      // A refused move must not be tried again after a reload.
      this.update(recent, this.waiting);
      throw error;
    }
  }

  clear(): void {
    this.update([], []);
  }

  /** Whether a move from before a reload is the next that the text lacks. Its file could have been damaged. */
  isLost({ before, move, time }: NotedMove, position: Position | undefined): boolean {
    return (
      this.now() - time < RELOAD_MILLISECONDS &&
      before === keyOf(position) &&
      isRequest({ type: 'move', id: 0, move })
    );
  }

  private note(position: Position | undefined, move: Move): NotedMove {
    return { before: keyOf(position), move, time: this.now() };
  }

  private update(written: readonly NotedMove[], waiting: readonly NotedMove[]): void {
    const moves = [...written, ...waiting];
    if (moves.length + this.written.length + this.waiting.length > 0) this.keep(moves);
    [this.written, this.waiting] = [written, waiting];
  }
}

function keyOf(position: Position | undefined): string {
  if (!position) return '';
  return [puzzleKey(position), position.grid, position.marks, position.colours].join(';');
}
