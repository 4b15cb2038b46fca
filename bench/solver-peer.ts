/** sigh/Interactive-Sudoku-Solver, from the checkout that `SUDOKU_ISS` names. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Position } from '../src/model/position';
import type { Extra } from '../src/model/rule';

export const PEER_FOLDER = process.env.SUDOKU_ISS;

/** The arguments for Node with which the peer proves tarek's 42 killers unique. */
export function peerOnTarek(folder: string): string[] {
  const script = join(folder, 'tools', 'perf', 'benchmark_puzzles.js');
  return [script, '--max-backtracks', 'none', '--puzzles', 'TAREK_ALL'];
}

interface PeerPuzzle {
  name: string;
  /** Its text, or the path of a file with it. */
  input: string;
}

export interface Peer {
  /** Gives a function that counts up to two solutions, so that parsing is not timed. */
  prepare(puzzle: Position): () => number;
  /** The same for a puzzle of its own collection, as its authors wrote it. */
  prepareOwn(name: string): Promise<() => number>;
}

interface Modules {
  PUZZLE_INDEX: Map<string, PeerPuzzle>;
  allPuzzles(): PeerPuzzle[];
  materializePuzzles(puzzles: PeerPuzzle[]): Promise<PeerPuzzle[]>;
  SudokuParser: { parseText(text: string): unknown };
  SudokuBuilder: { build(constraint: unknown): { countSolutions(limit: number): number } };
}

export async function loadPeer(folder: string): Promise<Peer> {
  const load = <T>(path: string): Promise<T> => import(pathToFileURL(join(folder, path)).href);
  // This sets up the globals that its modules expect of a browser.
  const { materializePuzzles } = await load<Modules>('tools/lib/solver_analysis.js');
  const { allPuzzles } = await load<Modules>('tools/lib/puzzle_runner.js');
  const { PUZZLE_INDEX } = await load<Modules>('data/example_puzzles.js');
  const own = [...PUZZLE_INDEX.values(), ...allPuzzles()];
  const { SudokuParser } = await load<Modules>('js/sudoku_parser.js');
  const { SudokuBuilder } = await load<Modules>('js/solver/sudoku_builder.js');
  const counter = (text: string): (() => number) => {
    const constraint = SudokuParser.parseText(text);
    return () => SudokuBuilder.build(constraint).countSolutions(2);
  };
  return {
    prepare: (puzzle) => counter(peerText(puzzle)),
    async prepareOwn(name) {
      const [{ input }] = await materializePuzzles(own.filter((one) => one.name === name));
      return counter(input.startsWith('/') ? readFileSync(join(folder, input), 'utf8') : input);
    },
  };
}

function peerText({ rules: { shape, regions, extras }, givens }: Position): string {
  const { size } = shape;
  const id = (cell: number): string =>
    `R${(Math.floor(cell / size) + 1).toString(17)}C${((cell % size) + 1).toString(17)}`;
  const spell = ({ kind, number = 0, cells = [] }: Extra): string => {
    if (kind === 'cage') return `.Cage~${number}~${cells.map(id).join('~')}`;
    if (kind === 'diagonal') return '.Diagonal~1.Diagonal~-1';
    if (kind === 'windoku') return '.Windoku';
    throw new RangeError(`The benchmark cannot spell "${kind}" for the peer.`);
  };
  const clues = givens.map((digit, cell) => (digit ? `.~${id(cell)}_${digit}` : ''));
  const map = regions ? `${String.fromCharCode(...regions.map((region) => 65 + region))}\n\n` : '';
  return `${map}.Shape~${size}x${size}${[...extras.map(spell), ...clues].join('')}`;
}
