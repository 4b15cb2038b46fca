import { countBits, digitsIn, pick, setOf, type Candidate, type DigitSet } from '../../model/bits';
import type { House } from '../../model/rule';
import { cellsHoldOnly, easiest, type Finding, type Proof, type Technique } from '../finding';
import type { Grid } from '../grid';
import { subsetsOf } from '../subsets';

/** Cells of a house that have one candidate more than there are cells. */
interface AlmostLockedSet {
  readonly house: House;
  readonly cells: readonly number[];
  readonly digits: DigitSet;
}

interface Wing extends AlmostLockedSet {
  /** The cell outside the set, whose two candidates are both in it. */
  readonly tip: number;
  /** The tip's digits whose places in the set it sees: one or both. */
  readonly linked: DigitSet;
}

/**
 * A cell with two candidates and an almost locked set of `size` cells. `ratings` go by the number
 * of candidates in the set's fullest cell, from two up.
 */
export function setWing(size: number, ratings: readonly number[]): Technique {
  const technique = `${'UVWXYZ'.slice(-size - 1)}-Wing`;
  return (grid) => {
    const findings: Finding[] = [];
    for (const wing of wings(grid, size)) {
      const remove = removalsOf(grid, wing);
      if (remove.length === 0) continue;
      const fullest = Math.max(...wing.cells.map((cell) => grid.count(cell)));
      const prove = (): Proof => proofOf(grid, wing, remove);
      findings.push({ technique, rating: ratings[fullest - 2], remove, prove });
    }
    return easiest(findings);
  };
}

function* wings(grid: Grid, size: number): Generator<Wing> {
  const tips = grid.geometry.cells.filter((cell) => grid.count(cell) === 2);
  for (const house of grid.geometry.houses) {
    if (countBits(grid.missing(house)) <= size) continue;
    const digitsByPlace = house.cells.map((cell) => grid.at(cell));
    for (const { members, union: digits } of subsetsOf(digitsByPlace, size, size + 1)) {
      const cells = pick(house.cells, members);
      for (const tip of tips) {
        if (grid.at(tip) & ~digits || cells.includes(tip)) continue;
        let linked = grid.at(tip);
        for (const cell of cells) if (!grid.sees(tip, cell)) linked &= ~grid.at(cell);
        if (linked) yield { house, cells, digits, tip, linked };
      }
    }
  }
}

function holders(grid: Grid, cells: readonly number[], digit: number): number[] {
  return cells.filter((cell) => grid.has(cell, digit));
}

/** The digits that must be in the wing: the tip's unlinked digit, or all if both are linked. */
function certainDigits(grid: Grid, { digits, tip, linked }: Wing): DigitSet {
  return linked === grid.at(tip) ? digits : grid.at(tip) & ~linked;
}

function removalsOf(grid: Grid, wing: Wing): Candidate[] {
  return digitsIn(certainDigits(grid, wing)).flatMap((digit) =>
    grid.seeing(holders(grid, [...wing.cells, wing.tip], digit), digit),
  );
}

function proofOf(grid: Grid, wing: Wing, remove: readonly Candidate[]): Proof {
  const { words } = grid;
  const { house, cells, digits, tip, linked } = wing;
  const all = [...cells, tip];
  const certain = words.digits(certainDigits(grid, wing));
  const reason =
    linked === grid.at(tip)
      ? `Whichever it is, they lose that digit and need all the others. So each of ${certain} is`
      : `If it is ${words.digits(linked)}, they lose that digit and need all the others. So ${certain} is`;
  return {
    cells: all,
    houses: [house],
    candidates: grid.candidatesIn(all),
    links: digitsIn(linked).map((digit) => ({
      from: [{ cell: tip, digit }],
      to: grid.candidatesIn(cells, setOf(digit)),
      strong: false,
    })),
    where: `Look at ${words.cell(tip)} together with ${house.name}.`,
    text:
      `Between them, ${words.cells(cells)} can hold only ${words.digits(digits)}: one digit to spare. ` +
      `${words.cell(tip)} is ${words.digits(grid.at(tip), 'or')}. ${reason} in one of these cells, ` +
      `and in no cell that sees all its places there: ${words.removal(remove)}.`,
    reliesOn: cellsHoldOnly(all),
  };
}
