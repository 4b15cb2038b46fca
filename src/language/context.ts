import type { OpenDocuments } from './document/open-documents';
import type { Analyses } from './search/analyses';
import type { Ratings } from './search/ratings';
import type { Searcher } from './search/searcher';

/** What a feature takes as its first argument, if it needs more than the text. */
export interface Core {
  readonly documents: OpenDocuments;
  readonly searcher: Searcher;
  readonly analyses: Analyses;
  readonly ratings: Ratings;
}
