import { type Candidate, countBits } from '../../model/bits';
import { listOf } from '../../model/words';
import { describeClue, groupsOf, type Holding } from '../clues/clue-words';
import { Grid } from '../grid';
import { gathered } from '../names';
import { type Argument, cellsOf, digitsOf, type Link } from '../step';
import { bars, type ByChoice, type ByClue, type Inference, type Loss } from './trace';

/** One inference of a contradiction, in words and arrows. */

export function argumentOf(grid: Grid, assumed: Candidate, inference: Inference): Argument {
  const { losses } = inference;
  const placings = losses.flatMap(({ cause }) => ('placed' in cause ? cause.placed : []));
  // What a clue took was explained before, so its arrow comes straight from the assumption.
  const links = losses.map(({ candidate, cause }) =>
    arrow(['placed' in cause ? cause.placed : assumed], [candidate], false),
  );
  const own = 'choice' in inference ? byChoice(grid, inference) : byClue(grid, inference);
  const candidates = [...placings, ...own.candidates];
  return {
    ...own,
    cells: [...new Set([...cellsOf([...candidates, ...lostOf(losses)]), ...own.cells])],
    candidates,
    links: [...links, ...own.links],
  };
}

function byChoice(grid: Grid, { choice, placed, losses }: ByChoice): Argument {
  const { words } = grid;
  const reasons = [...sightings(grid, losses), ...earlierLosses(grid, losses)];
  const isCell = 'cell' in choice;
  const result = isCell
    ? `${reasons.length === 1 && reasons[0].startsWith(`${words.cell(choice.cell)} `) ? 'it' : words.cell(choice.cell)} ${placed ? `is ${words.digit(placed.digit)}` : 'has no digit left'}`
    : placed
      ? `${choice.house.name} has its ${words.digit(choice.digit)} in ${words.cell(placed.cell)}`
      : `${choice.house.name} has no place left for ${words.digit(choice.digit)}`;
  return {
    text: reasons.length > 0 ? `Now ${clauses(reasons)}, so ${result}.` : `Then ${result}.`,
    cells: isCell ? [choice.cell] : [],
    houses: isCell ? [] : [choice.house],
    candidates: placed ? [placed] : [],
    links: placed && losses.length > 0 ? [arrow(lostOf(losses), [placed], true)] : [],
  };
}

function byClue(grid: Grid, { clue, premises, losses, barred }: ByClue): Argument {
  const sets = clue.cells.map(
    (cell) => premises.find((one) => one.cell === cell)?.digits ?? grid.possibleAt(cell),
  );
  const usesSight = !bars(clue.waysWithoutSight().narrow(sets), clue.cells, barred);
  const byCell = cellsOf(barred)
    .sort((a, b) => a - b)
    .map((cell) => barred.filter((one) => one.cell === cell));
  const results = byCell.map((gone) => ({
    cell: gone[0].cell,
    digits: grid.at(gone[0].cell) & ~digitsOf(gone),
  }));
  const seen = sightings(grid, losses);
  const sentences = [
    seen.length > 0 && `Now ${clauses(seen)}.`,
    describeClue(clue, grid, usesSight),
    premises.length > 0 ? `${describeLeft(grid, premises)}, so` : 'So',
    results.length > 0 ? `${describeLeft(grid, results)}.` : 'that cannot be done.',
  ];
  const candidates = premises.flatMap(({ cell, digits }) => grid.candidatesIn([cell], digits));
  const from = candidates.filter(({ cell }) => cell === premises[0].cell);
  return {
    text: sentences.filter(Boolean).join(' '),
    cells: cellsOf(barred),
    houses: groupsOf(clue, grid, usesSight),
    candidates: [
      ...candidates,
      ...results.flatMap(({ cell, digits }) => grid.candidatesIn([cell], digits)),
    ],
    links: from.length > 0 ? byCell.map((gone) => arrow(from, gone, false)) : [],
  };
}

/** Each cell by what is left or by what is gone, whichever is shorter. */
function describeLeft(grid: Grid, holdings: readonly Holding[]): string {
  const { words } = grid;
  const told = holdings.map(({ cell, digits }): [string, number] => {
    const gone = grid.at(cell) & ~digits;
    const isFew = countBits(digits) <= countBits(gone);
    return [isFew ? words.digits(digits, 'or') : `not ${words.digits(gone, 'or')}`, cell];
  });
  return clauses(
    [...gathered(told)].map(
      ([what, cells]) => `${words.cells(cells)} ${cells.length > 1 ? 'are' : 'is'} ${what}`,
    ),
  );
}

/** As in `r1c1 and r1c2 see the 4 in r1c9`, for the losses that a placed digit caused. */
function sightings({ words }: Grid, losses: readonly Loss[]): string[] {
  const byDigit = gathered(
    losses.flatMap(({ cause, candidate }): [Candidate, number][] =>
      'placed' in cause ? [[cause.placed, candidate.cell]] : [],
    ),
  );
  const taken = [...byDigit].filter(([{ cell }, cells]) => cells.includes(cell));
  const byOnlookers = gathered(
    [...byDigit].flatMap(([{ cell, digit }, cells]): [string, string][] => {
      const others = cells.filter((other) => other !== cell);
      const subject = `${words.cells(others)} ${others.length > 1 ? 'see' : 'sees'}`;
      return others.length > 0
        ? [[subject, `the ${words.digit(digit)} in ${words.cell(cell)}`]]
        : [];
    }),
  );
  return [
    ...taken.map(([placed]) => words.being(placed)),
    ...[...byOnlookers].map(([subject, digits]) => `${subject} ${listOf(digits)}`),
  ];
}

/** The losses that a clue caused, in an inference before this one. */
function earlierLosses({ words }: Grid, losses: readonly Loss[]): string[] {
  const lost = lostOf(losses.filter(({ cause }) => 'clue' in cause));
  const cells = cellsOf(lost);
  const verb = cells.length > 1 ? 'are' : 'is';
  return lost.length > 0
    ? [`${words.cells(cells)} ${verb} not ${words.digits(digitsOf(lost), 'or')}`]
    : [];
}

function lostOf(losses: readonly Loss[]): Candidate[] {
  return losses.map(({ candidate }) => candidate);
}

function clauses(parts: readonly string[]): string {
  return parts.length > 1 ? `${parts.slice(0, -1).join(', ')}, and ${parts.at(-1)}` : parts[0];
}

function arrow(from: readonly Candidate[], to: readonly Candidate[], strong: boolean): Link {
  return { from, to, strong, directed: true };
}
