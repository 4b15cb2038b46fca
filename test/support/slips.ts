import { check } from '../../src/index';
import { generatePuzzle } from '../../src/logic/generate/puzzle';
import type { Wish } from '../../src/logic/generate/wish';
import { type Random, seededRandom, shuffled } from '../../src/logic/random';
import { toLine } from '../../src/model/digits';
import { range } from '../../src/model/shape';
import { isReadable } from '../../src/text/puzzle';
import { readText } from '../../src/text/reader';
import { ruleLines } from '../../src/text/rules/write';

export interface Slipped {
  readonly text: string;
  /** From 1. */
  readonly line: number;
  readonly sort: 'sum' | 'cell' | 'word';
}

/**
 * Copies of a generated puzzle, each with one slip in one line of its rules. A slip that leaves the
 * line unreadable needs no search, and is left out.
 */
export function slippedCopies(seed: string, wish: Wish, count: number): Slipped[] {
  const random = seededRandom(seed);
  const { rules, givens } = generatePuzzle(random, wish);
  const lines = ruleLines(rules);
  const copies: Slipped[] = [];
  while (copies.length < count) {
    const [at] = shuffled([...lines.keys()], random);
    const { typed, sort } = mistyped(lines[at], rules.shape.size, random);
    const text = ['[Rules]', ...lines.with(at, typed), '[Puzzle]', toLine(givens)].join('\n');
    if (readText(text).every(isReadable)) copies.push({ text, line: at + 2, sort });
  }
  return copies;
}

function mistyped(
  line: string,
  size: number,
  random: Random,
): { typed: string; sort: Slipped['sort'] } {
  const pick = <T>(items: readonly T[]): T => shuffled(items, random)[0];
  if (random() < 0.5) {
    if (/^cage \d/.test(line))
      return {
        typed: line.replace(/\d+/, (sum) => `${Math.abs(+sum + pick([-3, -2, -1, 1, 2, 3]))}`),
        sort: 'sum',
      };
    if (line.includes('-dot'))
      return {
        typed: line.replace(/white|black/, (it) => (it === 'white' ? 'black' : 'white')),
        sort: 'word',
      };
  }
  const { index, 0: old } = pick([...line.matchAll(/(?<=[rc])\d/g)]);
  const digit = pick(
    range(size)
      .map((below) => `${below + 1}`)
      .filter((one) => one !== old),
  );
  return { typed: line.slice(0, index) + digit + line.slice(index + 1), sort: 'cell' };
}

/** Whether `check` underlines the slipped line, and at most four lines in all. */
export function isPlaced({ text, line }: Slipped): boolean {
  const lines = new Set(check(text)[0].problems.map((problem) => problem.line));
  return lines.has(line) && lines.size <= 4;
}
