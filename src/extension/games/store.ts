import {
  commands,
  window,
  FileType,
  Uri,
  workspace,
  type ExtensionContext,
  type TextDocument,
} from 'vscode';
import type { PlayService } from '../../play/service';
import { fileNameOf, stemOf } from '../host/files';
import { Turns } from '../host/turns';
import { moveGame } from './move';

const ENDING = '.sudoku';
/** The extension's id while it has no publisher. Its storage is named after it. */
const FIRST_ID = 'undefined_publisher.sudoku-analyzer';

export interface StoredGame {
  readonly uri: Uri;
  readonly name: string;
  /** When it was last saved, in milliseconds. */
  readonly time: number;
}

/** Folders of the user's own. The web build has none. */
export interface UserFolders {
  readonly home: Uri;
  readonly data: Uri;
}

/**
 * The files of the games that the extension starts. An untitled document would not do: VS Code
 * empties one on an undo, and when a board opens or closes on it.
 */
export class GameStore {
  /** One at a time, so that two new games never get one name. */
  private readonly creations = new Turns();
  private hasOfferedToSave = false;

  constructor(
    private readonly play: PlayService,
    private readonly context: ExtensionContext,
    private readonly own?: UserFolders,
  ) {}

  get homeFolder(): Uri | undefined {
    return this.own?.home;
  }

  /** Uses the extension's storage only as a last resort, since uninstalling deletes it. */
  get folder(): Uri {
    const { own, context } = this;
    if (!own) return Uri.joinPath(context.globalStorageUri, 'games');
    const chosen = workspace.getConfiguration('sudoku').get<string>('gamesFolder', '').trim();
    if (chosen === '') return Uri.joinPath(own.data, 'games');
    const isFullPath = /^(?:[\\/]|[a-z]:)/i.test(chosen);
    return isFullPath ? Uri.file(chosen) : Uri.joinPath(own.home, chosen.replace(/^~/, ''));
  }

  holds(uri: Uri): boolean {
    return (
      uri.path.endsWith(ENDING) &&
      Uri.joinPath(uri, '..').toString() ===
        Uri.joinPath(this.folder, '.').toString().replace(/\/$/, '')
    );
  }

  /** Moves in the games that version 0.1 kept in the extension's storage, with their tabs. */
  async adoptOldGames(): Promise<void> {
    const { globalStorageUri } = this.context;
    const places = new Set([
      globalStorageUri.toString(),
      Uri.joinPath(globalStorageUri, '..', FIRST_ID).toString(),
    ]);
    for (const place of this.own ? places : []) {
      const old = Uri.joinPath(Uri.parse(place), 'games');
      const entries = await workspace.fs.readDirectory(old).then(undefined, () => []);
      for (const [name] of entries)
        await this.creations.take(() => this.adopt(Uri.joinPath(old, name)));
    }
  }

  private async adopt(old: Uri): Promise<void> {
    // Another window may have moved it meanwhile.
    if (!(await workspace.fs.stat(old).then(Boolean, () => false))) return;
    const [taken, name] = [await this.names(), fileNameOf(old)];
    const isFree =
      name.endsWith(ENDING) && !taken.some((one) => one.toLowerCase() === name.toLowerCase());
    await moveGame(
      old,
      Uri.joinPath(this.folder, isFree ? name : this.play.freeFileName(stemOf(old), taken)),
      false,
    );
  }

  /** Writes a new file, named after the title. */
  create(text: string, title: string = ''): Promise<TextDocument> {
    const write = async (): Promise<TextDocument> => {
      // The editor may still hold the text of a deleted game under its old name.
      const open = workspace.textDocuments.filter(({ uri }) => this.holds(uri));
      const taken = [...(await this.names()), ...open.map(({ uri }) => fileNameOf(uri))];
      const uri = Uri.joinPath(this.folder, this.play.freeFileName(title, taken));
      await workspace.fs.writeFile(uri, new TextEncoder().encode(text));
      if (!this.own) void this.offerToSave(uri);
      return workspace.openTextDocument(uri);
    };
    return this.creations.take(write);
  }

  /** The latest first. */
  async list(): Promise<StoredGame[]> {
    await this.adoptOldGames();
    const games = (await this.names()).map(async (name) => {
      const uri = Uri.joinPath(this.folder, name);
      return { uri, name: stemOf(uri), time: (await workspace.fs.stat(uri)).mtime };
    });
    return (await Promise.all(games)).sort((a, b) => b.time - a.time);
  }

  private async offerToSave(uri: Uri): Promise<void> {
    if (this.hasOfferedToSave || !workspace.workspaceFolders?.length) return;
    this.hasOfferedToSave = true;
    const message = 'This game is kept only in this browser, until its data is cleared.';
    if (await window.showInformationMessage(message, 'Save in the Workspace'))
      await commands.executeCommand('sudoku.saveGameAs', uri);
  }

  private async names(): Promise<string[]> {
    await workspace.fs.createDirectory(this.folder);
    const entries = await workspace.fs.readDirectory(this.folder);
    return entries
      .filter(([name, type]) => type !== FileType.Directory && name.endsWith(ENDING))
      .map(([name]) => name);
  }
}
