/** Everything that passes between the board and the extension host. */
import type { Move } from '../model/moves';
import type { Position } from '../model/position';
import type { Step } from '../logic/step';

export const COMMANDS = [
  'undo',
  'redo',
  'save',
  'check',
  'hint',
  'dismissHint',
  'previous',
  'next',
  'showText',
  'playCopy',
  'newPuzzle',
] as const;

export type Command = (typeof COMMANDS)[number];

/** What the board asks. The host serves requests one at a time, in order. */
export type Request =
  | { readonly type: 'ready'; readonly number?: number }
  | { readonly type: 'move'; readonly id: number; readonly move: Move }
  | { readonly type: 'command'; readonly id: number; readonly command: Command };

/** What the host tells the board. */
export type Update =
  | {
      readonly type: 'view';
      readonly view: View;
      /** The last request that has been served or refused; the view already holds its outcome. */
      readonly settled: number;
      readonly cause?: Command;
    }
  | { readonly type: 'notice'; readonly notice: Notice };

export interface Notice {
  readonly tone: 'info' | 'success' | 'warning' | 'error';
  readonly text: string;
}

/** Why the board takes no move, and the command that helps. */
export interface Obstacle extends Notice {
  readonly remedy: Extract<Command, 'showText' | 'playCopy'>;
}

/** What the solver says of the givens. */
export interface Assessment {
  readonly isUnique: boolean;
  readonly text: string;
  /** Comes a little later than the rest. */
  readonly rating?: string;
}

/** A hint as far as it has been revealed. */
export interface ShownHint extends Pick<
  Step,
  'text' | 'houses' | 'cells' | 'candidates' | 'place' | 'remove' | 'links'
> {
  readonly heading: string;
  /** What asking again will do. */
  readonly next: string;
}

/** One puzzle of the document, as its text stands. */
export interface View {
  readonly title: string;
  /** Its place among the document's puzzles, from 1. A rebuilt board asks for it again. */
  readonly number: number;
  readonly count: number;
  /** Missing while the text is unreadable. */
  readonly position?: Position;
  /** Whether the text keeps entries apart from givens. */
  readonly isGame: boolean;
  readonly obstacle?: Obstacle;
  /** Check Solution's words, where they need no search: a win, or a broken rule. */
  readonly verdict?: Notice;
  /** The wrong entries that the player has asked to see. */
  readonly mistakes?: readonly number[];
  readonly assessment?: Assessment;
  readonly hint?: ShownHint;
}
