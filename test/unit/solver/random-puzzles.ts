import { randomJigsaw } from '../../../src/logic/generate/regions';
import { randomSolution } from '../../../src/logic/generate/solution';
import { shuffled, type Random } from '../../../src/logic/random';
import type { Digits } from '../../../src/model/digits';
import { neighboursOf } from '../../../src/model/neighbours';
import type { Extra } from '../../../src/model/rule';
import { KNOWN_RULES, type Rules } from '../../../src/model/rules';
import { hasBoxes, range, type Shape } from '../../../src/model/shape';

/** A full grid with a random mix of rules that it obeys, and no cages. */
function randomFilled(shape: Shape, random: Random) {
  for (;;) {
    const extras = KNOWN_RULES.filter(
      (rule) =>
        !rule.place && !rule.fault?.({ kind: rule.name, cells: [] }, shape) && random() < 0.2,
    ).map(({ name }) => ({ kind: name, cells: [] }));
    const rules: Rules = { shape, extras };
    const isJigsaw = random() < (hasBoxes(shape) ? 0.2 : 0.7);
    const filled = isJigsaw
      ? randomJigsaw(rules, random)
      : { rules, solution: randomSolution(rules, random) };
    if (filled?.solution) return { rules: filled.rules, solution: filled.solution };
  }
}

/** They may leave gaps, overlap, lack a sum or, rarely, have a wrong one. */
function randomCages(solution: Digits, size: number, random: Random) {
  const cages: Extra[] = [];
  const taken = new Set<number>();
  const cover = random() < 0.6 ? 1 : random();
  for (const start of shuffled(range(size * size), random)) {
    if (taken.has(start) || random() > cover) continue;
    const cells = [start];
    for (let tries = random() * size * 1.5; tries > 1; tries--) {
      const [next] = shuffled(neighboursOf(shuffled(cells, random)[0], size), random);
      const isFree = !taken.has(next) || random() < 0.03;
      if (isFree && cells.every((cell) => solution[cell] !== solution[next])) cells.push(next);
    }
    for (const cell of cells) taken.add(cell);
    const sum = cells.reduce((total, cell) => total + solution[cell], random() < 0.005 ? 1 : 0);
    cages.push({ kind: 'cage', cells, number: random() < 0.03 ? undefined : sum });
  }
  return cages;
}

/** A grid of any rules with up to `mostEmpty` empty cells. It may have any number of solutions. */
export function randomPuzzle(shape: Shape, mostEmpty: number, random: Random) {
  const { size } = shape;
  const { rules, solution } = randomFilled(shape, random);
  const cages = random() < 0.6 ? randomCages(solution, size, random) : [];
  const cells = shuffled(range(size * size), random);
  const digits = [...solution];
  for (const cell of cells.slice(0, mostEmpty * (1 - random() ** 3))) digits[cell] = 0;
  if (random() < 0.2) digits[cells[0]] = 1 + Math.floor(random() * size);
  return { rules: { ...rules, extras: [...rules.extras, ...cages] }, digits };
}
