import { FileType, Uri, workspace, type ExtensionContext, type TextDocument } from 'vscode';
import type { LanguageService } from '../../language/service';
import { fileNameOf, stemOf } from '../host/files';
import { Turns } from '../host/turns';

export interface StoredGame {
  readonly uri: Uri;
  readonly name: string;
  /** When it was last saved, in milliseconds. */
  readonly time: number;
}

/**
 * The files of the games that the extension starts. An untitled document would not do: VS Code
 * empties one on an undo, and when a board opens or closes on it.
 */
export class GameStore {
  private readonly folder: Uri;
  /** One at a time, so that two new games never get one name. */
  private readonly creations = new Turns();

  constructor(
    private readonly language: LanguageService,
    context: ExtensionContext,
  ) {
    this.folder = Uri.joinPath(context.globalStorageUri, 'games');
  }

  holds(uri: Uri): boolean {
    return uri.toString().startsWith(`${this.folder.toString()}/`);
  }

  /** Writes a new file, named after the title. */
  create(text: string, title: string = ''): Promise<TextDocument> {
    const write = async (): Promise<TextDocument> => {
      // The editor may still hold the text of a deleted game under its old name.
      const open = workspace.textDocuments.filter(({ uri }) => this.holds(uri));
      const taken = [...(await this.names()), ...open.map(({ uri }) => fileNameOf(uri))];
      const uri = Uri.joinPath(this.folder, this.language.freeFileName(title, taken));
      await workspace.fs.writeFile(uri, new TextEncoder().encode(text));
      return workspace.openTextDocument(uri);
    };
    return this.creations.take(write);
  }

  /** The latest first. */
  async list(): Promise<StoredGame[]> {
    const games = (await this.names()).map(async (name) => {
      const uri = Uri.joinPath(this.folder, name);
      return { uri, name: stemOf(uri), time: (await workspace.fs.stat(uri)).mtime };
    });
    return (await Promise.all(games)).sort((a, b) => b.time - a.time);
  }

  private async names(): Promise<string[]> {
    await workspace.fs.createDirectory(this.folder);
    const entries = await workspace.fs.readDirectory(this.folder);
    return entries.filter(([, type]) => type === FileType.File).map(([name]) => name);
  }
}
