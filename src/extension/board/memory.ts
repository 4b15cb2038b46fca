import { Uri, workspace, type ExtensionContext } from 'vscode';
import type { NotedMove, Timing } from '../../play/service';
import type { Saved } from '../../play/protocol';
import { writeText } from '../host/saving';
import { Turns } from '../host/turns';

export interface Remembered {
  readonly saved?: Saved;
  /** The last moves, which the text may not have kept yet if the window reloads now. */
  readonly moves?: readonly NotedMove[];
  readonly timing?: Timing;
}

const MAX_REMEMBERED = 200;

const TIMER_HIDDEN = 'isTimerHidden';

/**
 * How each file's board was left. The editor stores a webview's own state only now and then, so a
 * reload would bring back an old selection and mode. This goes to a file at every change.
 */
export class BoardMemory {
  private readonly file: Uri;
  private entries: Promise<Map<string, Remembered>> | undefined;
  private readonly recalled = new Set<string>();
  private readonly writes = new Turns();
  private isWriteQueued = false;

  constructor(private readonly context: ExtensionContext) {
    this.file = Uri.joinPath(context.storageUri ?? context.globalStorageUri, 'boards.json');
  }

  /** Whoever hides the timer does not want it in the next game either. */
  get isTimerHidden(): boolean {
    return this.context.globalState.get(TIMER_HIDDEN, false);
  }

  async toggleTimer(): Promise<void> {
    await this.context.globalState.update(TIMER_HIDDEN, !this.isTimerHidden);
  }

  /** Also says whether this is the file's first board since the window loaded. */
  async recall(uri: Uri): Promise<Remembered & { isFirst: boolean }> {
    const { size } = this.recalled;
    const isFirst = this.recalled.add(uri.toString()).size > size;
    return { ...(await this.read()).get(uri.toString()), isFirst };
  }

  async remember(uri: Uri, change: Remembered): Promise<void> {
    const [entries, key] = [await this.read(), uri.toString()];
    const entry = { ...entries.get(key), ...change };
    entries.delete(key);
    entries.set(key, entry);
    if (this.isWriteQueued) return;
    this.isWriteQueued = true;
    const write = (): Thenable<void> => {
      this.isWriteQueued = false;
      return writeText(this.file, JSON.stringify([...entries].slice(-MAX_REMEMBERED)));
    };
    // A failure here loses only the selection, mode and time: the game itself is in its document.
    await this.writes.take(write).catch(() => {});
  }

  private read(): Promise<Map<string, Remembered>> {
    const parse = (bytes: Uint8Array): Map<string, Remembered> =>
      new Map(JSON.parse(new TextDecoder().decode(bytes)) as [string, Remembered][]);
    return (this.entries ??= Promise.resolve(workspace.fs.readFile(this.file))
      .then(parse)
      .catch(() => new Map<string, Remembered>()));
  }
}
