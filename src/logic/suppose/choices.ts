import { countBits, lowestDigit, setOf, type Candidate } from '../../model/bits';
import type { House } from '../../model/rule';
import type { Grid } from '../grid';

/** Something still to settle: which digit goes in a cell, or where a digit goes in a house. */
export type Demand = { readonly cell: number } | { readonly house: House; readonly digit: number };

/** The candidates of which exactly one settles the choice. */
export function optionsOf(grid: Grid, choice: Demand): Candidate[] {
  return 'cell' in choice
    ? grid.candidatesIn([choice.cell])
    : grid.candidatesIn(choice.house.cells, setOf(choice.digit));
}

/** Each house once. */
export function housesAmong(choices: readonly Demand[]): House[] {
  return [...new Set(choices.flatMap((choice) => ('house' in choice ? choice.house : [])))];
}

export function wouldSettle(choice: Demand, { cell, digit }: Candidate): boolean {
  return 'cell' in choice
    ? choice.cell === cell
    : choice.digit === digit && choice.house.cells.includes(cell);
}

/** All the choices that have the fewest options; none in a solved grid. */
export function narrowestChoices(grid: Grid): Demand[] {
  let choices: Demand[] = [];
  let fewest = grid.geometry.size;
  const ranks = (options: number): boolean => {
    if (options < fewest) {
      choices = [];
      fewest = options;
    }
    return options === fewest;
  };
  for (const cell of grid.geometry.cells) {
    if (grid.isEmpty(cell) && ranks(grid.count(cell))) choices.push({ cell });
  }
  for (const house of grid.geometry.houses) {
    const index = grid.indexOf(house);
    for (let rest = grid.missingAt(index); rest; rest &= rest - 1) {
      const digit = lowestDigit(rest);
      if (ranks(countBits(grid.placesAt(index, digit)))) choices.push({ house, digit });
    }
  }
  return choices;
}
