import { fromLine } from '../../../src/model/digits';
import { NO_MARKS, type Position } from '../../../src/model/position';

export const GIVENS =
  '47.9.........1..8...5.3.9...8.....671..6.3..823.....4...3.7.6...2..4.........2.59';

export const START: Position = {
  givens: fromLine(GIVENS),
  grid: fromLine(GIVENS),
  marks: NO_MARKS,
};
