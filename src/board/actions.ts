/** What the player does, as a pure step from one state to the next. */
import { describeSymbols } from '../drawing/rule-words';
import { colourAt } from '../model/colours';
import { digitWritten, startsLongerSymbol } from '../model/digits';
import type { ClueMove } from '../model/moves';
import type { Command, Notice } from '../play/protocol';
import { andThen, type Outcome, play } from './outcome';
import {
  invertSelection,
  select,
  selectAlike,
  selectAll,
  selectionOf,
  toggleSelected,
} from './selection';
import { changeClue, chooseTool, deleteClue, finishBefore, setClue } from './setting';
import { readAround, type Surroundings } from './speech';
import { assessmentOf, hintOf, positionOf, say, type State, tell, toolOf } from './state';

export type Action =
  | { readonly type: 'select'; readonly cell: number }
  /** The pointer goes down on a cell. With a modifier key, it `adds` to what is picked. */
  | { readonly type: 'press'; readonly cell: number; readonly adds: boolean }
  /** The pointer, or Shift with an arrow, goes on from the selected cell to this one. */
  | { readonly type: 'drag'; readonly cell: number; readonly byPointer: boolean }
  /** A double click, or its key on the cell with the focus. */
  | { readonly type: 'selectAlike'; readonly cell: number; readonly adds: boolean }
  | { readonly type: 'selectAll' | 'invertSelection' }
  | { readonly type: 'colour'; readonly colour: number }
  | { readonly type: 'chooseMode'; readonly mode: Mode }
  | { readonly type: 'showKeys'; readonly isShown?: boolean }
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

/** What the digits' keys do. */
export type Mode = 'digits' | 'marks' | 'colours';

export type Dispatch = (action: Action) => void;

const EDITING = 'Editing the puzzle: digits change the givens.';

/** A stored game is saved at once, and after a reload no undo brings it back. */
const RESTART: Notice = {
  tone: 'warning',
  text: 'Clear all your entries, marks and colours?',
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
      return { state: select(state, [action.cell]) };
    case 'press':
      return {
        state: action.adds ? toggleSelected(state, action.cell) : select(state, [action.cell]),
      };
    case 'drag':
      return { state: select(state, [...selectionOf(state), action.cell]) };
    case 'selectAlike':
      return { state: state.isEditing ? state : selectAlike(state, action.cell, action.adds) };
    case 'selectAll':
      return { state: state.isEditing ? say(state, EDITING) : selectAll(state) };
    case 'invertSelection':
      return { state: state.isEditing ? say(state, EDITING) : invertSelection(state) };
    case 'colour':
      if (state.isEditing) return { state: say(state, EDITING) };
      return play(state, { kind: 'colour', cells: selectionOf(state), colour: action.colour });
    case 'chooseMode':
      return { state: chooseMode(state, action.mode) };
    case 'showKeys':
      return { state: showKeys(state, action.isShown ?? !state.showsKeys) };
    case 'chooseTool':
      return finishBefore(state, (next) => chooseTool(next, action.tool));
    case 'changeClue':
      return changeClue(state, action.move);
    case 'cancel':
      if (state.showsKeys) return { state: showKeys(state, false) };
      if (state.others && !hintOf(state)) return { state: select(state, [cell]) };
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
      const kind = asMark || state.isMarking ? 'toggleMark' : 'enter';
      const cells = selectionOf(state);
      return play(
        state,
        cells.length > 1 ? { kind: 'several', each: kind, cells, digit } : { kind, cell, digit },
      );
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
      return { state: chooseMode(state, state.isMarking ? 'digits' : 'marks') };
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
  if (state.isColouring && !asMark) {
    if (/\d/.test(text)) return step(state, { type: 'colour', colour: Number(text) });
    return { state: tell(state, { tone: 'warning', text: 'The colours are 1 to 9.' }) };
  }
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
    isColouring: false,
    others: undefined,
    tool: undefined,
    draft: undefined,
    notice: undefined,
  };
  return say(next, isEditing ? EDITING : 'Playing.', assessmentOf(next)?.text);
}

function chooseMode(state: State, mode: Mode): State {
  if (state.isEditing) return say(state, EDITING);
  const words = {
    digits: state.isMarking ? 'Pencil marks off.' : state.isColouring ? 'Colours off.' : 'Digits.',
    marks: 'Pencil marks on.',
    colours: 'Colours on.',
  };
  return say(
    { ...state, isMarking: mode === 'marks', isColouring: mode === 'colours' },
    words[mode],
  );
}

function showKeys(state: State, showsKeys: boolean): State {
  if (showsKeys === Boolean(state.showsKeys)) return state;
  return say(
    { ...state, showsKeys },
    showsKeys ? 'The keys are listed after the tools.' : 'Keys hidden.',
  );
}

function seekBlank(state: State, direction: 1 | -1): State {
  const { grid } = positionOf(state);
  const count = grid.length;
  const onward = grid.map((_, steps) => (state.selected + direction * (steps + 1) + count) % count);
  const selected = onward.find((cell) => grid[cell] === 0);
  return selected === undefined ? say(state, 'No cell is blank.') : select(state, [selected]);
}

function erase(state: State): Outcome {
  const cell = state.selected;
  if (state.isEditing) return play(state, { kind: 'setGiven', cell, digit: 0 });
  const [position, cells] = [positionOf(state), selectionOf(state)];
  const isColoured = cells.some((one) => colourAt(position, one));
  if (isColoured && state.isColouring) return play(state, { kind: 'colour', cells, colour: 0 });
  return play(
    state,
    cells.length > 1 || isColoured
      ? { kind: 'several', each: 'clear', cells, digit: 0 }
      : { kind: 'clear', cell },
  );
}
