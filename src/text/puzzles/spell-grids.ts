/** Reads the grids of one puzzle in one alphabet. */
import { playMoves } from '../formats/simple-sudoku';
import { alphabetOf, type Alphabet } from '../grids/alphabet';
import { CLASSIC_SIZE, type Cut } from '../grids/cut';
import { readPencilMarks } from '../grids/pencil-marks';
import { spell } from '../grids/spell';
import type { Puzzle, WrittenGrid } from '../puzzle';
import type { Draft, GridRole } from './draft';

export interface SpelledGrids extends Pick<
  Puzzle,
  'givensText' | 'stateText' | 'marksText' | 'solutionText'
> {
  readonly alphabet: Alphabet;
}

export function spellGrids(draft: Draft, givens: Cut): SpelledGrids {
  const { state, solution, moves, marks, headers } = draft;
  const cuts =
    (state ?? solution) ? [givens, state, solution].filter((cut) => cut !== undefined) : [givens];
  const model = cuts.find(({ texts }) => texts.length > 0) ?? givens;
  const prefersNumbers =
    hasRoomForNumbers(model) && !marks?.some(({ text }) => /[a-z]/i.test(text));
  const alphabet = alphabetOf(
    givens.size,
    [model.texts, ...cuts.filter((cut) => cut !== model).map(({ texts }) => texts)],
    prefersNumbers,
  );
  const read = (cut: Cut, role: GridRole): WrittenGrid => {
    const grid = spell(cut, alphabet, role === 'solution');
    return headers?.[role] ? { ...grid, section: headers[role] } : grid;
  };
  const written = read(givens, 'givens');
  const played = state ? read(state, 'state') : ownState(written, givens);
  const stateText = moves ? playMoves(played ?? written, moves) : played;
  const answer = solution && read(solution, 'solution');
  const marksText = marks?.length
    ? { ...readPencilMarks(marks, givens.size, alphabet), section: headers?.marks }
    : undefined;
  return {
    alphabet,
    givensText: withoutEntries(written),
    stateText: stateText ?? answer,
    marksText,
    solutionText: stateText && answer,
  };
}

/** Some formats have givens and entries in one grid. */
function ownState(written: WrittenGrid, { encoded }: Cut): WrittenGrid | undefined {
  if (!encoded) return written.entries?.length ? written : undefined;
  const { grid, givens } = encoded.position;
  return grid.some((digit, cell) => digit !== givens[cell])
    ? { ...written, digits: grid }
    : undefined;
}

function withoutEntries(grid: WrittenGrid): WrittenGrid {
  const { entries, digits } = grid;
  if (!entries?.length) return grid;
  return { ...grid, digits: digits.map((digit, cell) => (entries.includes(cell) ? 0 : digit)) };
}

/** Whether a large grid that has no digit above 9 yet would write them as numbers. */
function hasRoomForNumbers({ size, grid, texts }: Cut): boolean {
  if (size <= CLASSIC_SIZE || grid.dialect === 'columns') return false;
  const [first, second] = [grid.spanOf(0), grid.spanOf(1)];
  if (!first || !second) return false;
  const isWide = second.start - first.start > 2 || second.end - first.end > 2;
  return isWide || grid.dialect === 'fields' || (texts.includes('0') && first.end !== second.start);
}
