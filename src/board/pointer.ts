import { type Coordinates, distance, towards } from '../model/figures';
import { range } from '../model/shape';
import type { Dispatch } from './actions';

/** Turns a drag over the grid into the cells that it enters, one after another. */

/** A drag enters a cell this near to its centre, so that a diagonal one passes between its neighbours. */
const REACH = 0.42;
const STEPS_PER_CELL = 8;

/** Presses the cell under the pointer, and follows the pointer until it is let go. */
export function followDrag(event: PointerEvent, size: number, dispatch: Dispatch): void {
  const grid = event.currentTarget as HTMLElement;
  let last = pointOf(event, size);
  const cell = cellNear(last, size, Infinity);
  if (event.button !== 0 || cell === undefined) return;

  const listening = new AbortController();
  const { signal } = listening;
  let current = cell;
  const move = (moved: PointerEvent): void => {
    const from = last;
    last = pointOf(moved, size);
    for (const entered of cellsAlong(from, last, size)) {
      if (entered !== current) dispatch({ type: 'drag', cell: entered, byPointer: true });
      current = entered;
    }
  };
  const end = (): void => {
    listening.abort();
    dispatch({ type: 'release' });
  };
  grid.addEventListener('pointermove', move, { signal });
  grid.addEventListener('lostpointercapture', end, { signal });
  grid.setPointerCapture(event.pointerId);
  dispatch({ type: 'press', cell, adds: adds(event) });
}

export function doubleClick(event: MouseEvent, size: number, dispatch: Dispatch): void {
  const cell = cellNear(pointOf(event, size), size, Infinity);
  if (cell !== undefined) dispatch({ type: 'selectAlike', cell, adds: adds(event) });
}

function adds({ ctrlKey, metaKey, shiftKey }: MouseEvent): boolean {
  return ctrlKey || metaKey || shiftKey;
}

/** In cells, from the corner of the grid that listens. */
function pointOf({ clientX, clientY, currentTarget }: MouseEvent, size: number): Coordinates {
  const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
  return [((clientX - left) / width) * size, ((clientY - top) / height) * size];
}

/** A fast pointer is reported only every few cells, so the way between is filled in. */
export function cellsAlong(from: Coordinates, to: Coordinates, size: number): number[] {
  const steps = Math.ceil(distance(from, to) * STEPS_PER_CELL);
  const points = range(steps).map((step) =>
    towards(from, to, (distance(from, to) * (step + 1)) / steps),
  );
  return [...new Set(points.flatMap((point) => cellNear(point, size, REACH) ?? []))];
}

function cellNear([x, y]: Coordinates, size: number, reach: number): number | undefined {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const isInside = Math.min(column, row) >= 0 && Math.max(column, row) < size;
  const isNear = distance([x, y], [column + 0.5, row + 0.5]) <= reach;
  return isInside && isNear ? row * size + column : undefined;
}
