import { commands, window, type Disposable } from 'vscode';
import { describeUnreadable } from '../../language/checking/verdict-words';
import { isReadable } from '../../text/puzzle';
import type { Target } from '../current-puzzle';
import { showExplanation } from '../explain';
import { writeGame } from '../games';
import { goTo } from '../navigation';
import type { Services } from '../services';
import type { Session } from './sessions';

/** What `sudoku.hint` returns. With `none`, the message says why there is no hint. */
export interface HintResult {
  readonly stage: 'where' | 'why' | 'applied' | 'none';
  readonly message: string;
}

const STATUS_MILLISECONDS = 5000;
/** A notification is cut off at 1,000 characters, and hard to read well before that. */
const MAX_SHOWN = 600;
const SHOW_STEPS = 'Show Steps';
const DISMISS = 'Dismiss';

export function hint(services: Services): Disposable[] {
  // Quick requests wait for each other, so that each moves on by exactly one stage.
  let last: Promise<unknown> = Promise.resolve();
  return [
    commands.registerCommand('sudoku.hint', (resource?: unknown) => {
      const result = last.then(() => ask(services, resource));
      last = result.catch(() => {});
      return result;
    }),
  ];
}

async function ask(services: Services, resource: unknown): Promise<HintResult> {
  const target = await services.current.find(resource);
  if (!('puzzle' in target)) return refuse(target.message);
  const { document, puzzle } = target;
  if (!isReadable(puzzle)) return refuse(describeUnreadable(puzzle.problems), target);
  const { hints } = services;
  const before = hints.get(document, puzzle);
  if (before?.shown.stage === 'why') return apply(services, target, before);
  const session = before ? hints.explain(document, before) : await hints.start(document, puzzle);
  if ('reason' in session) return refuse(session.reason, target);
  if (target.editor) void offer(services, target, session);
  return { stage: session.shown.stage, message: wordsOf(session) };
}

async function apply(services: Services, target: Target, { plan }: Session): Promise<HintResult> {
  services.hints.end(target.document);
  if (!(await writeGame(services, target, plan.outcome)))
    return { stage: 'none', message: 'The hint could not be written.' };
  if (target.editor) window.setStatusBarMessage(plan.done, STATUS_MILLISECONDS);
  return { stage: 'applied', message: plan.done };
}

/** A board shows the words itself. */
function refuse(message: string, target?: Target): HintResult {
  if (!target || target.editor) void window.showInformationMessage(message);
  return { stage: 'none', message };
}

async function offer(services: Services, target: Target, session: Session): Promise<void> {
  const { document, line, character = 0 } = target;
  const { shown, plan, puzzle } = session;
  const isLong = shown.text.length > MAX_SHOWN && plan.steps.length > 0;
  const hasSteps = isLong || (shown.stage === 'why' && plan.steps.length > 1);
  const chosen = await window.showInformationMessage(
    isLong ? `${shown.heading}. Press ${SHOW_STEPS} for the reasoning.` : wordsOf(session),
    shown.next,
    ...(hasSteps ? [SHOW_STEPS] : []),
    DISMISS,
  );
  // A message outlives its stage, and its button must not then apply what nobody has read.
  if (!chosen || services.hints.get(document)?.shown !== shown) return;
  if (chosen === DISMISS) return services.hints.end(document);
  if (chosen === SHOW_STEPS) {
    await showExplanation({ kind: 'hint', position: puzzle.position, title: puzzle.title });
    return offer(services, target, session);
  }
  await goTo(document, { line, start: character, end: character });
  await commands.executeCommand('sudoku.hint', document.uri);
}

function wordsOf({ shown }: Session): string {
  return `${shown.heading}: ${shown.text}`;
}
