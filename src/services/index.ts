/** Puts the three services together, on one set of documents and threads. */
import type * as tasks from './tasks';
import { OpenDocuments } from '../language/document/open-documents';
import { Pace } from '../language/document/pace';
import { Analyses, type ShowProgress } from '../language/search/analyses';
import { Ratings } from '../language/search/ratings';
import { SearchThreads, type Log, type SearchThread } from '../language/search/searcher';
import { createLanguageService, type LanguageService } from '../language/service';
import { createPlayService, type PlayService } from '../play/service';
import { createSettingService, type SettingService } from '../setting/service';

export type Tasks = typeof tasks;

export interface ServiceOptions {
  /** Makes a thread on which to search. It is first called when one is needed. */
  readonly search: () => SearchThread<Tasks>;
  readonly log: Log;
  readonly showProgress?: ShowProgress;
}

export interface CoreServices {
  readonly language: LanguageService;
  readonly play: PlayService;
  readonly setting: SettingService;
  readonly onDidFail: SearchThreads<Tasks>['onDidFail'];
  dispose(): void;
}

const UNSEEN: ShowProgress = (_, work) => work(() => {}, new AbortController().signal);

export function createServices({
  search,
  log,
  showProgress = UNSEEN,
}: ServiceOptions): CoreServices {
  const pace = new Pace();
  const documents = new OpenDocuments(pace);
  const searcher = new SearchThreads(search, log);
  const analyses = new Analyses(documents, pace, searcher, showProgress);
  const core = { documents, searcher, analyses, ratings: new Ratings(searcher) };
  return {
    language: createLanguageService(core),
    play: createPlayService(core),
    setting: createSettingService(core),
    onDidFail: searcher.onDidFail,
    dispose() {
      documents.closeAll();
      pace.stopTyping();
      searcher.dispose();
    },
  };
}
