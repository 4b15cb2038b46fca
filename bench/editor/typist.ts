import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { overwrite } from '../../test/editor/support';

/** Faster than a person types, but one edit's aftermath does not fall into the next one's time. */
const KEY_PAUSE_MS = 30;
const PATIENCE_MS = 300_000;

/** Makes and mends one error by turns, and times how long the diagnostics take to follow. */
export class Typist {
  constructor(
    private readonly editor: vscode.TextEditor,
    private readonly place: vscode.Position,
    private readonly keys: { right: string; wrong: string },
  ) {}

  async time(): Promise<number> {
    await setTimeout(KEY_PAUSE_MS);
    const { line, character } = this.place;
    const { document } = this.editor;
    const spoils = document.lineAt(line).text[character] === this.keys.right;
    const start = performance.now();
    const [end] = await Promise.all([
      momentWhen(() => isFlagged(document.uri, line) === spoils),
      overwrite(this.editor, line, character, spoils ? this.keys.wrong : this.keys.right),
    ]);
    return end - start;
  }

  async times(edits: number): Promise<number[]> {
    const times: number[] = [];
    while (times.length < edits) times.push(await this.time());
    return times;
  }
}

/** Types a duplicate into the one-line puzzle on `line`. */
export function typistOfPuzzle(editor: vscode.TextEditor, line: number): Typist {
  const puzzle = editor.document.lineAt(line).text;
  const { index, digit } = duplicateFor(puzzle);
  const place = new vscode.Position(line, index);
  editor.selection = new vscode.Selection(place, place);
  editor.revealRange(editor.selection);
  return new Typist(editor, place, { right: puzzle[index], wrong: digit });
}

export function withDuplicate(puzzle: string): string {
  const { index, digit } = duplicateFor(puzzle);
  return puzzle.slice(0, index) + digit + puzzle.slice(index + 1);
}

/** The first given, and another cell of its row. */
function duplicateFor(puzzle: string): { index: number; digit: string } {
  const given = puzzle.search(/[1-9]/);
  return { index: given % 9 === 0 ? given + 1 : given - 1, digit: puzzle[given] };
}

export function isFlagged(
  uri: vscode.Uri,
  line: number,
  severity = vscode.DiagnosticSeverity.Error,
): boolean {
  return vscode.languages
    .getDiagnostics(uri)
    .some((found) => found.range.start.line === line && found.severity === severity);
}

/** Polls, as `onDidChangeDiagnostics` fires 50 ms late. */
export async function momentWhen(condition: () => boolean): Promise<number> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`This never came true: ${String(condition)}`);
    await setTimeout(1);
  }
  return performance.now();
}
