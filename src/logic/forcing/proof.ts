/** A forcing chain in words: one argument for each branch, and then what they add up to. */
import { setOf } from '../../model/bits';
import type { Proof } from '../finding';
import type { Grid } from '../grid';
import { type Argument, cellsOf, type Link } from '../step';
import { type Demand, housesAmong, wouldSettle } from '../suppose/choices';
import { Consequences, type Reach } from './consequences';
import { candidateOf, type Fact, houseOf, isTrue, openOptions, OPTIONS } from './facts';
import type { ForcingChain } from './search';

/** One branch: its assumption first, its goal last, and each fact after its premises. */
interface Path {
  readonly run: Consequences;
  readonly facts: readonly Fact[];
}

export function proofOf(grid: Grid, chain: ForcingChain, reach: Reach): Proof {
  const open = openOptions(grid);
  const paths = chain.branches.map(({ assumption, goal }): Path => {
    const run = new Consequences().follow(open, assumption, reach);
    return { run, facts: run.proofOf(goal) };
  });
  const split = chain.choice === undefined ? undefined : toChoice(chain.choice);
  const choices = [...(split ? [split] : []), ...paths.flatMap(choicesOn)];
  const ends = chain.branches.flatMap(({ assumption, goal }) => [assumption, goal]);
  const named = [...new Set(ends.map((fact) => fact & ~1))].map(candidateOf);
  // An assumption that leads to its own opposite needs no second branch.
  const told = paths.filter(({ facts }) => chain.kind !== 'contradiction' || facts.length > 1);
  return {
    ...describeWhole(grid, chain, split),
    cells: cellsOf(named),
    houses: housesAmong(split ? [split] : []),
    candidates: named,
    branches: told.map((path, index) => {
      const isAgain = chain.kind === 'contradiction' && index > 0;
      return argumentOf(grid, path, isAgain ? 'Again suppose' : 'Suppose');
    }),
    reliesOn: (gone) => choices.some((choice) => wouldSettle(choice, gone)),
  };
}

function describeWhole(
  grid: Grid,
  chain: ForcingChain,
  split: Demand | undefined,
): Pick<Proof, 'where' | 'text'> {
  const { words } = grid;
  const [{ assumption, goal }] = chain.branches;
  const [start, conclusion] = [candidateOf(assumption), candidateOf(chain.conclusion)];
  const result = isTrue(chain.conclusion) ? words.being(conclusion) : words.removal([conclusion]);
  const [cell, digit] = [words.cell(start.cell), words.digit(start.digit)];
  if (chain.kind === 'contradiction') {
    const torn = candidateOf(goal);
    return {
      where: `See what follows if ${claim(grid, assumption)}.`,
      text: `If ${claim(grid, assumption)}, then ${words.cell(torn.cell)} both is and is not ${words.digit(torn.digit)}. So ${result}.`,
    };
  }
  const starts = chain.branches.map((branch) => candidateOf(branch.assumption));
  const shared = `${starts.length > 2 ? 'In every case' : 'In both cases'} ${claim(grid, goal)}`;
  const ending = isTrue(goal) ? `${shared}.` : `${shared}: ${result}.`;
  if (!split) {
    return {
      where: `See what follows if ${cell} is ${digit}, and if it is not.`,
      text: `Either ${cell} is ${digit} or it is not. ${ending}`,
    };
  }
  if ('cell' in split) {
    const options = words.digits(grid.at(split.cell), 'or');
    return { where: `Try each candidate of ${cell}.`, text: `${cell} is ${options}. ${ending}` };
  }
  const places = words.cells(cellsOf(starts), 'or');
  return {
    where: `Try each place for ${digit} in ${split.house.name}.`,
    text: `The ${digit} of ${split.house.name} is in ${places}. ${ending}`,
  };
}

function argumentOf(grid: Grid, { run, facts }: Path, opening: string): Argument {
  const [assumption, ...later] = facts;
  const supposition = `${opening} that ${claim(grid, assumption)}.`;
  const told = later.filter((fact) => isTrue(fact) || fact === later.at(-1));
  const parts = told.map((fact, index): Argument => {
    const sentence = isTrue(fact)
      ? `Then ${inference(grid, run, fact)}.`
      : `So ${claim(grid, fact)}.`;
    // What is false gets no sentence of its own, so it is drawn with the link that uses it.
    const losses = run.premisesOf(fact).filter((each) => !isTrue(each) && each !== assumption);
    const text = index === 0 ? `${supposition} ${sentence}` : sentence;
    return { text, ...drawingOf(run, assumption, [...losses, fact]) };
  });
  return {
    text: parts.map(({ text }) => text).join(' ') || supposition,
    ...drawingOf(run, assumption, later),
    ...(parts.length > 1 && { parts }),
  };
}

/** The assumption, and these facts with an arrow from what each follows from. */
function drawingOf(
  run: Consequences,
  assumption: Fact,
  facts: readonly Fact[],
): Omit<Argument, 'text'> {
  const drawn = [
    ...new Set([assumption, ...facts, ...facts.flatMap((fact) => run.premisesOf(fact))]),
  ];
  return {
    cells: cellsOf(drawn.map(candidateOf)),
    houses: housesAmong(choicesOn({ run, facts: [assumption, ...facts] })),
    candidates: drawn.filter(isTrue).map(candidateOf),
    links: facts.map((fact): Link => ({
      from: run.premisesOf(fact).map(candidateOf),
      to: [candidateOf(fact)],
      strong: isTrue(fact),
      directed: true,
    })),
  };
}

/** Why an "is" fact holds: the other options of its cell or house are gone. */
function inference({ words }: Grid, run: Consequences, fact: Fact): string {
  const { cell, digit } = candidateOf(fact);
  const premises = run.premisesOf(fact);
  const gone = premises.map(candidateOf);
  const house = houseOf(run.cause[fact]);
  const result = house
    ? `${house.name} has its ${words.digit(digit)} in ${words.cell(cell)}`
    : `it is ${words.digit(digit)}`;
  if (premises.length === 1 && premises[0] === run.facts[0]) return result;
  if (!house) {
    const digits = gone.reduce((set, each) => set | setOf(each.digit), 0);
    return `${words.cell(cell)} is not ${words.digits(digits, 'or')}, so ${result}`;
  }
  const others = `${words.cells(cellsOf(gone))} ${gone.length > 1 ? 'are' : 'is'} not ${words.digit(digit)}`;
  return `${others}, so ${result}`;
}

function claim({ words }: Grid, fact: Fact): string {
  const { cell, digit } = candidateOf(fact);
  return `${words.cell(cell)} is ${isTrue(fact) ? '' : 'not '}${words.digit(digit)}`;
}

/** The cells and houses in which a branch places a digit because only one option is left. */
function choicesOn({ run, facts }: Path): Demand[] {
  return facts
    .slice(1)
    .filter(isTrue)
    .map((fact) => toChoice(run.cause[fact]));
}

function toChoice(choice: number): Demand {
  const { cell, digit } = candidateOf(2 * OPTIONS[9 * choice]);
  const house = houseOf(choice);
  return house ? { house, digit } : { cell };
}
