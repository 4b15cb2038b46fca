/** Steps as a Markdown document. This searches, so it runs in the worker. */
import { solutionPath } from '../../logic/path';
import { rate } from '../../logic/rating';
import { describeRating, ratingFigure } from '../../logic/scale';
import { CONTRADICTION } from '../../logic/suppose/contradiction';
import { NO_MARKS } from '../../model/houses';
import { applyMove } from '../../model/moves';
import type { Position } from '../../model/position';
import type { Step } from '../../logic/step';
import { countOf } from '../../model/words';
import { planHint } from './hints';
import { fencedGrid } from './markdown';
import { afterStep } from '../../logic/after-step';

/** What to explain: the whole path from the givens, or the steps of the position's hint. */
export interface Topic {
  readonly kind: 'solution' | 'hint';
  readonly position: Position;
  readonly title?: string;
}

/** Steps up to this rating are seen without pencil marks. */
const HIDDEN_SINGLE = 1.5;

export function explain({ kind, position, title }: Topic): string {
  const blocks = kind === 'solution' ? explainSolution(position) : explainHint(position);
  const heading = kind === 'solution' ? 'Solution' : 'Hint';
  return `# ${heading}${title ? `: ${asPlainText(title)}` : ''}\n\n${blocks.join('\n\n')}\n`;
}

function explainSolution(position: Position): string[] {
  const start = applyMove(position, { kind: 'restart' });
  const rating = rate(start.givens);
  if (!rating) return ['Only a puzzle with one solution and an empty cell can be explained.'];
  const steps = solutionPath(start.givens);
  const hardest = steps.find(({ rating: each }) => each === rating.rating);
  return [
    `Rated ${describeRating(rating)}. It takes ${countOf(steps.length, 'step')}. ` +
      'A cell is named by its row and column, as in r3c5.',
    fencedGrid(start),
    ...explainSteps(start, steps, (step) => step.remove.length > 0 || step === hardest),
    '## Solved',
    fencedGrid(steps.reduce(afterStep, start)),
  ];
}

function explainHint(position: Position): string[] {
  const plan = planHint(position);
  return 'reason' in plan ? [plan.reason] : explainSteps(position, plan.steps, () => true);
}

/** A numbered list. A key step is followed by the grid before it, with its pattern tinted. */
function explainSteps(
  start: Position,
  steps: readonly Step[],
  isKey: (step: Step) => boolean,
): string[] {
  const { marks } = applyMove(start, { kind: 'fillMarks' });
  let position: Position = {
    ...start,
    marks: marks.map((all, at) => all & start.marks[at] || all),
  };
  return steps.map((step, index) => {
    const { technique, rating, text, cells, place } = step;
    const number = `${index + 1}. `;
    const figure = ratingFigure({ rating, exact: technique !== CONTRADICTION.technique });
    const item = `${number}**${technique}** (${figure}). ${text}`;
    const needsMarks = (rating ?? 0) > HIDDEN_SINGLE || steps[index - 1]?.remove.length > 0;
    const shown = needsMarks ? position : { ...position, marks: NO_MARKS };
    position = afterStep(position, step);
    if (!isKey(step)) return item;
    const grid = fencedGrid(shown, [...new Set([...cells, ...place.map(({ cell }) => cell)])]);
    return `${item}\n\n${grid.replace(/^/gm, ' '.repeat(number.length))}`;
  });
}

function asPlainText(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}
