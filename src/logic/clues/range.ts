import { countBits } from '../../model/bits';
import { narrowed } from '../../model/constraint';
import { oncePer } from '../../model/memo';
import type { Finding, Proof, Technique } from '../finding';
import { Grid } from '../grid';
import { Clue, everyClue, inSomeClue, untilChanged } from './clue';
import { describeHoldings, describeSet, type Holding } from './clue-words';
import { proofOfNarrowing, reasoningOf, type Refuter, removalsOf } from './narrowing';
import { lackedBy, type Sets, Ways } from './ways';

/** What a clue rules out by itself, as when a thermometer's third cell is at least 3. */

const TECHNIQUE = 'Clue Range';

/** What a clue with roles asks of its cells in an empty grid. */
const lostByRole = oncePer(({ whole, geometry: { size, allDigits } }: Clue): Sets => {
  const open = whole.cells.map(() => allDigits);
  return whole.role ? lackedBy(narrowed(whole, size, open), open) : [];
});

/** The losses that need no premise come first, as they are the easiest to see. */
const lostByItself = untilChanged((clue, sets): Sets => {
  const plain = lostByRole(clue).map((set, at) => set & sets[at]);
  return plain.some(Boolean)
    ? plain
    : lackedBy(narrowed(clue.whole, clue.geometry.size, sets), sets);
});

export function clueRange(rating: number): Technique {
  const find = (grid: Grid, clue: Clue): Finding | undefined => {
    const lost = lostByItself(grid, clue);
    if (!lost.some(Boolean)) return undefined;
    return clue.cells.length === 1 && clue.whole.role
      ? { technique: TECHNIQUE, rating, ...ofMarkedCells(grid, clue) }
      : {
          technique: TECHNIQUE,
          rating,
          remove: removalsOf(grid, clue, lost),
          prove: () => proofOf(grid, clue, lost),
          again: (other) => find(other, clue),
        };
  };
  return inSomeClue(everyClue, find);
}

function proofOf(grid: Grid, clue: Clue, lost: Sets): Proof {
  const byNarrowing =
    (ways: Ways): Refuter =>
    (sets, doubted) =>
      lackedBy(ways.narrow(sets), doubted);
  const reasoning = reasoningOf(grid, clue, lost, byNarrowing);
  const proof = proofOfNarrowing(grid, clue, reasoning);
  // The narrowest cell is the most striking.
  const first = reasoning.results.reduce((a, b) =>
    countBits(b.digits) < countBits(a.digits) ? b : a,
  );
  const role = reasoning.premises.length === 0 && clue.whole.role?.(first.cell);
  return role ? { ...proof, text: fromRole(grid, role, first, reasoning.results) } : proof;
}

/** As in `r2c2 is third on a thermometer, so it is at least 3.`, and then the other results. */
function fromRole(grid: Grid, role: string, first: Holding, results: readonly Holding[]): string {
  const others = results.filter((other) => other !== first);
  const rest =
    others.length > 0 ? ` Likewise, ${describeHoldings(others, grid, describeSet)}.` : '';
  return `${grid.words.cell(first.cell)} is ${role}, so it is ${describeSet(first.digits, grid)}.${rest}`;
}

/** All the cells with one kind of mark, such as the odd ones, in one step. */
function ofMarkedCells(grid: Grid, { whole: first }: Clue): Pick<Finding, 'remove' | 'prove'> {
  const { words, geometry } = grid;
  const marked = everyClue(geometry).filter(
    (clue) => clue.whole.extra.kind === first.extra.kind && lostByItself(grid, clue).some(Boolean),
  );
  const prove = (): Proof => {
    const results = marked.map((clue) => ({
      cell: clue.cells[0],
      digits: geometry.allDigits & ~lostByRole(clue)[0],
    }));
    const [{ cell }, ...others] = results;
    return {
      cells: results.map((result) => result.cell),
      candidates: [],
      where: `Look at ${others.length > 0 ? `the cells that are marked like ${words.cell(cell)}` : first.name}.`,
      text: fromRole(grid, first.role?.(cell) ?? 'marked', results[0], results),
      reliesOn: () => false,
    };
  };
  return {
    remove: marked.flatMap((clue) => removalsOf(grid, clue, lostByItself(grid, clue))),
    prove,
  };
}
