import type { Constraint } from '../../model/rules/rule';
import { capitalised } from '../../model/words';
import { cellsHoldOnly, type Finding, type Technique } from '../finding';
import type { Grid } from '../grid';

/** What any constraint says that it rules out, so that a new rule has hints from the start. */
export function narrowing(rating: number): Technique {
  return (grid) => {
    for (const constraint of grid.geometry.constraints) {
      const finding = narrowedBy(grid, constraint, rating);
      if (finding) return finding;
    }
    return undefined;
  };
}

function narrowedBy(grid: Grid, constraint: Constraint, rating: number): Finding | undefined {
  const { name, cells } = constraint;
  if (!cells.some((cell) => grid.isEmpty(cell))) return undefined;
  const left = constraint.narrow(cells.map((cell) => grid.possibleAt(cell)));
  const remove = cells.flatMap((cell, index) => grid.candidatesIn([cell], ~left[index]));
  if (remove.length === 0) return undefined;
  return {
    technique: 'Rule Check',
    rating,
    remove,
    again: (other) => narrowedBy(other, constraint, rating),
    prove: () => ({
      cells,
      candidates: cells.flatMap((cell, index) => grid.candidatesIn([cell], left[index])),
      where: `Look at ${name}.`,
      text: `${capitalised(name)} cannot be completed with every candidate of its cells: ${grid.words.removal(remove)}.`,
      reliesOn: cellsHoldOnly(cells),
    }),
  };
}
