import { act, type Action } from '../../../src/board/actions';
import { initialState } from '../../../src/board/state';
import { receive } from '../../../src/board/updates';
import { fromLine } from '../../../src/model/digits';
import { applyMove } from '../../../src/model/moves';
import { startOf, type Position } from '../../../src/model/position';
import type { Command, Request, Saved, View } from '../../../src/play/protocol';
import { PUZZLE } from '../../support/samples';

export const START: Position = startOf(fromLine(PUZZLE));

const VIEW: View = { title: 'a', number: 1, count: 1, position: START, isGame: true };
export const PLAYED = applyMove(START, { kind: 'enter', cell: 2, digit: 8 });

/** A board with r1c3 selected. Each step returns what the live region then says. */
export class Board {
  state;
  requests: Request[] = [];

  constructor(view: Partial<View> = {}, saved: Saved = { selected: 2, isMarking: false }) {
    this.state = initialState(saved, 0);
    this.show(view, 0);
  }

  do(action: Action) {
    const { state, requests = [] } = act(this.state, action);
    this.requests.push(...requests);
    this.state = state;
    return state.speech.text;
  }

  type(digit: number, asMark = false) {
    return this.do({ type: 'digit', digit, asMark });
  }

  show(view: Partial<View>, settled = this.state.lastId, cause?: Command) {
    this.state = receive(this.state, { type: 'view', view: { ...VIEW, ...view }, settled, cause });
    return this.state.speech.text;
  }
}
