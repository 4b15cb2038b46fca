// The band solver against a peer and at its slowest on sparse grids, then the general solver.
import { SudokuSolver } from '@algorithm.ts/sudoku';
import { fromLine, toLine, type Digits } from '../src/model/digits';
import { seededRandom } from '../src/logic/random';
import { grouped } from '../src/model/words';
import { CLASSIC } from '../src/model/rules';
import { solve } from '../src/solver/solve';
import { reshuffled, sparseGrid } from './grids';
import { puzzleList, type ListName } from './lists';
import { report } from './report';
import { measureGeneralSolver } from './solver-general';

const PEER = '@algorithm.ts/sudoku';
const TURNS = 25;
const SLOWEST_ANSWER = { atMost: 250 };

/** No duplicate and no solution, which plain backtracking takes very long to show. */
const SPARSE_IMPOSSIBLE = fromLine(
  '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........',
);

const peer = new SudokuSolver({ childMatrixWidth: 3 });
const peerSolution = new Array<number>(81).fill(0);

function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function proveUnique(puzzle: Digits): void {
  if (solve(CLASSIC, puzzle).count !== 1) throw new Error(`Wrong count for ${toLine(puzzle)}.`);
}

/** The peer counts digits from 0, with -1 for a blank, and stops at the first solution. */
function solveWithPeer(board: readonly number[]): void {
  if (!peer.solve(board, peerSolution)) throw new Error(`${PEER} found no solution.`);
}

/** The two solvers take turns through the list, so that a slow spell of the machine hits both. */
function compareWithPeer(list: ListName, leastRatio: number): void {
  const { name, lines } = puzzleList(list);
  const share = Math.ceil(lines.length / TURNS);
  let [ours, theirs] = [0, 0];
  // The first turn runs twice, at first untimed, to warm the JIT for both.
  for (let turn = -1; turn < TURNS; turn++) {
    const start = Math.max(0, turn) * share;
    const puzzles = lines.slice(start, start + share).map(fromLine);
    const boards = puzzles.map((puzzle) => puzzle.map((digit) => digit - 1));
    const ourTime = millisecondsOf(() => puzzles.forEach(proveUnique));
    const theirTime = millisecondsOf(() => boards.forEach(solveWithPeer));
    if (turn >= 0) [ours, theirs] = [ours + ourTime, theirs + theirTime];
  }
  report(`${name}: proving uniqueness`, (1000 * lines.length) / ours, 'puzzles/s');
  report(`${name}: ${PEER}`, (1000 * lines.length) / theirs, 'puzzles/s');
  // The targets are set for the public lists only.
  report(
    `${name}: ratio`,
    theirs / ours,
    'times',
    name === list ? { atLeast: leastRatio } : undefined,
  );
}

function reportSlowest(label: string, count: number, makeGrid: () => Digits): void {
  let slowest = 0;
  for (let made = 0; made < count; made++) {
    const grid = makeGrid();
    slowest = Math.max(
      slowest,
      millisecondsOf(() => solve(CLASSIC, grid)),
    );
  }
  report(`slowest of ${grouped(count)} ${label}`, slowest, 'ms', SLOWEST_ANSWER);
}

compareWithPeer('17-clue.txt', 10);
compareWithPeer('top1465.txt', 8);
compareWithPeer('hardest.txt', 6);

const random = seededRandom('sparse');
reportSlowest('sparse grids of 5 to 25 clues', 100_000, () =>
  sparseGrid(5 + Math.floor(random() * 21), random),
);
reportSlowest('reshuffled impossible grids', 1_000, () => reshuffled(SPARSE_IMPOSSIBLE, random));

void measureGeneralSolver();
