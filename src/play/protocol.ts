/** Everything that passes between the board and the extension host. */
import type { ShownCandidates } from '../language/search/true-candidates';
import type { RedundantRules } from '../logic/givens/redundant-rules';
import type { HintPage } from '../logic/hint';
import type { Move } from '../model/moves';
import type { Position } from '../model/position';

export const COMMANDS = [
  'undo',
  'redo',
  'save',
  'check',
  'showMistakes',
  'hintForward',
  'hintBack',
  'applyHint',
  'pencilForHint',
  'dismissHint',
  'previous',
  'next',
  'showText',
  'playCopy',
  'newPuzzle',
  'restart',
  'toggleTimer',
] as const;

export type Command = (typeof COMMANDS)[number];

/** What the board asks. The host serves requests one at a time, in order. */
export type Request =
  | { readonly type: 'ready'; readonly saved?: Saved }
  | { readonly type: 'remember'; readonly saved: Saved }
  /** The board has been in sight for another second. */
  | { readonly type: 'tick' }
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
  | {
      readonly type: 'notice';
      readonly notice: Notice;
      /** The position that a verdict judged. It is not shown beside any other. */
      readonly about?: Position;
    }
  | { readonly type: 'time'; readonly seconds: number }
  /** How the board was left before the window reloaded. */
  | { readonly type: 'restore'; readonly saved: Saved };

/** What outlives the page when the tab is hidden or the window reloads. */
export interface Saved {
  /** The cell that has the focus. */
  readonly selected: number;
  /** The cells that are selected with it. */
  readonly others?: readonly number[];
  readonly isMarking: boolean;
  readonly isColouring?: boolean;
  /** Undecided until the solver has seen the puzzle. */
  readonly isEditing?: boolean;
  /** The name of the rule whose clues are set while editing. Without one, the givens are. */
  readonly tool?: string;
  /** The clue that is being set, and is not yet in the text. */
  readonly draft?: Draft;
  readonly number?: number;
  /** The givens of the puzzle whose win has been celebrated. */
  readonly celebrated?: string;
}

export interface Draft {
  /** In the order in which they were picked. */
  readonly cells: readonly number[];
  /** How many of them stand before `=`. */
  readonly head?: number;
  /** The figures of its number, or its digits. */
  readonly typed: readonly number[];
  /** While the pointer is down: whether a drag would start anew or go on, or that one is under way. */
  readonly pointer?: 'starts' | 'adds' | 'drags';
  /** Its cells are all there, so the next press starts another clue. */
  readonly isClosed?: boolean;
}

export interface Notice {
  readonly tone: 'info' | 'success' | 'warning' | 'error';
  readonly text: string;
  /** Offered as a button beside the text. */
  readonly remedy?: Extract<Command, 'showText' | 'playCopy' | 'showMistakes' | 'restart'>;
}

/** What the solver says of the givens. The optional parts come later than the rest. */
export interface Assessment {
  /** Null if the solver cannot tell. */
  readonly isUnique: boolean | null;
  readonly text: string;
  readonly rating?: string;
  /** Only while editing: the givens that could each be taken away. */
  readonly redundant?: readonly number[];
  /** Only while editing: the rule lines that could each be taken away, or lose their sum. */
  readonly redundantRules?: RedundantRules;
  /** Only while editing: the digits that each cell has in some solution. */
  readonly candidates?: ShownCandidates;
}

/** The page of a hint that is on show. */
export interface ShownHint extends HintPage {
  /** From 0, which says where to look. */
  readonly page: number;
  readonly lastPage: number;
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
  /** Why the board takes no move. */
  readonly obstacle?: Notice;
  /** Check Solution's words, where they need no search: a win, or a broken rule. */
  readonly verdict?: Notice;
  /** The wrong entries that the player has asked to see. */
  readonly mistakes?: readonly number[];
  readonly mistakesText?: string;
  /** Why the colours in the text are not shown. */
  readonly coloursFault?: string;
  readonly assessment?: Assessment;
  readonly hint?: ShownHint;
  /** How long the game has been played. Missing where there is none to time. */
  readonly seconds?: number;
  readonly isTimerHidden?: boolean;
}
