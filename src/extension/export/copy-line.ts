import { commands, env, type Disposable } from 'vscode';
import { toLine } from '../../model/digits';
import { showNotice } from '../host/notices';
import type { Services } from '../services';

/** Copies the givens or, with the cursor in a game's state, the givens and the entries. */
export function copyAsOneLine({ language, current }: Services): Disposable[] {
  return [
    commands.registerCommand('sudoku.copyAsOneLine', async (resource?: unknown) => {
      const target = await current.findReadable(resource);
      if (!target) return;
      const { puzzle, line, character = 0 } = target;
      const { stateText, givensText } = puzzle;
      const inState =
        stateText && language.cellAtCursor(puzzle, { line, character })?.grid === stateText;
      await env.clipboard.writeText(toLine((inState ? stateText : givensText).digits));
      const what = inState ? 'the givens and the entries' : 'the givens';
      showNotice(`Copied ${what} as one line.`);
    }),
  ];
}
