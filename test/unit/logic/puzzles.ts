import { fromLine } from '../../../src/model/digits';

/** Generated puzzles, each named for a technique that it needs. */
export const POINTING = fromLine(
  '...75.6..7..2...1...4.18...5.9....7.4.7.3.9.6.2....3.5...57.8...4...1..7..5.42...',
);
export const RECTANGLE = fromLine(
  '4..621..3..27....6.......2774..8........3........6..3953.......2....67..8..295..1',
);
export const CHAIN = fromLine(
  '9...7....15..96.3.6..1........41.2...8.....7...2.59........1..9.4.32..65....6...3',
);
export const FORCING = fromLine(
  '6..4......8..71.....9..3......3...1..78...5....5....63.9.7..32.......4.1....89..5',
);

/** By Arto Inkala. Random puzzles are hardly ever beyond the dynamic chains. */
export const CONTRADICTION = fromLine(
  '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..',
);
