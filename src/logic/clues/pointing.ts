import { type DigitSet, digitsIn, isSingle, setOf } from '../../model/bits';
import type { Finding, Proof, Technique } from '../finding';
import { Grid } from '../grid';
import { digitsOf } from '../step';
import { Clue, type Clues, inSomeClue, untilChanged } from './clue';
import { holdingsOf, proofFrom } from './clue-words';
import { groundsOf } from './premises';
import type { Sets } from './ways';

/** For each set of onlookers, the digits that the cells which they see hold in every way. */
const neededDigits = untilChanged(({ onlookers, ways }, sets): DigitSet[] =>
  onlookers.map(({ seen }) => {
    const heldIn = (some: Sets): DigitSet => seen.reduce((all, at) => all | some[at], 0);
    const placed = heldIn(sets.map((set) => (isSingle(set) ? set : 0)));
    let needed = heldIn(sets) & ~placed;
    for (let rest = needed; rest; rest &= (rest - 1) & needed) {
      const way = ways.within(without(sets, seen, rest & -rest));
      if (way) needed &= way.every(isSingle) ? heldIn(way) : ~(rest & -rest);
    }
    return needed;
  }),
);

function without(sets: Sets, indexes: readonly number[], digit: DigitSet): Sets {
  return sets.map((set, at) => (indexes.includes(at) ? set & ~digit : set));
}

/** A digit that some cells of a clue cannot do without leaves the cells that see them all. */
export function cluePointing(technique: string, clues: Clues, rating: number): Technique {
  const find = (grid: Grid, clue: Clue): Finding | undefined => {
    const needed = neededDigits(grid, clue);
    const index = needed.findIndex(
      (digits, at) => digits && clue.onlookers[at].cells.some((cell) => grid.at(cell) & digits),
    );
    if (index < 0) return undefined;
    const { seen, cells } = clue.onlookers[index];
    const digits = digitsOf(grid.candidatesIn(cells, needed[index]));
    const holders = seen.filter((at) => grid.at(clue.cells[at]) & digits);
    const places = holders.map((at) => clue.cells[at]);
    const remove = digitsIn(digits)
      .flatMap((digit) => grid.seeing(places, digit))
      .filter(({ cell }) => !clue.cells.includes(cell));
    const prove = (): Proof => {
      const { words, geometry } = grid;
      const { known, usesSight } = groundsOf(grid, clue, (ways, sets) =>
        digitsIn(digits).every((digit) => !ways.within(without(sets, holders, setOf(digit)))),
      );
      const premises = holdingsOf(clue.cells, known, geometry.allDigits);
      const need = isSingle(digits)
        ? `one of ${words.cells(places)} is ${words.digits(digits)}`
        : `${words.cells(places)} hold ${words.digits(digits)} between them`;
      const proof = proofFrom(grid, clue, { premises, usesSight }, places, need);
      const onlooker = `A cell that sees ${places.length > 2 ? 'all of those' : 'both'}`;
      return {
        ...proof,
        candidates: [...proof.candidates, ...grid.candidatesIn(places, digits)],
        text: `${proof.text} ${onlooker} cannot be ${words.digits(digits, 'or')}: ${words.removal(remove)}.`,
      };
    };
    return { technique, rating, remove, prove, again: (other) => find(other, clue) };
  };
  return inSomeClue(clues, find);
}
