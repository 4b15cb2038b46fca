import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of public files and puzzle lists, which is not part of the project. */
export const CORPUS = process.env.SUDOKU_CORPUS;

/** A suite that needs the corpus; without it, its tests count as skipped. */
export function describeWithCorpus(title: string, suite: () => void) {
  (CORPUS ? describe : describe.skip)(title, suite);
}

export function corpusPath(...parts: string[]) {
  return join(CORPUS!, ...parts);
}

/** The lines of a list in the corpus's `puzzles` folder, without its comments. */
export function corpusLines(name: string) {
  return readFileSync(corpusPath('puzzles', name), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'));
}
