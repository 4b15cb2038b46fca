import type { Position } from '../../../model/position';
import { readLinks } from '../../../text/formats/links';
import type { Puzzle } from '../../../text/puzzle';
import type { Lines } from '../../../text/write/edits';
import type { Layout } from '../../../text/write/layouts';
import { linkOf } from '../../../text/write/link';
import { CollectionWriter, selfContainedText } from '../../../text/write/new-text';
import { UnwritableError } from '../../../text/write/unwritable';
import type { Replacement } from './replacement';

/** A link that is all of its line. In a string or a sentence, there is no room for a grid. */
export function isLink(lines: Lines, { form, givensText, line }: Puzzle): boolean {
  if (form !== 'foreign' || givensText.dialect !== 'absent') return false;
  const text = lines.at(line).trim();
  const span = readLinks({ line, start: 0, text }).at(0)?.span;
  return span?.start === 0 && span.end === text.length;
}

/**
 * Ways to write a link's puzzle as a grid, best first. The link stays as a comment unless the grid
 * says all that it does: other programs' links also hold an author, colours and drawings.
 */
export function linkAsGrid(
  lines: Lines,
  puzzle: Puzzle,
  layout: Layout,
  isAlone: boolean,
): Replacement[] {
  const { line, position, titleSpan } = puzzle;
  const text = lines.at(line).trim();
  const [{ title }] = readLinks({ line, start: 0, text });
  const isOurs = isOurLink(text, position, title);
  const untitled = isOurs || titleSpan ? [] : ['From a link'];
  const comments = [...(title ? [title] : untitled), ...(isOurs ? [] : [text])];
  const above = new CollectionWriter(layout).next(position);
  const under = selfContainedText(position, layout);
  return (isAlone ? [above] : [under, above]).map((grid) => ({
    first: line,
    last: line,
    lines: [...comments.map((comment) => `# ${comment}`), ...grid.replace(/\n$/, '').split('\n')],
  }));
}

function isOurLink(text: string, position: Position, title: string | undefined): boolean {
  try {
    return text === linkOf(position, { title });
  } catch (error) {
    if (error instanceof UnwritableError) return false;
    throw error;
  }
}
