import { window, type Disposable, type LogOutputChannel } from 'vscode';

/** The Sudoku output. It is made when it is first written to, which activation need not wait for. */
export class Log implements Disposable {
  private created?: LogOutputChannel;

  private get channel(): LogOutputChannel {
    return (this.created ??= window.createOutputChannel('Sudoku', { log: true }));
  }

  error(error: string | Error): void {
    this.channel.error(error);
  }

  /** Tells the user of a fault that has been logged, with a button that shows the log. */
  async showFailure({ message }: Error): Promise<void> {
    if (await window.showErrorMessage(message, 'Show Output')) this.channel.show();
  }

  dispose(): void {
    this.created?.dispose();
  }
}
