import { commands, window, type Disposable } from 'vscode';
import type { CheckResult, Offer } from '../../language/service';
import type { Target } from '../host/current-puzzle';
import { goTo } from '../host/navigation';
import { cancellable } from '../host/progress';
import { completeStep } from '../host/walkthrough';
import type { Services } from '../services';

export function checkSolution(services: Services): Disposable[] {
  return [
    commands.registerCommand('sudoku.checkSolution', (resource?: unknown) =>
      check(services, resource),
    ),
  ];
}

async function check(services: Services, resource: unknown): Promise<CheckResult> {
  const target = await services.current.find(resource, 'selection');
  if (!('puzzle' in target)) {
    void show(target, []);
    return target;
  }
  const { result, offers } = await cancellable('Checking the puzzle', (signal) =>
    services.language.checkSolution(target.model, target.summary, signal),
  );
  completeStep('check');
  if (target.showVerdict) {
    target.showVerdict(result, offers);
    return result;
  }
  // A message resolves only when it is dismissed, so nothing waits for it.
  void show(result, offers).then((chosen) => chosen && take(services, target, chosen));
  return result;
}

async function take({ language }: Services, target: Target, offer: Offer): Promise<void> {
  const place = await language.takeOffer(target.model, offer);
  if (typeof place === 'string') return void window.showInformationMessage(place);
  await goTo(target.document, place);
  if (offer.action === 'startSolving') await commands.executeCommand('sudoku.startSolving');
}

async function show(
  { verdict, message }: CheckResult,
  offers: readonly Offer[],
): Promise<Offer | undefined> {
  const titles = offers.map(({ title }) => title);
  const isFine = verdict === 'solved' || verdict === 'incomplete' || verdict === 'no-file';
  const chosen = await (isFine
    ? window.showInformationMessage(message, ...titles)
    : window.showWarningMessage(message, ...titles));
  return offers.find(({ title }) => title === chosen);
}
