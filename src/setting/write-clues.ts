import type { Puzzle } from '../text/puzzle';
import type { Position } from '../model/position';
import type { Extra } from '../model/rule';
import { extraKey, rulesKey } from '../model/rules';
import type { Declaration } from '../text/rules/sections';
import { writeFewerClues } from '../text/write/clues';
import type { Lines, TextEdit } from '../text/write/edits';
import { writeGivens } from '../text/write/position';

export type PuzzleClues = Pick<Position, 'rules' | 'givens'>;

/** The edits that give a puzzle these givens and these rules, which are its own or fewer. */
export function writeClues(
  lines: Lines,
  puzzle: Puzzle,
  { rules, givens }: PuzzleClues,
): TextEdit[] {
  const { position } = puzzle;
  const hasSameGivens = givens.every((digit, cell) => digit === position.givens[cell]);
  return [
    ...(hasSameGivens ? [] : writeGivens(lines, puzzle, givens)),
    ...(rulesKey(rules) === rulesKey(position.rules) ? [] : writeFewerClues(lines, puzzle, rules)),
  ];
}

/** The clues that no line of the puzzle's own states, such as those that it inherits. */
export function foreignClues({ position, rulesText, inherited }: Puzzle): Extra[] {
  const keysOf = (declarations: readonly Declaration[] = []): Set<string> =>
    new Set(declarations.flatMap(({ extra }) => (extra ? extraKey(extra) : [])));
  const [own, shared] = [keysOf(rulesText?.declarations), keysOf(inherited?.declarations)];
  return position.rules.extras.filter(
    (clue) => !own.has(extraKey(clue)) || shared.has(extraKey(clue)),
  );
}
