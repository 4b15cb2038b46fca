import type { Finding, Proof } from '../finding';
import type { Grid } from '../grid';

/** A finding with its proof, which is spelled out while the grid still stands as it was. */
export interface Taken {
  readonly finding: Finding;
  readonly proof: Proof;
}

export function take(finding: Finding): Taken {
  return { finding, proof: finding.prove() };
}

/** Whether the finding has still something to place or to remove. */
export function changes(grid: Grid, { place = [], remove = [] }: Finding): boolean {
  return [...place, ...remove].some(({ cell, digit }) => grid.has(cell, digit));
}
