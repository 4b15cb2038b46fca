/** The general solver on 16x16 puzzles and killers, against a peer if there is one. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generatePuzzle } from '../src/logic/generate/puzzle';
import { minimize } from '../src/logic/givens/redundant';
import { seededRandom } from '../src/logic/random';
import { type Position, startOf } from '../src/model/position';
import { range } from '../src/model/shape';
import { solve } from '../src/solver/solve';
import { readText } from '../src/text/reader';
import { median, report } from './report';
import { loadPeer, type Peer, PEER_FOLDER, peerOnTarek } from './solver-peer';

const CORPUS = process.env.SUDOKU_CORPUS;
const CLI = join(__dirname, '..', 'dist', 'cli.js');
const NO_LIMIT = { timeLimit: Infinity };
const AS_FAST = { atLeast: 1 };
const WELL_AHEAD = { atLeast: 1.5 };
const TAREK = 'puzzles/variants/killers-tarek.sudoku';
const VARIANTS = ['', '-jigsaw', '-diagonal-hard', '-diagonal-very-hard', '-windoku'];

function millisecondsToProve(count: () => number | null, solutions: number = 1): number {
  const start = process.cpuUsage();
  if (count() !== solutions) throw new Error('A solver found the wrong number of solutions.');
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The solvers take turns, puzzle by puzzle. Of several rounds, the median counts. */
function compare(name: string, puzzles: readonly Position[], rounds: number, peer?: Peer): void {
  const times = range(rounds).map(() => {
    let [ours, theirs] = [0, 0];
    for (const puzzle of puzzles) {
      ours += millisecondsToProve(() => solve(puzzle.rules, puzzle.givens, NO_LIMIT).count);
      if (peer) theirs += millisecondsToProve(peer.prepare(puzzle));
    }
    return { ours, theirs };
  });
  report(name, median(times.map(({ ours }) => ours)), 'ms');
  if (!peer) return;
  report(`${name}: peer`, median(times.map(({ theirs }) => theirs)), 'ms');
  report(
    `${name}: ratio`,
    median(times.map(({ ours, theirs }) => theirs / ours)),
    'times',
    AS_FAST,
  );
}

/** Each puzzle once, in turns, with the time to set it up. */
async function compareModern(folder: string, peer?: Peer): Promise<void> {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const list = JSON.parse(read('solutions.json')) as {
    file: string;
    name: string;
    solutions: number;
  }[];
  const times: { file: string; ours: number; theirs: number }[] = [];
  for (const { file, name, solutions } of list) {
    const [
      {
        position: { rules, givens },
      },
    ] = readText(read(file));
    const ours = millisecondsToProve(() => solve(rules, givens, NO_LIMIT).count, solutions);
    times.push({
      file,
      ours,
      theirs: peer ? millisecondsToProve(await peer.prepareOwn(name), solutions) : NaN,
    });
  }
  const name = `${list.length} modern puzzles`;
  const [ours, theirs] = (['ours', 'theirs'] as const).map((side) =>
    times.reduce((total, time) => total + time[side], 0),
  );
  report(name, ours, 'ms');
  if (!peer) return;
  const [worst] = times.sort((a, b) => a.theirs / a.ours - b.theirs / b.ours);
  report(`${name}: peer`, theirs, 'ms');
  report(`${name}: ratio`, theirs / ours, 'times', WELL_AHEAD);
  report(`${name}: worst, ${worst.file}`, worst.theirs / worst.ours, 'times');
}

function minimal16x16(seed: number): Position {
  const { rules, givens } = generatePuzzle(seededRandom(`${seed}`), { size: 16, symmetry: 'none' });
  const minimal = minimize(rules, givens, 'none', NO_LIMIT);
  if (!minimal) throw new Error('A search without limits was undecided.');
  return startOf(minimal, rules);
}

function secondsOf(args: readonly string[]): number {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] });
  if (status !== 0) throw new Error(`${args.join(' ')} exited with ${status}.`);
  return (performance.now() - start) / 1000;
}

function compareProcesses(file: string): void {
  const runs = range(5).map(() => ({
    ours: secondsOf([CLI, 'solve', file]),
    theirs: PEER_FOLDER ? secondsOf(peerOnTarek(PEER_FOLDER)) : NaN,
  }));
  const name = 'sudoku solve killers-tarek.sudoku';
  report(name, median(runs.map(({ ours }) => ours)), 's');
  if (!PEER_FOLDER) return;
  report(`${name}: peer`, median(runs.map(({ theirs }) => theirs)), 's');
  report(
    `${name}: ratio`,
    median(runs.map(({ ours, theirs }) => theirs / ours)),
    'times',
    WELL_AHEAD,
  );
}

export async function measureGeneralSolver(): Promise<void> {
  const peer = PEER_FOLDER ? await loadPeer(PEER_FOLDER) : undefined;
  if (!peer) console.log('Without SUDOKU_ISS the general solver is compared with no peer.');
  compare('30 minimal 16x16', range(30).map(minimal16x16), 3, peer);
  if (!CORPUS) return console.log('Without SUDOKU_CORPUS there are no public variants.');
  const compareOn = (path: string, rounds: number): void => {
    const puzzles = readText(readFileSync(join(CORPUS, path), 'utf8'));
    compare(
      path.replace(/.*\//, ''),
      puzzles.map(({ position }) => position),
      rounds,
      peer,
    );
  };
  compareOn('files/sizes/16-lines-1-g.txt', 3);
  for (const variant of VARIANTS) compareOn(`puzzles/variants/16x16${variant}.sudoku`, 5);
  compareOn(TAREK, 1);
  compareOn('puzzles/variants/killers-hardest.sudoku', 1);
  await compareModern(join(CORPUS, 'puzzles/modern'), peer);
  compareProcesses(join(CORPUS, TAREK));
}
