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

export function ratingLenses({ play, documents }: Services): Disposable[] {
  return [
    languages.registerCodeLensProvider(LANGUAGE, {
      provideCodeLenses: async (document) =>
        play.puzzlesWithLens(await documents.whenRead(document)).map((one) => new RatingLens(one)),

      async resolveCodeLens(lens: RatingLens, token) {
        const { title, topic } = await play.lensOf(lens.summary, toSignal(token));
        if (token.isCancellationRequested) return undefined;
        lens.command = topic ? previewCommand(title, topic) : { title, command: '' };
        return lens;
      },
    }),
  ];
}
