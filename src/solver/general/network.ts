import { LRUCache } from 'lru-cache';
import { Geometry } from '../../model/geometry';
import { oncePer, remembered } from '../../model/memo';
import { propagatorOf, type Sight } from '../../model/primitives/propagators';
import { Candidates } from './candidates';
import { withImpliedHouses } from './implied-houses';
import { impliedSums } from './implied-sums';
import { joinedSums } from './joined-sums';
import { peersOf } from './peers';
import { Seating } from './seating';
/** The tables for a geometry are built once, and serve each search on it in turn. */
export const candidatesFor = oncePer((geometry: Geometry): Candidates => {
  const seating = seatingOf(geometry);
  const stated = geometry.constraints.flatMap(({ primitives }) => primitives);
  const sees: Sight = (a, b) => geometry.sees(a, b);
  const propagators = [
    ...stated,
    ...impliedSums(stated, geometry, seating),
    ...joinedSums(stated, geometry),
  ]
    .map((primitive) => propagatorOf(primitive, geometry.size, sees))
    .sort((a, b) => a.cells.length - b.cells.length);
  return new Candidates(seating, peersOf(geometry), propagators);
});

/** The killers of a collection differ only in their cages, so they share a seating. */
const seatings = new LRUCache<string, Seating>({ max: 4 });

function seatingOf(geometry: Geometry): Seating {
  const key = geometry.houses.map(({ cells }) => cells.join()).join(';');
  return remembered(seatings, key, () => new Seating(geometry.size, withImpliedHouses(geometry)));
}
