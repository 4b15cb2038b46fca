import { Hover, languages, MarkdownString, type Disposable } from 'vscode';
import { CHECKED_LANGUAGES, toRange } from '../host/to-vscode';
import type { Services } from '../services';
import { isOn } from '../host/settings';

export function hover({ language, documents }: Services): Disposable[] {
  return [
    languages.registerHoverProvider(CHECKED_LANGUAGES, {
      async provideHover(document, position) {
        if (!isOn('hover.enabled', document)) return undefined;
        const model = await documents.checkedAt(document, position.line);
        const puzzle = model?.puzzleAt(position.line, position.character);
        const found = puzzle && language.hoverAt(puzzle, position);
        return (
          found &&
          new Hover(new MarkdownString(found.text.replaceAll('\n', '\n\n')), toRange(found.span))
        );
      },
    }),
  ];
}
