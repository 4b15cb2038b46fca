import { blankGrid } from '../model/digits';
import { oncePer } from '../model/memo';
import { applyMove, type Move } from '../model/moves';
import { type Position, startOf } from '../model/position';
import type { Assessment, Notice, Saved, ShownHint, View } from '../play/protocol';
import { type Tool, TOOLS } from './draft';

export interface State extends Saved {
  readonly view?: View;
  /** The last position that the text held, which stays on show while it is unreadable. */
  readonly confirmed: Position;
  /** Moves that are drawn, but not yet in the text. */
  readonly pending: readonly { readonly id: number; readonly move: Move }[];
  /** The start of a number that a second key may complete, as 1 may become 12. */
  readonly typed?: { readonly text: string; readonly asMark: boolean };
  readonly lastId: number;
  /** A command on its way, such as an undo, after which the position cannot be foreseen. */
  readonly awaitedId?: number;
  /** Shown until the next move. */
  readonly notice?: Notice;
  /** For the live region. The serial lets the same words be said twice. */
  readonly speech: { readonly text: string; readonly serial: number };
  readonly isCelebrating: boolean;
  readonly showsKeys?: boolean;
}

/** `firstId` must exceed the ids of earlier pages, whose moves the host may still be settling. */
export function initialState(saved: Saved | undefined, firstId: number): State {
  return {
    selected: 0,
    isMarking: false,
    ...saved,
    confirmed: startOf(blankGrid(9)),
    pending: [],
    lastId: firstId,
    speech: { text: '', serial: 0 },
    isCelebrating: false,
  };
}

export function savedOf(state: Saved): Saved {
  const { selected, others, isMarking, isColouring, isEditing, tool, number, celebrated } = state;
  // A new page will not hear the pointer being let go.
  const draft = state.draft && { ...state.draft, pointer: undefined };
  return { selected, others, isMarking, isColouring, isEditing, tool, draft, number, celebrated };
}

/** The rule whose clues are being set, if any. */
export function toolOf({ isEditing, tool, view }: State): Tool | undefined {
  return isEditing && !view?.obstacle ? TOOLS.find(({ name }) => name === tool) : undefined;
}

/** Every key press asks for the position several times, so each pending move is made only once. */
const outcomesOf = oncePer((before: Position) => oncePer((move: Move) => applyMove(before, move)));

/** The position to draw: the text's, and then the pending moves. */
export function positionOf({ confirmed, pending, isEditing }: State): Position {
  const position = pending.reduce((before, { move }) => outcomesOf(before)(move), confirmed);
  // A setter works on the givens alone.
  return isEditing ? applyMove(position, { kind: 'restart' }) : position;
}

/** A hint is about the text's position, so a pending move hides it. */
export function hintOf({ view, pending, isEditing }: State): ShownHint | undefined {
  return pending.length === 0 && !isEditing ? view?.hint : undefined;
}

/** An assessment is about the text's givens and rules, so a pending change to them hides it. */
export function assessmentOf({ view, pending }: State): Assessment | undefined {
  const isOutdated = pending.some(({ move }) => move.kind === 'setGiven' || 'clue' in move);
  return isOutdated ? undefined : view?.assessment;
}

export function say(state: State, ...sentences: (string | undefined)[]): State {
  const text = sentences.filter(Boolean).join(' ');
  return text ? { ...state, speech: { text, serial: state.speech.serial + 1 } } : state;
}

/** Shows a notice and says it. */
export function tell(state: State, notice: Notice): State {
  return say({ ...state, notice }, notice.text);
}
