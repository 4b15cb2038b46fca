import { geometryOf } from '../model/geometry';
import type { Position } from '../model/position';
import { countOf } from '../model/words';
import { positionOf, say, type State } from './state';

/** The cells that a digit, a mark, a colour or Delete applies to. */

/** The cell with the focus comes last. A setter works on one cell at a time. */
export function selectionOf({ selected, others = [], isEditing }: State): number[] {
  return isEditing ? [selected] : [...others, selected];
}

/** Selects just these cells, and says what they are. The last one gets the focus. */
export function select(state: State, cells: readonly number[]): State {
  const selected = cells[cells.length - 1];
  const others = state.isEditing ? [] : [...new Set(cells)].filter((cell) => cell !== selected);
  const next = { ...state, selected, others: others.length > 0 ? others : undefined };
  return say(next, describeSelection(next) ?? (state.others && 'One cell selected.'));
}

/** A click with Ctrl adds a cell, or lets go of it unless it is the only one. */
export function toggleSelected(state: State, cell: number): State {
  const cells = selectionOf(state);
  const rest = cells.filter((one) => one !== cell);
  return select(state, rest.length > 0 && rest.length < cells.length ? rest : [...rest, cell]);
}

/** Every cell with this one's digit. For a blank, every cell with its colour, or else its marks. */
export function selectAlike(state: State, cell: number, adds: boolean): State {
  const { grid, colours, marks } = positionOf(state);
  const openMarks = marks.map((set, at) => (grid[at] ? 0 : set));
  const layer = [grid, colours, openMarks].find((values) => values?.[cell]) ?? [];
  const alike = [...layer.keys()].filter((other) => layer[other] === layer[cell]);
  return select(state, [...(adds ? selectionOf(state) : []), ...alike, cell]);
}

export function selectAll(state: State): State {
  return select(state, [...state.confirmed.grid.keys(), state.selected]);
}

export function invertSelection(state: State): State {
  const cells = new Set(selectionOf(state));
  const rest = [...state.confirmed.grid.keys()].filter((cell) => !cells.has(cell));
  return select(state, rest.length > 0 && !state.isEditing ? rest : [state.selected]);
}

/** As in "5 cells selected. Their sum is 23." Undefined for a single cell. */
export function describeSelection(state: State): string | undefined {
  const cells = selectionOf(state);
  if (cells.length === 1) return undefined;
  return [`${cells.length} cells selected.`, describeSum(positionOf(state), cells)]
    .filter(Boolean)
    .join(' ');
}

/** In a killer, a cage that is selected whole counts as its sum, and any other cell as its digit. */
function describeSum({ rules, grid }: Position, cells: readonly number[]): string | undefined {
  const cages = geometryOf(rules).constraints.filter(({ sum }) => sum !== undefined);
  if (cages.length === 0) return undefined;
  const rest = new Set(cells);
  let total = 0;
  for (const cage of cages) {
    if (!cage.cells.every((cell) => rest.has(cell))) continue;
    total += cage.sum ?? 0;
    for (const cell of cage.cells) rest.delete(cell);
  }
  for (const cell of rest) total += grid[cell];
  const open = [...rest].filter((cell) => !grid[cell]).length;
  if (total === 0) return undefined;
  return `Their sum is ${total}${open > 0 ? `, plus ${countOf(open, 'blank cell')}` : ''}.`;
}
