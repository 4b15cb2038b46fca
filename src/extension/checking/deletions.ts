import { Disposable, RelativePattern, Uri, workspace } from 'vscode';

/** Reports files and folders that another program deletes. Documents share its watchers. */
export class Deletions {
  /** For the whole workspace, where a deleted folder is reported without its files. */
  private everywhere?: Disposable;
  /** By folder, since a file may be outside the workspace or in a part that is not watched. */
  private readonly folders = new Map<string, { watcher: Disposable; files: number }>();

  constructor(private readonly onDelete: (deleted: Uri) => void) {}

  watch(file: Uri): Disposable | undefined {
    if (file.scheme === 'untitled') return undefined;
    this.everywhere ??= this.start('**');
    const folder = Uri.joinPath(file, '..');
    const key = folder.toString();
    const entry = this.folders.get(key) ?? {
      watcher: this.start(new RelativePattern(folder, '*')),
      files: 0,
    };
    this.folders.set(key, entry);
    entry.files++;
    return new Disposable(() => {
      if (--entry.files === 0 && this.folders.delete(key)) entry.watcher.dispose();
    });
  }

  dispose(): void {
    this.everywhere?.dispose();
  }

  private start(pattern: string | RelativePattern): Disposable {
    const watcher = workspace.createFileSystemWatcher(pattern, true, true);
    watcher.onDidDelete(this.onDelete);
    return watcher;
  }
}
