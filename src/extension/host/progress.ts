import { ProgressLocation, window } from 'vscode';
import type { ShowProgress } from '../../language/service';
import { toSignal } from './to-vscode';

const PATIENCE_MILLISECONDS = 1000;

/** For work that nobody asked for. It shows in the status bar, where a click leads to Cancel. */
export const showProgress: ShowProgress = (title, work) =>
  window.withProgress(
    { location: ProgressLocation.Window, title, cancellable: true },
    (progress, token) => work((message) => progress.report({ message }), toSignal(token)),
  );

/** For work that the user waits for. If it takes long, a notification offers to cancel it. */
export function cancellable<T>(
  title: string,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const control = new AbortController();
  const result = work(control.signal);
  const timer = setTimeout(() => {
    const options = { location: ProgressLocation.Notification, title, cancellable: true };
    void window.withProgress(options, (_, token) => {
      token.onCancellationRequested(() => control.abort());
      return result.catch(() => {});
    });
  }, PATIENCE_MILLISECONDS);
  return result.finally(() => clearTimeout(timer));
}
