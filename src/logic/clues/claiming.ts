import { countBits, lowestDigit, pick, setOf } from '../../model/bits';
import { remembered } from '../../model/memo';
import type { Cells } from '../../model/primitives/primitive';
import type { House } from '../../model/rule';
import { capitalised } from '../../model/words';
import { allOf, confinedTo, type Finding, type Proof, type Technique } from '../finding';
import { Grid } from '../grid';
import { Clue, type Clues, inSomeClue, untilChanged } from './clue';
import { proofOfNarrowing, reasoningOf, type Refuter, removalsOf } from './narrowing';
import { type Sets, setsOf, Ways } from './ways';

/** A house has all its places for a digit on a clue. */
interface Claim {
  readonly house: House;
  readonly digit: number;
  readonly places: Cells;
}

/** A player follows no more places of a digit than this. */
const MOST_PLACES = 3;

/** By a digit and its places. */
const lostByClaim = untilChanged(() => new Map<string, Sets>());

/** Candidates that are in no way to complete a clue with the digit that a house needs from it. */
export function clueClaiming(technique: string, clues: Clues, rating: number): Technique {
  const find = (grid: Grid, clue: Clue): Finding | undefined => {
    for (const claim of claimsOn(grid, clue)) {
      const key = `${claim.digit} ${claim.places.join()}`;
      const lost = remembered(lostByClaim(grid, clue), key, () => {
        const sets = setsOf(grid, clue);
        return byPlaces(clue, claim, clue.ways)(sets, sets);
      });
      if (!lost.some(Boolean)) continue;
      return {
        technique,
        rating,
        remove: removalsOf(grid, clue, lost),
        prove: () => proofOf(grid, clue, claim, lost),
        again: (other) => find(other, clue),
      };
    }
    return undefined;
  };
  return inSomeClue(clues, find);
}

function claimsOn(grid: Grid, { shares }: Clue): Claim[] {
  const claims: Claim[] = [];
  for (const { house, mask } of shares) {
    const index = grid.indexOf(house);
    for (let rest = grid.missingAt(index); rest; rest &= rest - 1) {
      const digit = lowestDigit(rest);
      const places = grid.placesAt(index, digit);
      if (!(places & ~mask) && countBits(places) <= MOST_PLACES)
        claims.push({ house, digit, places: pick(house.cells, places) });
    }
  }
  return claims;
}

/** A candidate goes if it fails wherever the digit is. */
function byPlaces({ cells }: Clue, { digit, places }: Claim, ways: Ways): Refuter {
  return (sets, doubted) =>
    places.reduce(
      (open, cell) => ways.refuted(sets.with(cells.indexOf(cell), setOf(digit)), open),
      doubted,
    );
}

function proofOf(grid: Grid, clue: Clue, claim: Claim, lost: Sets): Proof {
  const { words } = grid;
  const { house, digit, places } = claim;
  const reasoning = reasoningOf(grid, clue, lost, (ways) => byPlaces(clue, claim, ways));
  const proof = proofOfNarrowing(grid, clue, reasoning);
  return {
    ...proof,
    houses: [...new Set([house, ...(proof.houses ?? [])])],
    candidates: [...proof.candidates, ...grid.candidatesIn(places, setOf(digit))],
    text: `${capitalised(house.name)} has its ${words.digit(digit)} in ${words.cells(places, 'or')}. ${proof.text}`,
    reliesOn: allOf(proof.reliesOn, confinedTo(places, setOf(digit), [house])),
  };
}
