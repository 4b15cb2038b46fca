/** What the player does, as a pure step from one state to the next. */
import { describeSymbols } from '../drawing/rule-words';
import { digitWritten, startsLongerSymbol } from '../model/digits';
import { applyMove, isSamePosition, refusalOf, type Move } from '../model/moves';
import type { Command, Notice, Request } from '../play/protocol';
import { describeClashes, describeMove, readAround, type Surroundings } from './speech';
import { assessmentOf, hintOf, positionOf, say, tell, type State } from './state';

export type Action =
  | { readonly type: 'select'; readonly cell: number }
  | { readonly type: 'seekBlank'; readonly direction: 1 | -1 }
  /** A character from the keyboard, in lower case. */
  | { readonly type: 'type'; readonly text: string; readonly asMark: boolean }
  | { readonly type: 'digit'; readonly digit: number; readonly asMark: boolean }
  | { readonly type: 'read'; readonly house: Surroundings }
  | { readonly type: 'command'; readonly command: Command }
  | { readonly type: 'endNumber' | 'erase' | 'fillMarks' | 'restart' | 'hint' | 'check' }
  | { readonly type: 'toggleMarking' | 'toggleEditing' };

export type Dispatch = (action: Action) => void;

interface Outcome {
  readonly state: State;
  readonly requests?: readonly Request[];
}

const EDITING = 'Editing the puzzle: digits change the givens.';

/** A stored game is saved at once, and after a reload no undo brings it back. */
const RESTART: Notice = {
  tone: 'warning',
  text: 'Clear all your entries and marks?',
  remedy: 'restart',
};

/** Any action completes a number that is half typed, or ends it as it stands. */
export function act({ typed, ...state }: State, action: Action): Outcome {
  if (!typed) return step(state, action);
  const position = positionOf(state);
  const { text, asMark } = typed;
  const joined = action.type === 'type' && digitWritten(position, text + action.text);
  if (joined) return step(state, { type: 'digit', digit: joined, asMark });
  const first = step(state, { type: 'digit', digit: digitWritten(position, text) ?? 0, asMark });
  const { state: last, requests = [] } = step(first.state, action);
  return { state: last, requests: [...(first.requests ?? []), ...requests] };
}

function step(state: State, action: Action): Outcome {
  const cell = state.selected;
  switch (action.type) {
    case 'select':
      return { state: { ...state, selected: action.cell } };
    case 'seekBlank':
      return { state: seekBlank(state, action.direction) };
    case 'read':
      return { state: say(state, readAround(positionOf(state), cell, action.house)) };
    case 'type':
      return type(state, action.text, action.asMark);
    case 'endNumber':
      return { state };
    case 'digit': {
      const { digit, asMark } = action;
      if (state.isEditing) return play(state, { kind: 'setGiven', cell, digit });
      return play(state, { kind: asMark || state.isMarking ? 'toggleMark' : 'enter', cell, digit });
    }
    case 'erase':
      return play(
        state,
        state.isEditing ? { kind: 'setGiven', cell, digit: 0 } : { kind: 'clear', cell },
      );
    case 'fillMarks':
      return play(state, { kind: 'fillMarks' });
    case 'restart':
      return { state: tell(state, RESTART) };
    case 'toggleMarking':
      return { state: toggleMarking(state) };
    case 'toggleEditing': {
      const isEditing = !state.isEditing;
      const next = { ...state, isEditing, isMarking: false, notice: undefined };
      return { state: say(next, isEditing ? EDITING : 'Playing.', assessmentOf(next)?.text) };
    }
    case 'hint':
      return state.isEditing ? { state: say(state, EDITING) } : ask(state, nextOfHint(state));
    case 'check':
      // A setter's check is of the givens, and is always on show.
      return state.isEditing
        ? { state: say(state, assessmentOf(state)?.text) }
        : ask(state, 'check');
    case 'command':
      return ask(
        action.command === 'restart' ? { ...state, celebrated: undefined } : state,
        action.command,
      );
  }
}

function type(state: State, text: string, asMark: boolean): Outcome {
  const position = positionOf(state);
  if (startsLongerSymbol(position, text)) return { state: { ...state, typed: { text, asMark } } };
  const digit = digitWritten(position, text);
  if (digit) return step(state, { type: 'digit', digit, asMark });
  if (text === '0') return step(state, { type: 'erase' });
  const words = `This puzzle is filled with ${describeSymbols(position)}.`;
  return { state: tell(state, { tone: 'warning', text: words }) };
}

/** A hint is applied only from its last page, once that is on the screen. */
function nextOfHint(state: State): Command {
  const hint = hintOf(state);
  const isRead = hint && hint.page === hint.lastPage && state.awaitedId === undefined;
  return isRead ? 'applyHint' : 'hintForward';
}

function ask(state: State, command: Command): Outcome {
  const id = state.lastId + 1;
  const next = { ...state, lastId: id, awaitedId: id, notice: undefined };
  return { state: next, requests: [{ type: 'command', command, id }] };
}

function toggleMarking(state: State): State {
  if (state.isEditing) return say(state, EDITING);
  const isMarking = !state.isMarking;
  return say({ ...state, isMarking }, `Pencil marks ${isMarking ? 'on' : 'off'}.`);
}

function seekBlank(state: State, direction: 1 | -1): State {
  const { grid } = positionOf(state);
  const count = grid.length;
  const onward = grid.map((_, steps) => (state.selected + direction * (steps + 1) + count) % count);
  const selected = onward.find((cell) => grid[cell] === 0);
  return selected === undefined ? say(state, 'No cell is blank.') : { ...state, selected };
}

function play(state: State, move: Move): Outcome {
  if (!state.view) return { state };
  if (state.view.obstacle) return { state: say(state, state.view.obstacle.text) };
  const before = positionOf(state);
  const refusal = refusalOf(before, move);
  // Behind an undo the move may turn out to be fine, which only the host can tell.
  if (refusal && state.awaitedId === undefined) {
    return { state: tell(state, { tone: 'warning', text: refusal }) };
  }

  const after = applyMove(before, move);
  const said = isSamePosition(before, after) ? undefined : describeMove(move, after);
  const id = state.lastId + 1;
  const pending = [...state.pending, { id, move }];
  return {
    state: say(
      { ...state, pending, lastId: id, notice: undefined },
      said,
      describeClashes(before, after),
    ),
    requests: [{ type: 'move', id, move }],
  };
}
