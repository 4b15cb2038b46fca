import { absentGrid, spelledCut, type Cut } from '../grids/cut';
import type { SourceLine } from '../lines/source';
import type { EncodedPuzzle } from './encoded';
import { readHodoku } from './hodoku';
import { readLinks } from './links';
import { readOpenSudoku } from './open-sudoku';
import { readSumoCue } from './sumocue';

/**
 * Other programs' formats that can be recognised from one line. Each has a file and an entry here.
 */
const FORMATS: readonly ((source: SourceLine) => Cut[] | undefined)[] = [
  readOpenSudoku,
  readHodoku,
  (source) => cutsOf([readSumoCue(source) ?? []].flat()),
  (source) => cutsOf(readLinks(source)),
];

export function scanForeign(source: SourceLine): Cut[] | undefined {
  for (const read of FORMATS) {
    const cuts = read(source);
    if (cuts) return cuts;
  }
  return undefined;
}

function cutsOf(puzzles: readonly EncodedPuzzle[]): Cut[] | undefined {
  return puzzles.length > 0 ? puzzles.map(cutOfEncoded) : undefined;
}

export function cutOfEncoded(encoded: EncodedPuzzle): Cut {
  const { span, position, problems } = encoded;
  const grid = absentGrid(position.rules.shape.size, [span]);
  return { ...spelledCut({ ...grid, digits: position.givens, problems, foreign: true }), encoded };
}
