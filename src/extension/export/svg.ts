import { commands, Uri, type Disposable } from 'vscode';
import { announceFile, askForFile, isOfKind, writeText } from '../host/saving';
import type { Services } from '../services';

const SVG = { name: 'SVG image', ending: 'svg' };

export function exportSvg(services: Services): Disposable[] {
  return [
    commands.registerCommand('sudoku.exportSvg', (file?: unknown) =>
      save(services, file instanceof Uri ? file : undefined),
    ),
  ];
}

/** Returns the file that was written, if any. */
async function save(services: Services, named: Uri | undefined): Promise<Uri | undefined> {
  if (named && !isOfKind(named, SVG)) return undefined;
  const target = await services.current.findReadable();
  const file = target && (named ?? (await askForFile(services, target.document, SVG)));
  if (!file) return undefined;
  const { title, position: game } = target.puzzle;
  const position = target.isEditing
    ? { ...game, grid: game.givens, marks: game.marks.map(() => 0), colours: undefined }
    : game;
  await writeText(file, `${services.setting.picture(position, title)}\n`);
  void announceFile(file, 'Open').then(
    (open) => open && commands.executeCommand('vscode.open', file),
  );
  return file;
}
