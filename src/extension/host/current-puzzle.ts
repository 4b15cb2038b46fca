import {
  Disposable,
  TabInputText,
  Uri,
  window,
  workspace,
  type TextDocument,
  type TextEditor,
} from 'vscode';
import { describeUnreadable, type SudokuDocument, type Summary } from '../../language/service';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { noPuzzle } from '../../text/reader';
import { LANGUAGE } from './to-vscode';
import type { Documents } from './documents';

/** Where the user is: a cursor in a text editor, or the puzzle that a board shows. */
export interface Place {
  readonly document: TextDocument;
  readonly line: number;
  readonly character?: number;
  /** Absent on a board. */
  readonly editor?: TextEditor;
}

export interface Target extends Place {
  readonly model: SudokuDocument;
  readonly summary: Summary;
  readonly puzzle: Puzzle;
}

/** Why there is no puzzle to act on. */
export interface NoTarget {
  readonly verdict: 'no-file' | 'unreadable';
  readonly message: string;
}

/** The editor keeps files past this many bytes from extensions. */
const MAX_SYNCED_SIZE = 50 * 1024 * 1024;

/** Finds the puzzle that a command acts on. */
export class CurrentPuzzle {
  private readonly views = new Set<() => Place | undefined>();

  constructor(private readonly documents: Documents) {}

  /** Adds a view other than the text editor. It answers only while it has the focus. */
  addView(placeIfActive: () => Place | undefined): Disposable {
    this.views.add(placeIfActive);
    return new Disposable(() => this.views.delete(placeIfActive));
  }

  /** @param resource What a menu passes: the file whose title bar or text was clicked. */
  async find(resource?: unknown): Promise<Target | NoTarget> {
    const place = await this.place(resource instanceof Uri ? resource : undefined);
    if (!place) return whyNoFile();
    const model = await this.documents.read(place.document);
    const summary = model.summaryAt(place.line, place.character);
    if (!summary) return { verdict: 'unreadable', message: describeUnreadable([noPuzzle(0)]) };
    return { ...place, model, summary, puzzle: model.puzzleOf(summary) };
  }

  /** The current puzzle if it can be read; otherwise the user is told why not. */
  async findReadable(resource?: unknown): Promise<Target | undefined> {
    const found = await this.find(resource);
    if ('puzzle' in found && isReadable(found.puzzle)) return found;
    void window.showWarningMessage(
      'puzzle' in found ? describeUnreadable(found.puzzle.problems) : found.message,
    );
    return undefined;
  }

  private async place(uri: Uri | undefined): Promise<Place | undefined> {
    // A page with no file of its own, such as the walkthrough, acts on the puzzle beside it.
    const looksAround =
      uri ?? !(window.activeTextEditor ?? window.tabGroups.activeTabGroup.activeTab?.input);
    const editors = [window.activeTextEditor, ...(looksAround ? window.visibleTextEditors : [])];
    const places = [
      ...[...this.views].map((view) => view()),
      ...editors.map((editor) => editor && cursorIn(editor)),
    ];
    if (!uri)
      return places.find(
        (place) => place && (!place.editor || place.document.languageId === LANGUAGE),
      );
    const shown = places.find((place) => place?.document.uri.toString() === uri.toString());
    return (
      shown ??
      workspace.openTextDocument(uri).then(
        (document) => ({ document, line: 0 }),
        () => undefined,
      )
    );
  }
}

function cursorIn(editor: TextEditor): Place {
  const { line, character } = editor.selection.active;
  return { document: editor.document, line, character, editor };
}

async function whyNoFile(): Promise<NoTarget> {
  const input = window.tabGroups.activeTabGroup.activeTab?.input;
  if (input instanceof TabInputText && !window.activeTextEditor) {
    const size = await workspace.fs.stat(input.uri).then(
      ({ size }) => size,
      () => 0,
    );
    const message =
      'This file is too large for extensions to see (over 50 MB). Run "sudoku check" on it from the command line.';
    if (size > MAX_SYNCED_SIZE) return { verdict: 'unreadable', message };
  }
  const message =
    'No Sudoku file is open. Open a .sudoku file, or set this file\'s language to Sudoku with "Change Language Mode".';
  return { verdict: 'no-file', message };
}
