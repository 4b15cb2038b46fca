/** What the library's functions accept, and what they throw for anything else. */
import { countOf } from '../model/words';
import { isReadable, type Puzzle } from '../text/puzzle';
import { noPuzzle, readText } from '../text/reader';

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const given = value === null ? 'null' : `a value of type ${typeof value}`;
  return new TypeError(`${name} takes ${wanted}, but was given ${given}.`);
}

/** @param name The function that was called. */
export function puzzlesOf(name: string, text: unknown): Puzzle[] {
  if (typeof text !== 'string') throw wrongType(name, 'a string', text);
  const puzzles = readText(text);
  if (puzzles.length > 0) return puzzles;
  throw new RangeError(`${name} was given a text that holds no puzzle. ${noPuzzle(0).message}`);
}

/** The one puzzle of a text. To take the first of several would skip the others in silence. */
export function puzzleOf(name: string, text: unknown): Puzzle {
  const puzzles = puzzlesOf(name, text);
  const unreadable = puzzles.find((puzzle) => !isReadable(puzzle));
  if (unreadable) {
    const [{ span, message }] = unreadable.problems;
    const place = `line ${span.line + 1}, column ${span.start + 1}`;
    throw new RangeError(`${name} cannot read the puzzle at ${place}: ${message}`);
  }
  if (puzzles.length === 1) return puzzles[0];
  const found = countOf(puzzles.length, 'puzzle');
  throw new RangeError(`${name} takes one puzzle, but the text holds ${found}.`);
}
