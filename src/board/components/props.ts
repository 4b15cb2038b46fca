import type { Position } from '../../model/position';
import type { View } from '../../play/protocol';
import type { Dispatch } from '../actions';
import type { State } from '../state';

/** What each part of the board is drawn from. */
export interface PartProps {
  readonly state: State;
  readonly view: View;
  /** With the pending moves, unlike the view's. */
  readonly position: Position;
  readonly dispatch: Dispatch;
}

/** A `class` attribute from the names whose condition holds. */
export function classes(conditions: Record<string, unknown>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(' ');
}
