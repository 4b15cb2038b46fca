import type { ClueMove } from '../model/moves';
import { isMisplaced } from '../model/places';
import type { Extra } from '../model/rule';
import type { Draft } from '../play/protocol';
import type { Action } from './actions';
import {
  clueOf,
  describeDraft,
  draggedTo,
  NO_DRAFT,
  shortenedDraft,
  toggled,
  type Tool,
} from './draft';
import { andThen, type Outcome, play } from './outcome';
import { positionOf, say, type State, tell, toolOf } from './state';

/** What the player's actions mean while clues are set. Anything else is left to `actions.ts`. */

/** No sum on the largest grid has more. */
const MOST_FIGURES = 5;

export function chooseTool(state: State, tool: string | undefined): State {
  const next = { ...state, tool, draft: undefined, notice: undefined };
  const chosen = toolOf(next);
  return say(next, chosen ? guideTo(chosen) : 'Digits change the givens.');
}

/** A closed clue looks as if it were set, so it is written before its rule is left. */
export function finishBefore(state: State, leave: (state: State) => State): Outcome {
  const tool = toolOf(state);
  if (!tool || !state.draft?.isClosed) return { state: leave(state) };
  return andThen(finish(state, tool), (next) => ({
    state: next.notice ? tell(leave(next), next.notice) : leave(next),
  }));
}

export function guideTo({ place, value }: Tool): string {
  const optional = value === 'optional number' && 'Type a number if it has one.';
  return [place.picking.guide, optional || (value && `Type its ${value}.`)]
    .filter(Boolean)
    .join(' ');
}

/** Undefined if the action means what it always does. */
export function setClue(state: State, tool: Tool, action: Action): Outcome | undefined {
  const { draft = NO_DRAFT, selected } = state;
  const { picking } = tool.place;
  const change = (next: Draft): Outcome => ({ state: withDraft(state, tool, next) });
  switch (action.type) {
    case 'press':
      return press({ ...state, selected: action.cell }, tool, action.adds);
    case 'drag': {
      if (action.cell === selected) return { state };
      const start = draft.pointer === 'starts' ? { ...draft, cells: [] } : draft;
      const next = draggedTo(start, selected, action.cell, picking);
      const pointer = action.byPointer ? 'drags' : undefined;
      const moved = { ...state, selected: action.cell };
      return { state: withDraft(moved, tool, { ...next, pointer }) };
    }
    case 'release':
      return release(state, tool);
    case 'pick':
      return andThen(press(state, tool, !picking.count), (next) => release(next, tool));
    case 'divide':
      if (!picking.divider || draft.cells.length === 0) return { state: say(state, picking.guide) };
      return change({ ...draft, head: draft.cells.length, isClosed: false });
    case 'type':
      if (!tool.value || tool.value === 'digits' || !/\d/.test(action.text)) return undefined;
      return setClue(state, tool, { type: 'digit', digit: Number(action.text), asMark: false });
    case 'digit': {
      // A rule without a number leaves the digits to the givens.
      if (!tool.value) return undefined;
      const typed = [...draft.typed, action.digit];
      if (tool.value === 'digits' || typed.length <= MOST_FIGURES)
        return change({ ...draft, typed });
      return warn(state, 'No clue has so long a number.');
    }
    case 'takeBack':
      return state.draft && change(shortenedDraft(draft));
    case 'finish':
      return finish(state, tool);
    case 'cancel':
      return { state: state.draft ? dropDraft(state) : chooseTool(state, undefined) };
    case 'command':
      return action.command === 'undo' && state.draft ? { state: dropDraft(state) } : undefined;
    default:
      return undefined;
  }
}

/** The clues that Delete may mean: those on the picked cells, or else on the selected one. */
export function cluesAt(state: State): Extra[] {
  const picked = state.draft?.cells ?? [];
  const cells = picked.length > 0 ? picked : [state.selected];
  return positionOf(state).rules.extras.filter((clue) =>
    cells.every((cell) => clue.cells.includes(cell)),
  );
}

/** Undefined if Delete is meant for a given. With a rule chosen, its clues come first. */
export function deleteClue(state: State): Outcome | undefined {
  const all = cluesAt(state);
  const chosen = all.filter(({ kind }) => kind === toolOf(state)?.name);
  const clues = chosen.length > 0 ? chosen : all;
  if (chosen.length === 0 && positionOf(state).givens[state.selected]) return undefined;
  if (clues.length === 0) return state.draft && { state: dropDraft(state) };
  if (clues.length === 1) return changeClue(state, { kind: 'removeClue', clue: clues[0] });
  return warn(state, `${clues.length} clues are here. Remove one with its button.`);
}

export function changeClue(state: State, move: ClueMove): Outcome {
  const outcome = play(state, move);
  return outcome.requests ? { ...outcome, state: { ...outcome.state, draft: undefined } } : outcome;
}

/** After a closed clue a press starts the next, and first writes that one or says why not. */
function press(state: State, tool: Tool, adds: boolean): Outcome {
  const { draft = NO_DRAFT, selected } = state;
  const { picking } = tool.place;
  if (!draft.isClosed || adds) {
    const goesOn = adds || draft.head !== undefined || draft.cells.at(-1) === selected;
    const pointer = goesOn ? 'adds' : 'starts';
    const next: Draft = { ...toggled(draft, selected, picking), pointer, isClosed: false };
    return { state: withDraft(state, tool, next) };
  }
  return andThen(finish(state, tool), (next) => ({
    state: { ...next, draft: toggled(NO_DRAFT, selected, picking) },
  }));
}

/** The end of a drag closes a clue, and so does its last cell. One without a number is then written. */
function release(state: State, tool: Tool): Outcome {
  if (!state.draft) return { state };
  const { pointer, ...draft } = state.draft;
  const { count, divider } = tool.place.picking;
  const isAllThere = count
    ? draft.cells.length === count
    : pointer === 'drags' && draft.cells.length > 1;
  const isClosed = isAllThere && !(divider?.isNeeded && !draft.head);
  const next = { ...state, draft: { ...draft, isClosed } };
  if (!isClosed) return { state: next };
  if (!tool.value) return finish(next, tool);
  // A wrong place is told before a number is typed for it.
  const placed = clueOf(draft, { ...tool, value: undefined }, state.confirmed.rules.shape);
  return isMisplaced(placed) ? warn(next, placed.message) : { state: next };
}

function finish(state: State, tool: Tool): Outcome {
  const clue = clueOf(state.draft ?? NO_DRAFT, tool, state.confirmed.rules.shape);
  return isMisplaced(clue)
    ? warn(state, clue.message)
    : changeClue(state, { kind: 'addClue', clue });
}

function withDraft(state: State, tool: Tool, draft: Draft): State {
  if (draft.cells.length + draft.typed.length === 0) return dropDraft(state);
  return say({ ...state, draft, notice: undefined }, describeDraft(draft, tool, state.confirmed));
}

function dropDraft(state: State): State {
  return say({ ...state, draft: undefined, notice: undefined }, 'Nothing is picked.');
}

function warn(state: State, text: string): Outcome {
  return { state: tell(state, { tone: 'warning', text }) };
}
