import { window } from 'vscode';
import { UnwritableError } from '../../text/write/unwritable';

const NOTICE_MILLISECONDS = 4000;

/** A passing word in the status bar, for what does not deserve a notification. */
export function showNotice(text: string): void {
  window.setStatusBarMessage(text, NOTICE_MILLISECONDS);
}

/** For `catch`: tells the user why a change was not written. Any other error goes on. */
export function warnIfUnwritable(error: unknown): void {
  if (!(error instanceof UnwritableError)) throw error;
  void window.showWarningMessage(error.message);
}
