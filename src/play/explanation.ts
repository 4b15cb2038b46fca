/** Steps as a Markdown document. This searches, so it runs in the worker. */
import { fencedGrid } from '../language/features/markdown';
import { apply } from '../logic/finding';
import { Grid } from '../logic/grid';
import type { HintPage } from '../logic/hint';
import { pagesOf } from '../logic/hints/pages';
import { isSeenWithoutMarks } from '../logic/hints/premises';
import { partialPath } from '../logic/partial-path';
import { solutionPath } from '../logic/path';
import { rate } from '../logic/rating';
import { describeRating, type Rating, ratingFigure } from '../logic/scale';
import { afterStep, type Step } from '../logic/step';
import { CONTRADICTION } from '../logic/suppose/contradiction';
import { applyMove } from '../model/moves';
import { type Position, startOf } from '../model/position';
import { countOf } from '../model/words';
import { solve } from '../solver/solve';
import { findHint } from './hints';

/** What to explain: the whole path from the givens, or the steps of the position's hint. */
export interface Topic {
  readonly kind: 'solution' | 'hint';
  readonly position: Position;
  readonly title?: string;
}

/** The preview draws all pictures at once. This is 250 of a 9x9, or 32 of a 25x25. */
const MAX_DRAWN_CELLS = 250 * 81;

export function explain({ kind, position: stored, title }: Topic): string {
  // A topic that the first release stored has neither rules nor symbols, as all puzzles were classic.
  const position = { ...startOf(stored.givens), ...stored };
  const blocks = kind === 'solution' ? explainSolution(position) : explainHint(position);
  const heading = kind === 'solution' ? 'Solution' : 'Hint';
  return `# ${heading}${title ? `: ${asPlainText(title)}` : ''}\n\n${blocks.join('\n\n')}\n`;
}

/** Each page as the board shows it. */
function explainHint(position: Position): string[] {
  const { pages, message } = findHint(position);
  if (pages.length === 0) return [asPlainText(message)];
  return pages
    .filter(({ stage }) => stage === 'why')
    .flatMap((page) => [`## ${page.heading}`, page.text, fencedGrid(position, page)]);
}

function explainSolution(position: Position): string[] {
  const start = applyMove(position, { kind: 'restart' });
  const solutions = solve(start.rules, start.givens);
  if (solutions.count === 2) return explainPart(start);
  const rating = rate(start, solutions);
  if (!rating) return ['Only a puzzle with one known solution and an empty cell can be explained.'];
  const steps = solutionPath(start, solutions);
  const key = keySteps(steps, rating);
  const drawn = withinLimit(key, start.givens.length);
  const limit = ` Of the ${key.length} key steps, the first ${drawn.length} are drawn.`;
  return [
    `Rated ${describeRating(rating)}. It takes ${countOf(steps.length, 'step')}. ` +
      `A cell is named by its row and column, as in r3c4.${drawn.length < key.length ? limit : ''}`,
    fencedGrid(start),
    ...listSteps(start, steps, drawn),
    '## Solved',
    fencedGrid(steps.reduce(afterStep, start)),
  ];
}

function explainPart(start: Position): string[] {
  const { steps, reason } = partialPath(start);
  const drawn = withinLimit(steps.filter(isKey), start.givens.length);
  const end = Grid.of(start);
  for (const step of steps) apply(end, step);
  return [
    `This puzzle has more than one solution. They agree on ${countOf(steps.length, 'step')}. ` +
      'A cell is named by its row and column, as in r3c4.',
    fencedGrid(start),
    ...listSteps(start, steps, drawn),
    '## Where it stops',
    reason,
    fencedGrid(positionOf(start, end)),
  ];
}

function positionOf(start: Position, grid: Grid): Position {
  const { cells } = grid.geometry;
  const marks = cells.map((cell) => grid.at(cell));
  return { ...start, grid: cells.map((cell) => grid.digitAt(cell)), marks };
}

function isKey({ remove, branches }: Step): boolean {
  return remove.length > 0 || branches !== undefined;
}

/** Those that remove candidates, and the hardest. */
function keySteps(steps: readonly Step[], { technique, rating }: Rating): Step[] {
  const hardest = steps.find((step) => step.technique === technique && step.rating === rating);
  return steps.filter((step) => isKey(step) || step === hardest);
}

function withinLimit(steps: readonly Step[], cells: number): Step[] {
  let pictures = 0;
  return steps.filter(({ branches = [] }) => {
    pictures += branches.length + 1;
    return pictures * cells <= MAX_DRAWN_CELLS;
  });
}

/** A numbered list. Each page of a drawn step is followed by the grid as it was before the step. */
function listSteps(start: Position, steps: readonly Step[], drawn: readonly Step[]): string[] {
  const grid = Grid.of(start);
  return steps.map((step, index) => {
    const hidesMarks = isSeenWithoutMarks(step) && !steps[index - 1]?.remove.length;
    const picture = (page: HintPage): string[] => {
      const now = positionOf(start, grid);
      return [fencedGrid(hidesMarks ? { ...now, marks: start.marks } : now, page)];
    };
    const blocks = pagesOf([step]).flatMap((page) => [
      page.text,
      ...(drawn.includes(step) ? picture(page) : []),
    ]);
    apply(grid, step);
    const number = `${index + 1}. `;
    const indented = blocks.join('\n\n').replace(/\n(?=.)/g, `\n${' '.repeat(number.length)}`);
    return `${number}${titleOf(step)} ${indented}`;
  });
}

function titleOf({ technique, rating }: Step): string {
  if (rating === null) return `**${technique}**.`;
  const exact = technique !== CONTRADICTION.technique;
  return `**${technique}** (${ratingFigure({ rating, exact })}).`;
}

function asPlainText(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}
