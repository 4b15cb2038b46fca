import { isSingle, lowestDigit } from '../../model/bits';
import type { Geometry } from '../../model/geometry';
import type { Constraint } from '../../model/rules/rule';
import { Candidates, type Propagator } from './candidates';
import { withImpliedHouses } from './implied-houses';
import { Layout, type Cells } from './layout';
import { sumPropagators } from './sums/propagators';

const byGeometry = new WeakMap<Geometry, Candidates>();

/** The tables for a geometry are built once, and serve each search on it in turn. */
export function candidatesFor(geometry: Geometry): Candidates {
  let candidates = byGeometry.get(geometry);
  if (!candidates) byGeometry.set(geometry, (candidates = build(geometry)));
  return candidates;
}

let latest: { key: string; layout: Layout } | undefined;

/** The killers of a collection differ only in their cages, so they share a layout. */
function layoutOf(geometry: Geometry): Layout {
  const key = geometry.houses.map(({ cells }) => cells.join()).join(';');
  if (latest?.key !== key) {
    latest = { key, layout: new Layout(geometry.size, withImpliedHouses(geometry)) };
  }
  return latest.layout;
}

function build(geometry: Geometry): Candidates {
  const layout = layoutOf(geometry);
  const others = geometry.constraints.filter(({ sum }) => sum === undefined);
  return new Candidates(layout, peersBeyondHouses(geometry), [
    ...sumPropagators(geometry, layout),
    ...others.map((constraint) => propagatorOf(constraint, geometry)),
  ]);
}

function peersBeyondHouses({ peers, housesOf }: Geometry): Cells[] {
  return peers.map((list, cell) =>
    list.filter((peer) => !housesOf[cell].some((house) => housesOf[peer].includes(house))),
  );
}

/** Runs any constraint. Its `narrow` may miss a breach, so full cells are put to `breach` too. */
function propagatorOf(constraint: Constraint, geometry: Geometry): Propagator {
  const { cells } = constraint;
  const digits = geometry.cells.map(() => 0);
  return {
    cells,
    run(candidates) {
      const sets = cells.map((cell) => candidates.options[cell]);
      if (!sets.every(isSingle)) {
        return constraint.narrow(sets).every((set, at) => candidates.keep(cells[at], set));
      }
      cells.forEach((cell, at) => (digits[cell] = lowestDigit(sets[at])));
      return constraint.breach(digits) === undefined;
    },
  };
}
