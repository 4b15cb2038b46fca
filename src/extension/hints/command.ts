import { window, type Disposable } from 'vscode';
import type { HintResult, HintSession, HintTurn } from '../../play/service';
import { writeGame } from '../games/write-game';
import { command } from '../host/commands';
import type { Target } from '../host/current-puzzle';
import { showNotice } from '../host/notices';
import { cancellable } from '../host/progress';
import { Turns } from '../host/turns';
import { completeStep } from '../host/walkthrough';
import type { Services } from '../services';
import { showExplanation } from './explain';
import { showPage } from './message';

export function hint(services: Services): Disposable[] {
  // Quick requests wait for each other, so that each turns exactly one page.
  const requests = new Turns();
  return [command('sudoku.hint', (resource) => requests.take(() => ask(services, resource)))];
}

async function ask(services: Services, resource: unknown): Promise<HintResult> {
  const target = await services.current.find(resource, 'blocks');
  if (!('puzzle' in target)) return refuse(target.message);
  const turn = await cancellable('Looking for a hint', (signal) =>
    services.play.hints.ask(target.model, target.summary, signal),
  );
  return turn.stage === 'none' ? refuse(turn.message) : show(services, target, turn);
}

function refuse(message: string): HintResult {
  void window.showInformationMessage(message);
  return { stage: 'none', message };
}

/** A board shows a hint itself. In a text editor, it is a message with buttons. */
async function show(services: Services, target: Target, turn: HintTurn): Promise<HintResult> {
  const { stage, message, session, outcome } = turn;
  completeStep('hint');
  if (session && target.editor) void offer(services, target, turn, session);
  if (outcome && !(await writeGame(services, target, outcome)))
    return { stage: 'none', message: 'The hint could not be written.' };
  if (outcome && target.editor) showNotice(message);
  return { stage, message };
}

async function offer(
  services: Services,
  target: Target,
  turn: HintTurn,
  session: HintSession,
): Promise<void> {
  const { puzzle, shown } = session;
  const action = await showPage(session, turn.message);
  if (action === 'steps') {
    await showExplanation({ kind: 'hint', position: puzzle.position, title: puzzle.title });
    return offer(services, target, turn, session);
  }
  const next = action && services.play.hints.take(target.model, shown, action);
  const result = next && (await show(services, { ...target, puzzle }, next));
  if (action === 'pencil' && result?.stage === 'applied') await ask(services, undefined);
}
