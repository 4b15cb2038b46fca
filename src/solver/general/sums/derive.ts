import type { Geometry } from '../../../model/geometry';
import type { Propagator } from '../candidates';
import { runsOf } from '../implied-houses';
import type { Cells, Layout } from '../layout';
import { Balance } from './balance';
import { DistinctSum } from './distinct-sum';
const MAXB = 6,
  MAXP = 6,
  MAXD = 8;


export function sumPropagators(geometry: Geometry, layout: Layout): Propagator[] {
  const stated = geometry.constraints.flatMap(({ cells, sum }) =>
    sum === undefined ? [] : { cells, sum },
  );
  if (stated.length === 0) return [];
  const { size, peers, boxes } = geometry;
  const cageOf = new Int32Array(size * size).fill(-1);
  stated.forEach(({ cells }, index) => {
    if (cells.every((cell) => cageOf[cell] < 0)) for (const cell of cells) cageOf[cell] = index;
  });
  const areas: Cells[] = [
    ...layout.houses,
    ...runsOf(geometry.rows),
    ...runsOf(geometry.columns),
    geometry.cells,
  ];
  const touch = (a: Cells, b: Cells): boolean =>
    a.some(
      (c) =>
        b.includes(c + size) ||
        b.includes(c - size) ||
        (c % size > 0 && b.includes(c - 1)) ||
        (c % size < size - 1 && b.includes(c + 1)),
    );
  boxes.forEach((a, i) =>
    boxes.forEach((b, j) => {
      if (j > i && touch(a.cells, b.cells)) {
        const ab = a.cells.concat(b.cells);
        areas.push(ab);
      }
    }),
  );
  const groups = (cells: Cells): Cells[] => {
    const result: number[][] = [];
    let rest = [...cells];
    while (rest.length) {
      let best: number[] = [];
      for (const seed of rest) {
        const g = [seed];
        for (const c of rest) if (g.every((o) => peers[c].includes(o))) g.push(c);
        if (g.length > best.length) best = g;
        if (g.length === rest.length) break;
      }
      result.push(best);
      rest = rest.filter((c) => !best.includes(c));
    }
    return result;
  };
  const result: Propagator[] = stated.map(({ cells, sum }) => new DistinctSum(cells, sum, layout));
  const seen = new Set(stated.map(({ cells, sum }) => `${[...cells].sort().join()};;${sum}`));
  const derived: Propagator[] = [];
  for (const area of areas) {
    const inside = new Uint8Array(size * size);
    const counts = new Int32Array(stated.length);
    for (const cell of area) {
      inside[cell] = 1;
      if (cageOf[cell] >= 0) counts[cageOf[cell]]++;
    }
    for (const share of [1, 0.51, 0.01]) {
      let total = (area.length * (size + 1)) / 2;
      const taken = stated.map(({ cells }, index) => counts[index] >= share * cells.length);
      let plus = area.filter((cell) => cageOf[cell] < 0 || !taken[cageOf[cell]]);
      let minus: number[] = [];
      stated.forEach(({ cells, sum }, index) => {
        if (taken[index]) {
          total -= sum;
          for (const c of cells) if (!inside[c]) minus.push(c);
        }
      });
      if (plus.length === 0) [plus, minus, total] = [minus, plus, -total];
      const count = plus.length + minus.length;
      if ((count === 0 && total === 0) || count > Math.max(MAXB, MAXP, MAXD)) continue;
      const key = `${plus.sort().join()};${minus.sort().join()};${total}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const up = groups(plus);
      if (minus.length === 0 && up.length === 1) {
        if (count <= MAXD && count < size) derived.push(new DistinctSum(plus, total, layout));
      } else if (count <= (minus.length ? MAXB : MAXP))
        derived.push(new Balance(up, groups(minus), total, size));
    }
  }
  return [...result, ...derived].sort((a, b) => a.cells.length - b.cells.length);
}
