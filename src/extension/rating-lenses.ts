import { CodeLens, languages, Range, type Disposable } from 'vscode';
import { lensTitle, puzzlesWithLens } from '../language/features/lenses';
import type { Summary } from '../language/document/summary';
import { fromLine } from '../model/digits';
import { startOf } from '../model/position';
import { LANGUAGE, toSignal } from './to-vscode';
import { previewCommand } from './explain';
import type { Services } from './services';

class RatingLens extends CodeLens {
  constructor(readonly summary: Summary) {
    super(new Range(summary.firstLine, 0, summary.firstLine, 0));
  }
}

export function ratingLenses({ documents, ratings }: Services): Disposable[] {
  return [
    languages.registerCodeLensProvider(LANGUAGE, {
      provideCodeLenses: async (document) =>
        puzzlesWithLens(await documents.read(document)).map((one) => new RatingLens(one)),

      async resolveCodeLens(lens: RatingLens, token) {
        const { summary } = lens;
        const givens = fromLine(summary.givens);
        const rating =
          summary.verdict === 'unreadable'
            ? undefined
            : await ratings.of(givens, { background: true, signal: toSignal(token) });
        if (token.isCancellationRequested) return undefined;
        const title = lensTitle(summary, rating);
        const position = startOf(givens);
        lens.command = rating
          ? previewCommand(title, { kind: 'solution', position, title: summary.title })
          : { title, command: '' };
        return lens;
      },
    }),
  ];
}
