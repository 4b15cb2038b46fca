import { commands, window, type Disposable, type TextEditor } from 'vscode';
import type { SudokuDocument } from '../../language/service';
import { listOf } from '../../model/words';
import type { Keystroke, NamedKey } from '../../play/service';
import type { TextEdit } from '../../text/write/edits';
import { offerCopy } from '../games/read-only';
import { showNotice } from '../host/notices';
import { LANGUAGE } from '../host/to-vscode';
import type { Services } from '../services';
import { takeCharacters } from './characters';

/**
 * The usual commands of keys such as Backspace. We bind these keys even outside a grid, so that
 * they stay in order with the typed characters.
 */
const USUAL: Record<NamedKey, [command: string, argument?: object]> = {
  Backspace: ['deleteLeft'],
  Delete: ['deleteRight'],
  Tab: ['tab'],
  'Shift+Tab': ['outdent'],
  Enter: ['default:type', { text: '\n' }],
  Up: ['cursorUp'],
  Down: ['cursorDown'],
  Left: ['cursorLeft'],
  Right: ['cursorRight'],
  Home: ['cursorHome'],
  End: ['cursorEnd'],
};

export function cellTyping(services: Services): Disposable[] {
  const { typing } = services;
  return [
    takeCharacters(
      typing,
      (text) => Promise.all([...text].map((key) => press(services, key === '\n' ? 'Enter' : key))),
      (command, argument) => compose(services, command, argument),
    ),
    commands.registerCommand('sudoku.typeInCell', (key: unknown) => press(services, key)),
    commands.registerCommand('sudoku.toggleCellTyping', async () => {
      const document = window.activeTextEditor?.document;
      if (document?.languageId !== LANGUAGE) return;
      // A click on the status bar leaves the focus there, where the next key would be lost.
      await commands.executeCommand('workbench.action.focusActiveEditorGroup');
      await typing.set(document, !typing.isOn(document));
    }),
  ];
}

/** An input method replaces the character just typed. In a grid we never wrote it, so skip that. */
async function compose(
  { edits, typing }: Services,
  command: string,
  argument: unknown,
): Promise<void> {
  const editor = window.activeTextEditor;
  if (!editor) return;
  await edits.run(editor.document, async () => {
    if (!typing.targetIn(editor)) await commands.executeCommand(`default:${command}`, argument);
  });
}

async function press(services: Services, key: unknown): Promise<void> {
  if (!services.play.isKey(key)) {
    const keys = ['one character', ...Object.keys(USUAL)];
    throw new Error(`Cell typing takes ${listOf(keys, 'or')}.`);
  }
  const editor = window.activeTextEditor;
  if (!editor) return;
  await services.edits
    .run(editor.document, () => pressInTurn(services, editor, key))
    .catch((error: unknown) => offerCopy(services, editor.document, error));
}

/** The edit and the cursor's move share one turn of the queue, so that the next key sees both. */
async function pressInTurn(
  { play, documents, edits, typing }: Services,
  editor: TextEditor,
  key: string,
): Promise<void> {
  const { document } = editor;
  let done: Keystroke | undefined;
  const plan = ({ lines }: SudokuDocument): readonly TextEdit[] => {
    const target = typing.targetIn(editor);
    const cursor = editor.selection.active;
    done = target && play.pressKey({ lines, puzzle: target.puzzle, cursor }, key, target);
    return done?.edits ?? [];
  };
  await edits.applyInTurn(document, plan, editor.selection.active.line);
  if (done) {
    if (done.notice) showNotice(done.notice);
    const { line, character } = editor.selection.active;
    const puzzle = (await documents.read(document, line)).puzzleAt(line, character);
    if (puzzle) await typing.moveTo(editor, puzzle, done.caret);
  } else if (editor === window.activeTextEditor) {
    typing.leave(editor);
    const [command, argument] =
      key in USUAL ? USUAL[key as NamedKey] : ['default:type', { text: key }];
    await commands.executeCommand(command, argument);
  }
}
