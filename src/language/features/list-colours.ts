/**
 * An editor runs the grammar over a whole file, and on a large collection that slows typing for
 * seconds. So the grammar takes each further line of a plain list as one token, and their digits
 * are found here, for the lines on screen.
 */
import type { Span } from '../../text/problem';
import type { LineRange } from '../../text/puzzle';
import type { Lines } from '../../text/write/edits';

/** As in the grammar's `plain-list`. */
const PLAIN_LINE = /^[0-9.]{81}$/;

/** The runs of digits in these lines that the grammar leaves uncoloured. */
export function listDigits(lines: Lines, { first, last }: LineRange): Span[] {
  const spans: Span[] = [];
  for (let line = Math.max(first, 1); line <= last; line++) {
    const text = lines.at(line);
    if (!PLAIN_LINE.test(text) || !PLAIN_LINE.test(lines.at(line - 1))) continue;
    for (const { 0: run, index } of text.matchAll(/[1-9]+/g))
      spans.push({ line, start: index, end: index + run.length });
  }
  return spans;
}
