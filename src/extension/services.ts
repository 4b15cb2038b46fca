import type { Disposable, ExtensionContext } from 'vscode';
import type { SearchClient } from '../worker/client';
import type { CurrentPuzzle } from './current-puzzle';
import type { Documents } from './documents';
import type { EditQueue } from './edit-queue';
import type { HintSessions } from './hints/sessions';
import type { Ratings } from './ratings';
import type { Searches } from './searches';
import type { TypingMode } from './typing/mode';

/** What the features share. */
export interface Services {
  readonly context: ExtensionContext;
  readonly documents: Documents;
  readonly edits: EditQueue;
  readonly current: CurrentPuzzle;
  readonly worker: SearchClient;
  readonly searches: Searches;
  readonly hints: HintSessions;
  readonly ratings: Ratings;
  readonly typing: TypingMode;
}

/** Registers one feature, and returns what undoes that. */
export type Feature = (services: Services) => Disposable[];
