import { commands, env, Uri, window, type Disposable, type TextDocument } from 'vscode';
import type { PageOptions } from '../../drawing/page';
import { command } from '../host/commands';
import { cancellable } from '../host/progress';
import { announceFile, askForFile, isOfKind, writeText } from '../host/saving';
import type { Services } from '../services';
import { askHowToPrint } from './print-choices';

const HTML = { name: 'Web page', ending: 'html' };

/** The page that each document was last printed on, as a book takes several proofs. */
const lastOptions = new WeakMap<TextDocument, PageOptions>();

export function exportForPrinting(services: Services): Disposable[] {
  return [
    command('sudoku.exportForPrinting', (file) =>
      save(services, file instanceof Uri ? file : undefined),
    ),
  ];
}

/** Saves all of the current file's puzzles, and returns the file that was written, if any. */
async function save(services: Services, named: Uri | undefined): Promise<Uri | undefined> {
  if (named && !isOfKind(named, HTML)) return undefined;
  const target = await services.current.find();
  if (!('puzzle' in target)) return void window.showWarningMessage(target.message);

  const choices = named
    ? { withAnswers: true, options: {} }
    : await askHowToPrint(services.setting, lastOptions.get(target.document) ?? {});
  if (!choices) return undefined;
  const { withAnswers, options } = choices;
  if (!named) lastOptions.set(target.document, options);
  const { html, caveat } = await cancellable('Making the booklet', (signal) =>
    services.setting.booklet(target.model, withAnswers, options, signal),
  );
  if (caveat) void window.showWarningMessage(caveat);
  const file = html && (named ?? (await askForFile(services, target.document, HTML)));
  if (!file) return undefined;
  await writeText(file, html);
  void offerToOpen(file);
  return file;
}

/** A browser cannot open a file on another machine, which the Explorer offers to download. */
async function offerToOpen(file: Uri): Promise<void> {
  const isLocal = file.scheme === 'file' && env.remoteName === undefined;
  if (!(await announceFile(file, isLocal ? 'Open in Browser' : 'Show in Explorer'))) return;
  await (isLocal ? env.openExternal(file) : commands.executeCommand('revealInExplorer', file));
}
