import { window, type TextDocument } from 'vscode';
import { ReadOnlyError } from '../host/edit-queue';
import { stemOf } from '../host/files';
import { warnIfUnwritable } from '../host/notices';
import type { Services } from '../services';
import { openNewGame } from './open-game';

/** For `catch`: says why a change was not written, and offers to make it in a copy if that helps. */
export function offerCopy(services: Services, document: TextDocument, error: unknown): void {
  if (!(error instanceof ReadOnlyError)) return warnIfUnwritable(error);
  void window
    .showWarningMessage(error.message, 'Change a Copy')
    .then((chosen) => chosen && openNewGame(services, error.wanted, stemOf(document.uri)));
}
