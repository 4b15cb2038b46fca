import { OpenDocuments } from './document/open-documents';
import { Analyses } from './search/analyses';
import { Ratings } from './search/ratings';
import type { LanguageTasks, Searcher } from './search/searcher';

/**
 * What the three services share. A feature takes it as its first argument, if it needs more than
 * the text. `Local` lists the tasks that it runs in a worker.
 */
export interface Core<Local = LanguageTasks> {
  readonly documents: OpenDocuments;
  readonly searcher: Searcher<Local>;
  readonly analyses: Analyses;
  readonly ratings: Ratings;
}
