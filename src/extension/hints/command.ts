import PQueue from 'p-queue';
import { commands, window, type Disposable } from 'vscode';
import { describeUnreadable, type HintSession } from '../../language/service';
import { isReadable } from '../../text/puzzle';
import type { Target } from '../host/current-puzzle';
import { showExplanation } from './explain';
import { writeGame } from '../games/write-game';
import { command } from '../host/commands';
import { cancellable } from '../host/progress';
import { goTo } from '../host/navigation';
import type { Services } from '../services';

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
  // Quick requests wait for each other, so that each turns exactly one page.
  const requests = new PQueue({ concurrency: 1 });
  return [command('sudoku.hint', (resource) => requests.add(() => ask(services, resource)))];
}

async function ask(services: Services, resource: unknown): Promise<HintResult> {
  const target = await services.current.find(resource);
  if (!('puzzle' in target)) return refuse(target.message);
  const { model, summary, puzzle } = target;
  if (!isReadable(puzzle)) return refuse(describeUnreadable(puzzle.problems), target);
  const { hints } = services.language;
  const before = hints.get(model, summary);
  if (before?.isLastPage) return apply(services, target, before);
  const session =
    (before && hints.turnTo(model, before.page + 1)) ??
    (await cancellable('Looking for a hint', (signal) => hints.start(model, summary, signal)));
  if ('reason' in session) return refuse(session.reason, target);
  if (target.editor) void offer(services, target, session);
  return { stage: session.shown.stage, message: wordsOf(session) };
}

async function apply(
  services: Services,
  target: Target,
  { hint }: HintSession,
): Promise<HintResult> {
  services.language.hints.end(target.model);
  if (!hint.outcome || !(await writeGame(services, target, hint.outcome)))
    return { stage: 'none', message: 'The hint could not be written.' };
  if (target.editor) window.setStatusBarMessage(hint.message, STATUS_MILLISECONDS);
  return { stage: 'applied', message: hint.message };
}

/** A board shows the words itself. */
function refuse(message: string, target?: Target): HintResult {
  if (!target || target.editor) void window.showInformationMessage(message);
  return { stage: 'none', message };
}

async function offer(services: Services, target: Target, session: HintSession): Promise<void> {
  const { document, model, line, character = 0 } = target;
  const { shown, hint, puzzle } = session;
  const isLong = shown.text.length > MAX_SHOWN && hint.steps.length > 0;
  const hasSteps = isLong || (shown.stage === 'why' && hint.steps.length > 1);
  const chosen = await window.showInformationMessage(
    isLong ? `${shown.heading}. Press ${SHOW_STEPS} for the reasoning.` : wordsOf(session),
    shown.next,
    ...(hasSteps ? [SHOW_STEPS] : []),
    DISMISS,
  );
  // A message outlives its stage, and its button must not then apply what nobody has read.
  if (!chosen || services.language.hints.get(model)?.shown !== shown) return;
  if (chosen === DISMISS) return services.language.hints.end(model);
  if (chosen === SHOW_STEPS) {
    await showExplanation({ kind: 'hint', position: puzzle.position, title: puzzle.title });
    return offer(services, target, session);
  }
  await goTo(document, { line, start: character, end: character });
  await commands.executeCommand('sudoku.hint', document.uri);
}

function wordsOf({ shown }: HintSession): string {
  return `${shown.heading}: ${shown.text}`;
}
