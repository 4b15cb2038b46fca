import type { Position } from '../../model/position';
import { levelOfPuzzle } from '../rating';
import { LEVELS, type Level } from '../scale';

/** The puzzle must have one solution. */
export function isAtMost(level: Level, puzzle: Position): boolean {
  return level === LEVELS.at(-1) || LEVELS.indexOf(levelOfPuzzle(puzzle)) <= LEVELS.indexOf(level);
}
