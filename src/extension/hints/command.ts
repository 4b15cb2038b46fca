import { window, type Disposable } from 'vscode';
import type { HintSession } from '../../language/service';
import { isReadable } from '../../text/puzzle';
import { writeGame } from '../games/write-game';
import { command } from '../host/commands';
import type { Target } from '../host/current-puzzle';
import { showNotice } from '../host/notices';
import { cancellable } from '../host/progress';
import { Turns } from '../host/turns';
import { completeStep } from '../host/walkthrough';
import type { Services } from '../services';
import { showExplanation } from './explain';
import { showPage, wordsOf } from './message';

/** What `sudoku.hint` returns. With `none`, the message says why there is no hint. */
export interface HintResult {
  readonly stage: 'where' | 'why' | 'applied' | 'none';
  readonly message: string;
}

export function hint(services: Services): Disposable[] {
  // Quick requests wait for each other, so that each turns exactly one page.
  const requests = new Turns();
  return [command('sudoku.hint', (resource) => requests.take(() => ask(services, resource)))];
}

async function ask(services: Services, resource: unknown): Promise<HintResult> {
  const target = await services.current.find(resource, 'blocks');
  if (!('puzzle' in target)) return refuse(target.message);
  const { model, summary, puzzle } = target;
  if (!isReadable(puzzle)) return refuse(services.language.whyUnreadable(puzzle));
  const { hints } = services.language;
  const before = hints.get(model, summary);
  if (before?.isLastPage) return apply(services, target, before);
  const session =
    (before && hints.turnTo(model, before.page + 1)) ??
    (await cancellable('Looking for a hint', (signal) => hints.start(model, summary, signal)));
  if ('reason' in session) return refuse(session.reason);
  completeStep('hint');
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
  if (target.editor) showNotice(hint.message);
  return { stage: 'applied', message: hint.message };
}

function refuse(message: string): HintResult {
  void window.showInformationMessage(message);
  return { stage: 'none', message };
}

/** Follows the buttons of a hint's messages from page to page. */
async function offer(services: Services, target: Target, session: HintSession): Promise<void> {
  const { model } = target;
  const { hints } = services.language;
  const action = await showPage(session);
  const now = hints.get(model);
  // A message outlives its page, and its button must not then apply what nobody has read.
  if (!action || now?.shown !== session.shown) return;
  if (action === 'dismiss') return hints.end(model);
  const { puzzle, page, isLastPage } = now;
  if (action === 'next' && isLastPage)
    return void (await apply(services, { ...target, puzzle }, now));
  if (action === 'steps')
    await showExplanation({ kind: 'hint', position: puzzle.position, title: puzzle.title });
  const turned =
    action === 'steps' ? now : hints.turnTo(model, page + (action === 'next' ? 1 : -1));
  if (turned) await offer(services, target, turned);
}
