import { commands, Disposable, extensions } from 'vscode';
import { showNotice } from '../host/notices';
import { TypingMode } from './mode';

/**
 * Only one extension can own the `type` command, and these need it. With them, digits reach us
 * through key bindings in insert mode.
 */
const MODAL_EXTENSIONS = ['vscodevim.vim', 'asvetliakov.vscode-neovim'];
/** An input method or a dead key changes the character that it has just typed with one of these. */
const COMPOSING = ['replacePreviousChar', 'compositionType'];

/**
 * Receives what is typed as characters, whatever the keyboard's layout, for as long as cell typing
 * is on in the active editor. A key binding would go by the key, and take `#` for a 3.
 */
export function takeCharacters(
  typing: TypingMode,
  onText: (text: string) => Promise<unknown>,
  onComposing: (command: string, argument: unknown) => Promise<unknown>,
): Disposable {
  let taken: Disposable[] = [];
  const release = (): void => taken.splice(0).forEach((one) => void one.dispose());
  const follow = (): void => {
    if (!typing.takesKeys) return release();
    if (taken.length > 0 || MODAL_EXTENSIONS.some((id) => extensions.getExtension(id))) return;
    try {
      taken = [commands.registerCommand('type', ({ text }: { text: string }) => onText(text))];
      for (const id of COMPOSING)
        taken.push(commands.registerCommand(id, (argument) => onComposing(id, argument)));
    } catch {
      release();
      showNotice('Another extension takes the typed characters, so cell typing cannot have them.');
    }
  };
  return Disposable.from(typing.onDidChange(follow), { dispose: release });
}
