import { commands, Uri, window, workspace, type Disposable, type TextDocument } from 'vscode';
import { drawGrid } from '../../drawing/grid';
import type { Services } from '../services';

export function exportSvg(services: Services): Disposable[] {
  return [
    commands.registerCommand('sudoku.exportSvg', (file?: unknown) =>
      save(services, file instanceof Uri ? file : undefined),
    ),
  ];
}

/** Returns the file that was written, if any. */
async function save({ current }: Services, named: Uri | undefined): Promise<Uri | undefined> {
  // Nobody confirms a file that is passed in, and it might be the puzzle's own.
  if (named && !/\.svg$/i.test(named.path)) {
    void window.showWarningMessage('Nothing was saved: the name of the file must end in .svg.');
    return undefined;
  }
  const target = await current.findReadable();
  const file = target && (named ?? (await askForFile(target.document)));
  if (!file) return undefined;
  const { position, title } = target.puzzle;
  await workspace.fs.writeFile(
    file,
    new TextEncoder().encode(`${drawGrid(position, { title })}\n`),
  );
  return file;
}

function askForFile({ uri, isUntitled }: TextDocument): Thenable<Uri | undefined> {
  const folder = workspace.workspaceFolders?.at(0)?.uri;
  const defaultUri = isUntitled
    ? folder && Uri.joinPath(folder, 'sudoku.svg')
    : uri.with({ path: uri.path.replace(/(\.[^./]*)?$/, '.svg') });
  return window.showSaveDialog({ defaultUri, filters: { 'SVG image': ['svg'] } });
}
