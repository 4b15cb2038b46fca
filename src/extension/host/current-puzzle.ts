import {
  Disposable,
  TabInputText,
  Uri,
  ViewColumn,
  window,
  workspace,
  type TextDocument,
  type TextEditor,
  type WebviewPanel,
} from 'vscode';
import type {
  CheckResult,
  LanguageService,
  Offer,
  SudokuDocument,
  Summary,
} from '../../language/service';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { tabsOf } from './files';
import { LANGUAGE } from './to-vscode';
import type { Documents } from './documents';
import { findEmbedded, type Extent } from './embedded-puzzle';

/** Where the user is: a cursor in a text editor, or the puzzle that a board shows. */
export interface Focus {
  readonly document: TextDocument;
  readonly line: number;
  readonly character?: number;
  /** Absent on a board. */
  readonly editor?: TextEditor;
  /** The board is in Edit puzzle, which hides the entries and marks. */
  readonly isEditing?: boolean;
  /** A board shows Check Solution's verdict itself, where it covers nothing. */
  readonly showVerdict?: (puzzle: Puzzle, result: CheckResult, offers: readonly Offer[]) => void;
}

export interface OpenBoard {
  place(): Focus;
  /** Resolves when the moves that the board has drawn are in the text. */
  movesWritten(): Promise<void>;
}

export interface Target extends Focus {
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
  private readonly boards = new Map<WebviewPanel, OpenBoard>();

  constructor(
    private readonly language: LanguageService,
    private readonly documents: Documents,
  ) {}

  addBoard(panel: WebviewPanel, board: OpenBoard): Disposable {
    this.boards.set(panel, board);
    return new Disposable(() => this.boards.delete(panel));
  }

  /** @param resource What a menu passes: the file whose title bar or text was clicked. */
  async find(resource?: unknown, reach?: Extent): Promise<Target | NoTarget> {
    const embedded = reach && (await findEmbedded(this.documents, resource, reach));
    if (embedded) return embedded;
    const place = await this.place(resource);
    if (!place) return whyNoFile(reach);
    const model = await this.documents.read(place.document);
    const summary = model.summaryAt(place.line, place.character);
    if (!summary) return { verdict: 'unreadable', message: this.language.whyUnreadable(undefined) };
    return { ...place, model, summary, puzzle: model.puzzleOf(summary) };
  }

  /** The current puzzle if it can be read; otherwise the user is told why not. */
  async findReadable(resource?: unknown, reach?: Extent): Promise<Target | undefined> {
    const found = await this.find(resource, reach);
    if ('puzzle' in found && isReadable(found.puzzle)) return found;
    void window.showWarningMessage(
      'puzzle' in found ? this.language.whyUnreadable(found.puzzle) : found.message,
    );
    return undefined;
  }

  /** Where the user is, whether or not a puzzle can be read there. */
  async place(resource?: unknown): Promise<Focus | undefined> {
    await Promise.all([...this.boards.values()].map((board) => board.movesWritten()));
    const inView = this.placesInView();
    if (!(resource instanceof Uri)) {
      // With the focus in a file of another kind, a verdict would seem to be about that file.
      if (isInOtherFile()) return undefined;
      const isSudoku = ({ editor, document }: Focus): boolean =>
        !editor || document.languageId === LANGUAGE;
      return inView.find(isSudoku) ?? uncover();
    }
    return (
      inView.find(({ document }) => document.uri.toString() === resource.toString()) ??
      workspace.openTextDocument(resource).then(
        (document) => ({ document, line: 0 }),
        () => undefined,
      )
    );
  }

  /** The one with the focus first, then the one in the active group, which had it last. */
  private placesInView(): Focus[] {
    const { activeTextEditor, visibleTextEditors, tabGroups } = window;
    const rank = (hasFocus: boolean, column?: ViewColumn): number =>
      hasFocus ? 0 : column === tabGroups.activeTabGroup.viewColumn ? 1 : 2;
    const boards = [...this.boards]
      .filter(([panel]) => panel.visible)
      .map(([panel, board]) => ({
        place: board.place(),
        rank: rank(panel.active, panel.viewColumn),
      }));
    const editors = visibleTextEditors.map((editor) => ({
      place: cursorIn(editor),
      rank: rank(editor === activeTextEditor, editor.viewColumn),
    }));
    return [...boards, ...editors].sort((a, b) => a.rank - b.rank).map(({ place }) => place);
  }
}

/** If a page such as the walkthrough is in front, finds the puzzle that it hides. */
async function uncover(): Promise<Focus | undefined> {
  const { activeTab } = window.tabGroups.activeTabGroup;
  if (!activeTab || activeTab.input) return undefined;
  const covered = workspace.textDocuments.findLast(
    ({ languageId, uri }) => languageId === LANGUAGE && tabsOf(uri).length > 0,
  );
  return covered && cursorIn(await window.showTextDocument(covered, ViewColumn.Beside));
}

/** The Output panel is a text editor too, but no tab shows it. */
function isInOtherFile(): boolean {
  const editor = window.activeTextEditor;
  const isText = window.tabGroups.activeTabGroup.activeTab?.input instanceof TabInputText;
  // A text tab without an editor holds a file that is too large for extensions.
  if (!editor) return isText;
  return isText && editor.viewColumn !== undefined && editor.document.languageId !== LANGUAGE;
}

function cursorIn(editor: TextEditor): Focus {
  const { line, character } = editor.selection.active;
  return { document: editor.document, line, character, editor };
}

async function whyNoFile(reach?: Extent): Promise<NoTarget> {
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
  const message = isInOtherFile()
    ? `This is not a Sudoku file. Go to one, ${reach === 'selection' ? 'select a grid in this one, ' : ''}or set this file's language to Sudoku with "Change Language Mode".`
    : 'No Sudoku file is in view. Open a .sudoku file, or run "Sudoku: New Puzzle".';
  return { verdict: 'no-file', message };
}
