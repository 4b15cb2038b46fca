import { commands, window, workspace, type Disposable } from 'vscode';
import type { CheckResult, Offer } from '../../language/service';
import { isReadable } from '../../text/puzzle';
import type { Target } from '../host/current-puzzle';
import { fileNameOf } from '../host/files';
import { goTo } from '../host/navigation';
import { withoutLinks } from '../host/notices';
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
    void show(services, target, []);
    return target;
  }
  const { result, offers } = await cancellable('Checking the puzzle', (signal) =>
    target.isEditing && isReadable(target.puzzle)
      ? services.language.checkGivens(target.puzzle, signal)
      : services.language.checkSolution(target.model, target.summary, signal),
  );
  completeStep('check');
  if (target.showVerdict) {
    target.showVerdict(target.puzzle, result, offers);
    return result;
  }
  // A message resolves only when it is dismissed, so nothing waits for it.
  const message = `${withoutLinks(fileNameOf(target.document.uri))}: ${result.message}`;
  void show(services, { ...result, message }, offers).then(
    (chosen) => chosen && takeOffer(services, target, chosen),
  );
  return result;
}

/**
 * Runs a verdict's button. It finds the puzzle again, even after edits or if its tab was closed.
 */
export async function takeOffer(
  { language, documents }: Services,
  target: Target,
  offer: Offer,
): Promise<void> {
  const document = await workspace.openTextDocument(target.document.uri);
  const model = language.documents.isOpen(target.model)
    ? target.model
    : await documents.read(document);
  const place = await language.takeOffer(model, offer);
  if (typeof place === 'string') return void window.showInformationMessage(place);
  await goTo(document, place);
  if (offer.action === 'startSolving') await commands.executeCommand('sudoku.startSolving');
}

/** How many verdicts have not been dismissed. */
let onShow = 0;

async function show(
  { language }: Services,
  { verdict, message }: CheckResult,
  offers: readonly Offer[],
): Promise<Offer | undefined> {
  const titles = offers.map(({ title }) => title);
  const isFine = verdict === 'no-file' || language.isFine(verdict);
  // An old verdict must not show beside a new one. VS Code cannot hide just one message, so hide
  // all.
  if (onShow++ > 0) await commands.executeCommand('notifications.hideToasts');
  const chosen = await (isFine
    ? window.showInformationMessage(message, ...titles)
    : window.showWarningMessage(message, ...titles));
  onShow--;
  return offers.find(({ title }) => title === chosen);
}
