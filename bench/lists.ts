/** The puzzles to measure on: public lists from `SUDOKU_CORPUS`, or else generated ones. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toLine } from '../src/model/digits';
import { seededRandom } from '../src/logic/random';
import { minimalPuzzle, reshuffled } from './grids';

const SIZES = { '17-clue.txt': 49_158, 'top1465.txt': 1_465, 'hardest.txt': 375 };
const MOST_GENERATED = 500;

export type ListName = keyof typeof SIZES;

export interface PuzzleList {
  /** What to call the list in a report. */
  readonly name: string;
  /** One puzzle a line, each with one solution. */
  readonly lines: readonly string[];
}

/** The named list, or without the corpus as many generated puzzles. */
export function puzzleList(name: ListName): PuzzleList {
  const corpus = process.env.SUDOKU_CORPUS;
  if (!corpus) return { name: `generated stand-in for ${name}`, lines: generatedLines(name) };
  const lines = readFileSync(join(corpus, 'puzzles', name), 'utf8').split(/\r?\n/);
  return { name, lines: lines.filter((line) => line !== '' && !line.startsWith('#')) };
}

function generatedLines(name: ListName): string[] {
  const random = seededRandom(name);
  const length = SIZES[name];
  const puzzles = Array.from({ length: Math.min(length, MOST_GENERATED) }, () =>
    minimalPuzzle(random),
  );
  return Array.from({ length }, (_, index) =>
    toLine(reshuffled(puzzles[index % puzzles.length], random)),
  );
}
