/** What the techniques call several things at once. */
import type { House } from '../model/rule';
import { listOf } from '../model/words';

const SET_NAMES = ['Pair', 'Triple', 'Quad'];

/** As in `Pair`, for 2. */
export function setName(size: number): string {
  return SET_NAMES[size - 2];
}

/** As in `rows 1 and 4`, for numbered houses of one kind. */
export function houseList(houses: readonly House[]): string {
  const [{ kind, name }] = houses;
  if (houses.length === 1) return name;
  const numbers = houses.map((house) => house.name.slice(kind.length + 1));
  return `${kind}${kind.endsWith('x') ? 'es' : 's'} ${listOf(numbers)}`;
}
