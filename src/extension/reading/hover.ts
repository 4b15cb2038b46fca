import { Hover, languages, MarkdownString, type Disposable } from 'vscode';
import { LANGUAGE, toRange } from '../host/to-vscode';
import type { Services } from '../services';
import { isOn } from '../host/settings';

export function hover({ language, documents }: Services): Disposable[] {
  return [
    languages.registerHoverProvider(LANGUAGE, {
      async provideHover(document, position) {
        if (!isOn('hover.enabled', document)) return undefined;
        const puzzle = (await documents.read(document)).puzzleAt(position.line, position.character);
        const found = puzzle && language.hoverAt(puzzle, position);
        return found && new Hover(new MarkdownString(found.text), toRange(found.span));
      },
    }),
  ];
}
