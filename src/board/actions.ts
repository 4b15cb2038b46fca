/** What the player does, as a pure step from one state to the next. */
import { describeSymbols } from '../drawing/rule-words';
import { digitWritten, startsLongerSymbol } from '../model/digits';
import type { ClueMove } from '../model/moves';
import type { Command, Notice } from '../play/protocol';
import { andThen, type Outcome, play } from './outcome';
import { changeClue, chooseTool, deleteClue, finishBefore, setClue } from './setting';
import { readAround, type Surroundings } from './speech';
import { assessmentOf, hintOf, positionOf, say, type State, tell, toolOf } from './state';

export type Action =
  | { readonly type: 'select'; readonly cell: number }
  /** The pointer goes down on a cell. With a modifier key, it `adds` to what is picked. */
  | { readonly type: 'press'; readonly cell: number; readonly adds: boolean }
  /** The pointer, or Shift with an arrow, goes on from the selected cell to this one. */
  | { readonly type: 'drag'; readonly cell: number; readonly byPointer: boolean }
  | { readonly type: 'release' | 'pick' | 'divide' | 'takeBack' | 'finish' | 'cancel' }
  | { readonly type: 'chooseTool'; readonly tool?: string }
  | { readonly type: 'changeClue'; readonly move: ClueMove }
  | { readonly type: 'seekBlank'; readonly direction: 1 | -1 }
  /** A character from the keyboard, in lower case. */
  | { readonly type: 'type'; readonly text: string; readonly asMark: boolean }
  | { readonly type: 'digit'; readonly digit: number; readonly asMark: boolean }
  | { readonly type: 'read'; readonly house: Surroundings }
  | { readonly type: 'command'; readonly command: Command }
  | { readonly type: 'endNumber' | 'erase' | 'fillMarks' | 'restart' | 'hint' | 'check' }
  | { readonly type: 'toggleMarking' | 'toggleEditing' };

export type Dispatch = (action: Action) => void;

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
  return andThen(first, (next) => step(next, action));
}

function step(state: State, action: Action): Outcome {
  const cell = state.selected;
  const tool = toolOf(state);
  const set = tool && setClue(state, tool, action);
  if (set) return set;
  switch (action.type) {
    case 'select':
    case 'press':
      return { state: { ...state, selected: action.cell } };
    case 'drag':
      return { state: action.byPointer ? state : { ...state, selected: action.cell } };
    case 'chooseTool':
      return finishBefore(state, (next) => chooseTool(next, action.tool));
    case 'changeClue':
      return changeClue(state, action.move);
    case 'cancel':
      return ask(state, 'dismissHint');
    case 'seekBlank':
      return { state: seekBlank(state, action.direction) };
    case 'read':
      return { state: say(state, readAround(positionOf(state), cell, action.house)) };
    case 'type':
      return type(state, action.text, action.asMark);
    case 'endNumber':
    case 'release':
    case 'pick':
    case 'divide':
    case 'finish':
      return { state };
    case 'digit': {
      const { digit, asMark } = action;
      if (state.isEditing) return play(state, { kind: 'setGiven', cell, digit });
      return play(state, { kind: asMark || state.isMarking ? 'toggleMark' : 'enter', cell, digit });
    }
    case 'takeBack':
      return erase(state);
    case 'erase':
      return (state.isEditing && deleteClue(state)) || erase(state);
    case 'fillMarks':
      return play(state, { kind: 'fillMarks' });
    case 'restart':
      return { state: tell(state, RESTART) };
    case 'toggleMarking':
      return { state: toggleMarking(state) };
    case 'toggleEditing':
      return finishBefore(state, toggleEditing);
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
  if (text === '0') return step(state, { type: 'takeBack' });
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

function toggleEditing(state: State): State {
  const isEditing = !state.isEditing;
  const next = {
    ...state,
    isEditing,
    isMarking: false,
    tool: undefined,
    draft: undefined,
    notice: undefined,
  };
  return say(next, isEditing ? EDITING : 'Playing.', assessmentOf(next)?.text);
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

function erase(state: State): Outcome {
  const cell = state.selected;
  return play(
    state,
    state.isEditing ? { kind: 'setGiven', cell, digit: 0 } : { kind: 'clear', cell },
  );
}
