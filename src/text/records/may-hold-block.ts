/** A cheap test, so that Markdown without a `sudoku` block loads no parser and no service. */
export function mayHoldBlock(markdown: string): boolean {
  return /(```|~~~)[ \t]*sudoku/i.test(markdown);
}
