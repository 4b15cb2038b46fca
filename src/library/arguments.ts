/** What the library's functions accept, and what they throw for anything else. */
import { hasBoxes, shapeOf } from '../model/shape';
import { countOf } from '../model/words';
import { isReadable, type Puzzle } from '../text/puzzle';
import type { ReadOptions } from '../text/puzzles/block';
import { noPuzzle, readText } from '../text/reader';
import { isSupported } from '../text/rules/shape';

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const given = value === null ? 'null' : `a value of type ${typeof value}`;
  return new TypeError(`${name} takes ${wanted}, but was given ${given}.`);
}

/** Throws for extra arguments. Ignoring one would answer a different question than was asked. */
export function refuseOthers(name: string, others: readonly unknown[]): void {
  // `texts.map(check)` also passes an index and the list.
  const isFromMap = typeof others[0] === 'number' && Array.isArray(others[1]);
  if (isFromMap || others.every((other) => other === undefined)) return;
  const advice = name === 'check' ? ' To judge an answer by its puzzle, use grade.' : '';
  throw new TypeError(`${name} was given an argument that it does not take.${advice}`);
}

/** @param name The function that was called. */
export function textOfInput(name: string, input: unknown): string {
  if (typeof input === 'string') return input;
  const isRow = (row: unknown): row is number[] =>
    Array.isArray(row) && [...(row as unknown[])].every((cell) => typeof cell === 'number');
  if (!Array.isArray(input) || !input.every(isRow))
    throw wrongType(name, 'a string or rows of numbers', input);
  return input.map((row) => row.map((cell) => (cell === 0 ? '.' : cell)).join(' ')).join('\n');
}

export function puzzlesOf(name: string, input: unknown, others: readonly unknown[]): Puzzle[] {
  refuseOthers(name, others);
  const puzzles = readText(textOfInput(name, input), optionsFor(input));
  if (puzzles.length > 0) return puzzles;
  throw new RangeError(`${name} was given a text that holds no puzzle. ${noPuzzle(0).message}`);
}

/** A square array declares its size, so that a bad number in it cannot suggest another size. */
function optionsFor(input: unknown): ReadOptions {
  const size =
    Array.isArray(input) && (input[0] as unknown[] | undefined)?.length === input.length
      ? input.length
      : 0;
  return isSupported(size) && hasBoxes(shapeOf(size)) ? { rules: `size ${size}` } : {};
}

/** The one puzzle of a text. To take the first of several would skip the others in silence. */
export function puzzleOf(name: string, input: unknown, others: readonly unknown[]): Puzzle {
  const puzzles = puzzlesOf(name, input, others);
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
