import { commands, env, Uri, window, type Disposable } from 'vscode';
import { command } from '../host/commands';
import { cancellable } from '../host/progress';
import { announceFile, askForFile, isOfKind, writeText } from '../host/saving';
import type { Services } from '../services';

const HTML = { name: 'Web page', ending: 'html' };

const ANSWERS = [
  { label: 'With answers', description: 'Smaller, on pages of their own at the back', value: true },
  { label: 'Puzzles only', value: false },
];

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

  const withAnswers = named ? true : await askForAnswers();
  if (withAnswers === undefined) return undefined;
  const { html, caveat } = await cancellable('Making the booklet', (signal) =>
    services.setting.booklet(target.model, withAnswers, signal),
  );
  if (caveat) void window.showWarningMessage(caveat);
  const file = html && (named ?? (await askForFile(services, target.document, HTML)));
  if (!file) return undefined;
  await writeText(file, html);
  void offerToOpen(file);
  return file;
}

async function askForAnswers(): Promise<boolean | undefined> {
  return (await window.showQuickPick(ANSWERS, { placeHolder: 'Print the answers too?' }))?.value;
}

/** A browser cannot open a file on another machine, which the Explorer offers to download. */
async function offerToOpen(file: Uri): Promise<void> {
  const isLocal = file.scheme === 'file' && env.remoteName === undefined;
  if (!(await announceFile(file, isLocal ? 'Open in Browser' : 'Show in Explorer'))) return;
  await (isLocal ? env.openExternal(file) : commands.executeCommand('revealInExplorer', file));
}
