import { toLine } from '../../model/digits';
import { rulesKey } from '../../model/rules';
import type { Puzzle } from '../../text/puzzle';
import { eachPuzzle } from '../../text/reader';
import { legible } from './encoding';
import { printable, printBytes, printText } from './output';
import type { WholeFile } from './whole-file';

/** Prints whole files one after another, so that the output reads back as those files. */
export class FilePrinter {
  private previous: { readonly text: string; readonly gists: readonly string[] } | undefined;
  /** Some rule section stands in what was printed since the last separator. */
  private hasRules = false;

  constructor(private readonly isAlone: boolean) {}

  async print(file: WholeFile, newText: string): Promise<void> {
    // Redirected, a lone file comes out as the very bytes that replacing it would leave.
    if (this.isAlone && !process.stdout.isTTY) return printBytes(file.toBytes(newText));
    const text = legible(newText).replace(/\r\n?/g, '\n').replace(/\n?$/, '\n');
    printText(this.isAlone ? text : this.gapBefore(file.name, text) + text);
  }

  /** The smallest separator that stops one file's rules, rows or comments affecting the next. */
  private gapBefore(name: string, text: string): string {
    const { previous } = this;
    const gists = Array.from(eachPuzzle(text), gistOf);
    this.previous = { text, gists };
    const wanted = [...(previous?.gists ?? []), ...gists].join();
    const keepsApart = (gap: string): boolean =>
      !previous ||
      (!this.hasRules &&
        Array.from(eachPuzzle(previous.text + gap + text), gistOf).join() === wanted);
    const gap = ['', '\n'].find(keepsApart);
    this.hasRules = /^\s*\[\s*(?:rule|region|cage)/im.test(text);
    return gap ?? `\n# ==> ${printable(name)} <==\n`;
  }
}

function gistOf({ position: { rules, givens, grid }, problems, doubts, title }: Puzzle): string {
  return [
    rulesKey(rules),
    toLine(givens),
    toLine(grid),
    problems.length,
    doubts.length,
    title,
  ].join();
}
