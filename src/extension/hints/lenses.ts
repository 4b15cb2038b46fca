import { CodeLens, languages, Range, type Disposable } from 'vscode';
import type { Summary } from '../../language/service';
import { LANGUAGE, toSignal } from '../host/to-vscode';
import { previewCommand } from './explain';
import type { Services } from '../services';

class RatingLens extends CodeLens {
  constructor(readonly summary: Summary) {
    super(new Range(summary.firstLine, 0, summary.firstLine, 0));
  }
}

export function ratingLenses({ language, documents }: Services): Disposable[] {
  return [
    languages.registerCodeLensProvider(LANGUAGE, {
      provideCodeLenses: async (document) =>
        language
          .puzzlesWithLens(await documents.whenRead(document))
          .map((one) => new RatingLens(one)),

      async resolveCodeLens(lens: RatingLens, token) {
        const { summary } = lens;
        const position = summary.start;
        const rating =
          summary.verdict === 'unreadable'
            ? undefined
            : await language.rate(position, { background: true, signal: toSignal(token) });
        if (token.isCancellationRequested) return undefined;
        const title = language.lensTitle(summary, rating);
        lens.command = rating
          ? previewCommand(title, { kind: 'solution', position, title: summary.title })
          : { title, command: '' };
        return lens;
      },
    }),
  ];
}
