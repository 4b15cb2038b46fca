import type { Request } from '../play/protocol';
import { nameOfClue } from '../model/clues';
import { applyMove, isSamePosition, type Move, refusalOf } from '../model/moves';
import type { Position } from '../model/position';
import { describeClashes, describeMove } from './speech';
import { positionOf, say, type State, tell } from './state';

/** What an action leads to, and the one way in which a move is made. */

export interface Outcome {
  readonly state: State;
  readonly requests?: readonly Request[];
}

export function andThen(first: Outcome, next: (state: State) => Outcome): Outcome {
  const { state, requests = [] } = next(first.state);
  return { state, requests: [...(first.requests ?? []), ...requests] };
}

export function play(state: State, move: Move): Outcome {
  if (!state.view) return { state };
  if (state.view.obstacle) return { state: say(state, state.view.obstacle.text) };
  const before = positionOf(state);
  const refusal = refusalOf(before, move);
  // Behind an undo the move may turn out to be fine, which only the host can tell.
  if (refusal && state.awaitedId === undefined) {
    return { state: tell(state, { tone: 'warning', text: refusal }) };
  }

  const after = applyMove(before, move);
  const said = isSamePosition(before, after) ? undefined : wordsFor(move, before, after);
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

function wordsFor(move: Move, before: Position, after: Position): string {
  if (!('clue' in move)) return describeMove(move, before, after);
  return `${move.kind === 'addClue' ? 'Added' : 'Removed'} ${nameOfClue(move.clue, after.rules.shape)}.`;
}
