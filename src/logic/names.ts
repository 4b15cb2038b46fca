/** What the techniques call several things at once. */
import type { House } from '../model/rule';
import { listOf } from '../model/words';

const SET_NAMES = ['Pair', 'Triple', 'Quad'];

/** As in `Pair`, for 2. */
export function setName(size: number): string {
  return SET_NAMES[size - 2];
}

/** As in `rows 1 and 4` or `the regions at r1c1 and r4c2`, for houses of one kind. */
export function houseList(houses: readonly House[]): string {
  const [{ kind, name }] = houses;
  if (houses.length === 1) return name;
  const labelAt = name.lastIndexOf(' ') + 1;
  const plural = name.slice(0, labelAt).replace(kind, `${kind}${kind.endsWith('x') ? 'es' : 's'}`);
  return `${plural}${listOf(houses.map((house) => house.name.slice(labelAt)))}`;
}

/** The values of each key, so that what is said of several things is said once. */
export function gathered<K, V>(entries: readonly (readonly [K, V])[]): Map<K, V[]> {
  const lists = new Map<K, V[]>();
  for (const [key, value] of entries) lists.set(key, [...(lists.get(key) ?? []), value]);
  return lists;
}
