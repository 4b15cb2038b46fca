import { commands, window, type Disposable, type TextEditor } from 'vscode';
import type { Key, Keystroke } from '../../language/service';
import { gridText } from '../../text/write/layouts';
import { LANGUAGE } from '../host/to-vscode';
import { openUntitled } from '../host/navigation';
import { showNotice, warnIfUnwritable } from '../host/notices';
import type { Services } from '../services';

/** The keys that are no character, with the command that each runs outside a grid. */
const NAMED_KEYS = new Map<string, { key: Key; usual: string }>([
  ['Backspace', { key: 'backspace', usual: 'deleteLeft' }],
  ['Delete', { key: 'delete', usual: 'deleteRight' }],
  ['Tab', { key: 'next', usual: 'tab' }],
  ['Shift+Tab', { key: 'previous', usual: 'outdent' }],
]);

export function cellTyping(services: Services): Disposable[] {
  const { typing } = services;
  return [
    commands.registerCommand('sudoku.typeInCell', (name: unknown) => press(services, name)),
    commands.registerCommand('sudoku.toggleCellTyping', async () => {
      const document = window.activeTextEditor?.document;
      if (document?.languageId !== LANGUAGE) return;
      // A click on the status bar leaves the focus there, where the next key would be lost.
      await commands.executeCommand('workbench.action.focusActiveEditorGroup');
      await typing.set(document, !typing.isOn(document));
    }),
    commands.registerCommand('sudoku.newEmptyGrid', async () => {
      const { document } = await openUntitled(`${gridText(Array(81).fill(0), 'ruled')}\n`);
      await typing.set(document, true);
    }),
  ];
}

async function press(services: Services, name: unknown): Promise<void> {
  if (typeof name !== 'string' || !(NAMED_KEYS.has(name) || /^[\d. _*xX?·-]$/.test(name)))
    throw new Error(`Cell typing takes a digit, a blank, ${[...NAMED_KEYS.keys()].join(', ')}.`);
  const editor = window.activeTextEditor;
  if (!editor) return;
  await services.edits
    .run(editor.document, () => pressInTurn(services, editor, name))
    .catch(warnIfUnwritable);
}

/** The edit and the cursor's move share one turn of the queue, so that the next key sees both. */
async function pressInTurn(
  { language, documents, edits, typing }: Services,
  editor: TextEditor,
  name: string,
): Promise<void> {
  const { document } = editor;
  const named = NAMED_KEYS.get(name);
  let done: (Keystroke & { line: number }) | undefined;
  await edits.applyInTurn(document, ({ lines }) => {
    const target = typing.targetIn(editor);
    done = target && {
      ...language.pressKey(lines, target.puzzle, target.cell, named?.key ?? (Number(name) || 0)),
      line: target.puzzle.line,
    };
    return done?.edits ?? [];
  });
  if (done) {
    if (done.notice) showNotice(done.notice);
    const model = await documents.read(document);
    const puzzle = model.puzzleAt(done.line, editor.selection.active.character);
    if (puzzle) await typing.moveTo(editor, { puzzle, cell: done.cell });
  } else if (editor === window.activeTextEditor) {
    await commands.executeCommand(named?.usual ?? 'type', { text: name });
  }
}
