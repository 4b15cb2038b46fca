import fc from 'fast-check';
import { seededRandom, shuffled, type Random } from '../../../src/logic/random';
import { blankGrid, STANDARD_SYMBOLS, type Digits } from '../../../src/model/digits';
import { geometryOf } from '../../../src/model/geometry';
import { startOf, type Position } from '../../../src/model/position';
import type { Extra } from '../../../src/model/rule';
import { plainRules, type Rules } from '../../../src/model/rules';
import { range } from '../../../src/model/shape';
import { anySolution, solve } from '../../../src/solver/solve';

export interface Puzzle {
  position: Position;
  solution: Digits;
}

const LIMITS = { maxGuesses: 2000 };
const LETTERS = [...'.ABCDEFGHIJKLMNOPQRSTUVWXY'];

/** Sizes with the rules that leave them a solution. */
const KINDS: [size: number, ...rules: string[]][] = [
  [4],
  [4, 'diagonal'],
  [4, 'cage'],
  [5],
  [5, 'cage'],
  [6],
  [6, 'jigsaw'],
  [6, 'anti-knight'],
  [6, 'anti-king', 'cage'],
  [6, 'diagonal', 'cage'],
  [6, 'jigsaw', 'cage'],
  [7],
  [8, 'diagonal'],
  [9, 'windoku'],
  [9, 'diagonal'],
  [9, 'anti-king'],
  [9, 'jigsaw'],
  [9, 'cage'],
];

/** Puzzles of many sizes and rules, each with one solution and few clues to spare. */
export const anyPuzzle = fc
  .tuple(fc.constantFrom(...KINDS), fc.noShrink(fc.nat()))
  .map(([[size, ...rules], seed]) => puzzleOf(size, rules, seededRandom(String(seed))));

/** `keep` is the share of clues that is not even tried, which makes a large puzzle quick to set. */
export function puzzleOf(size: number, names: string[], random: Random, keep = 0): Puzzle {
  const extras = names.filter((name) => !['cage', 'jigsaw'].includes(name));
  let rules: Rules = { ...plainRules(size), extras: extras.map((kind) => ({ kind, cells: [] })) };
  const solution = randomSolution(rules, random);
  if (names.includes('jigsaw')) rules = { ...rules, regions: regionsFor(rules, solution, random) };
  if (names.includes('cage')) {
    rules = { ...rules, extras: [...rules.extras, ...cagesFor(size, solution, random)] };
  }
  const givens = [...solution];
  for (const cell of shuffled(range(size * size), random).slice(keep * size * size)) {
    givens[cell] = 0;
    if (solve(rules, givens, LIMITS).count !== 1) givens[cell] = solution[cell];
  }
  const symbols = !names.includes('cage') && random() < 0.5 ? LETTERS : STANDARD_SYMBOLS;
  return { position: startOf(givens, rules, symbols), solution };
}

function randomSolution(rules: Rules, random: Random): Digits {
  const { cells, digits, size } = geometryOf(rules);
  for (;;) {
    const seed = [...blankGrid(size)];
    const scattered = shuffled(cells, random);
    digits.forEach((digit, index) => (seed[scattered[index]] = digit));
    const solution = anySolution(rules, seed, LIMITS);
    if (solution) return solution;
  }
}

/** The boxes, after some pairs of cells with the same digit have changed sides. */
function regionsFor(rules: Rules, solution: Digits, random: Random) {
  const { cells, boxes, size } = geometryOf(rules);
  const regions = cells.map((cell) => boxes.findIndex((box) => box.cells.includes(cell)));
  for (const a of shuffled(cells, random).slice(0, size)) {
    const [b] = shuffled(cells, random).filter((cell) => solution[cell] === solution[a]);
    [regions[a], regions[b]] = [regions[b], regions[a]];
  }
  return regions;
}

/** Cages of up to five cells. A few have no sum, and a few cells have no cage. */
function cagesFor(size: number, solution: Digits, random: Random): Extra[] {
  const free = new Set(shuffled(range(size * size), random));
  const touches = (a: number, b: number) =>
    Math.abs(Math.floor(a / size) - Math.floor(b / size)) + Math.abs((a % size) - (b % size)) === 1;
  const cages: Extra[] = [];
  for (const first of free) {
    const cells = [first];
    for (const length = 2 + Math.floor(random() * random() * 4); cells.length < length;) {
      const next = [...free].find(
        (cell) =>
          cells.some((other) => touches(cell, other)) &&
          cells.every((other) => solution[other] !== solution[cell]),
      );
      if (next === undefined) break;
      cells.push(next);
    }
    for (const cell of cells) free.delete(cell);
    const sum = cells.reduce((total, cell) => total + solution[cell], 0);
    const luck = random();
    if (luck > 0.03) cages.push({ kind: 'cage', cells, number: luck > 0.06 ? sum : undefined });
  }
  return cages;
}
