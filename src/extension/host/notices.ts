import { window } from 'vscode';
import { RefusedEditError } from './edit-queue';
import { loadCore } from './language';

const NOTICE_MILLISECONDS = 4000;

/** A passing word in the status bar, for what does not deserve a notification. */
export function showNotice(text: string): void {
  window.setStatusBarMessage(text, NOTICE_MILLISECONDS);
}

/** For `catch`: tells the user why a change was not written. Any other error goes on. */
export function warnIfUnwritable(error: unknown): void {
  if (!(error instanceof RefusedEditError || error instanceof loadCore().UnwritableError))
    throw error;
  void window.showWarningMessage(error.message);
}

/** A notification would turn `[a](b)` in a file's name into a link. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', ']\u200b(');
}
