import type { Disposable, ExtensionContext } from 'vscode';
import type { LanguageService } from '../language/service';
import type { PlayService } from '../play/service';
import type { SettingService } from '../setting/service';
import type { GameStore } from './games/store';
import type { CurrentPuzzle } from './host/current-puzzle';
import type { Documents } from './host/documents';
import type { EditQueue } from './host/edit-queue';
import type { TypingMode } from './typing/mode';

/** What the features share. */
export interface Services {
  readonly context: ExtensionContext;
  readonly language: LanguageService;
  readonly play: PlayService;
  readonly setting: SettingService;
  readonly documents: Documents;
  readonly edits: EditQueue;
  readonly current: CurrentPuzzle;
  readonly games: GameStore;
  readonly typing: TypingMode;
}

/** Registers one feature, and returns what undoes that. */
export type Feature = (services: Services) => Disposable[];
