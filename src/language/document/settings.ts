/** What the user wants a document's search to report as they type. */
export interface Settings {
  /** That a puzzle has no solution, or several. */
  readonly solutions: boolean;
  /** A game's wrong entries. */
  readonly mistakes: boolean;
}

export const DEFAULT_SETTINGS: Settings = { solutions: true, mistakes: false };
