import { Hover, languages, MarkdownString, type Disposable } from 'vscode';
import { hoverAt } from '../language/features/hover';
import { LANGUAGE, toRange } from './to-vscode';
import type { Services } from './services';
import { isOn } from './settings';

export function hover({ documents }: Services): Disposable[] {
  return [
    languages.registerHoverProvider(LANGUAGE, {
      async provideHover(document, position) {
        if (!isOn('hover.enabled', document)) return undefined;
        const puzzle = (await documents.read(document)).puzzleAt(position.line, position.character);
        const found = puzzle && hoverAt(puzzle, position);
        return found && new Hover(new MarkdownString(found.text), toRange(found.span));
      },
    }),
  ];
}
