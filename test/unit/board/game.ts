import { fromLine } from '../../../src/model/digits';
import { NO_MARKS, type Position } from '../../../src/model/position';

export const GIVENS =
  '47.9.........1..8...5.3.9...2.....176..2.5..313.....4...3.9.2...4..2.........7.35';

export const START: Position = {
  givens: fromLine(GIVENS),
  grid: fromLine(GIVENS),
  marks: NO_MARKS,
};
