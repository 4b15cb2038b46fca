/** A first look, so that Markdown without a block loads neither a parser nor the language service. */
export function mayHoldBlock(markdown: string): boolean {
  return /(```|~~~)[ \t]*sudoku/i.test(markdown);
}
