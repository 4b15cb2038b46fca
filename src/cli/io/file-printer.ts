import { toLine } from '../../model/digits';
import { rulesKey } from '../../model/rules';
import type { Puzzle } from '../../text/puzzle';
import { readText } from '../../text/reader';
import { legible } from './encoding';
import { printable, printBytes, printText } from './output';
import type { WholeFile } from './whole-file';

/** Prints whole files one after another, so that the output reads back as those files. */
export class FilePrinter {
  private previous: { readonly text: string; readonly puzzles: readonly Puzzle[] } | undefined;
  /** Some rule section stands in what was printed since the last separator. */
  private hasRules = false;

  constructor(private readonly isAlone: boolean) {}

  async print(file: WholeFile, newText: string): Promise<void> {
    // Redirected, a lone file comes out as the very bytes that replacing it would leave.
    if (this.isAlone && !process.stdout.isTTY) return printBytes(file.toBytes(newText));
    const text = legible(newText).replace(/\r\n?/g, '\n').replace(/\n?$/, '\n');
    printText(this.isAlone ? text : this.gapBefore(file.name, text) + text);
  }

  /** The least that keeps the rules, rows and comments of one file from reaching the next. */
  private gapBefore(name: string, text: string): string {
    const { previous } = this;
    const puzzles = readText(text);
    this.previous = { text, puzzles };
    const wanted = [...(previous?.puzzles ?? []), ...puzzles].map(gistOf).join();
    const keepsApart = (gap: string): boolean =>
      !previous ||
      (!this.hasRules &&
        readText(previous.text + gap + text)
          .map(gistOf)
          .join() === wanted);
    const gap = ['', '\n'].find(keepsApart);
    this.hasRules = puzzles.some(({ rulesText }) => rulesText);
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
