/** What the player does, as a pure step from one state to the next. */
import { CELLS, HOUSES_OF, type House } from '../model/houses';
import { applyMove, isSamePosition, refusalOf, type Move } from '../model/moves';
import type { Command, Request } from './protocol';
import { describeClashes, describeMove, readHouse } from './speech';
import { positionOf, say, tell, type State } from './state';

export type Action =
  | { readonly type: 'select'; readonly cell: number }
  | { readonly type: 'seekBlank'; readonly direction: 1 | -1 }
  | { readonly type: 'digit'; readonly digit: number; readonly asMark: boolean }
  | { readonly type: 'read'; readonly house: House['kind'] }
  | { readonly type: 'command'; readonly command: Command }
  | { readonly type: 'erase' | 'fillMarks' | 'restart' | 'toggleMarking' | 'toggleEditing' };

export type Dispatch = (action: Action) => void;

interface Outcome {
  readonly state: State;
  readonly request?: Request;
}

const EDITING = 'Editing the puzzle: digits change the givens.';

export function act(state: State, action: Action): Outcome {
  const cell = state.selected;
  switch (action.type) {
    case 'select':
      return { state: { ...state, selected: action.cell } };
    case 'seekBlank':
      return { state: seekBlank(state, action.direction) };
    case 'read': {
      const houses = HOUSES_OF[cell].filter(({ kind }) => kind === action.house);
      return { state: say(state, readHouse(positionOf(state), houses[0])) };
    }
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
      return play({ ...state, celebrated: undefined }, { kind: 'restart' });
    case 'toggleMarking':
      return { state: toggleMarking(state) };
    case 'toggleEditing': {
      const isEditing = !state.isEditing;
      const next = { ...state, isEditing, isMarking: false, notice: undefined };
      return { state: say(next, isEditing ? EDITING : 'Playing.', next.view?.assessment?.text) };
    }
    case 'command': {
      // Applying a hint would start a game.
      if (action.command === 'hint' && state.isEditing) return { state: say(state, EDITING) };
      const id = state.lastId + 1;
      const next = { ...state, lastId: id, awaitedId: id, notice: undefined };
      return { state: next, request: { ...action, id } };
    }
  }
}

function toggleMarking(state: State): State {
  if (state.isEditing) return say(state, EDITING);
  const isMarking = !state.isMarking;
  return say({ ...state, isMarking }, `Pencil marks ${isMarking ? 'on' : 'off'}.`);
}

function seekBlank(state: State, direction: 1 | -1): State {
  const { grid } = positionOf(state);
  const onward = CELLS.map((step) => (state.selected + direction * (step + 1) + 81) % 81);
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
    request: { type: 'move', id, move },
  };
}
