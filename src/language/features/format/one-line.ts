/** Converts a puzzle that stands on one line, with whatever stands beside it. */
import { startsLikeComment } from '../../../text/lines/comments';
import type { Field, Puzzle, WrittenGrid } from '../../../text/puzzle';
import type { Lines } from '../../../text/write/edits';
import { gridText, type Layout } from '../../../text/write/layouts';
import type { Replacement } from './replacement';

const DELIMITER = /[,;\t|]/;

/** Fields become a comment above the grid, and a solution on the same line becomes its state. */
export function convertLine(
  lines: Lines,
  puzzle: Puzzle,
  grid: WrittenGrid,
  layout: Layout,
): Replacement {
  const { line } = grid.rows[0];
  const text = lines.at(line);
  const runs = gridsOf(puzzle).filter(({ rows }) => rows[0].line === line);
  const spans = runs.map(({ rows }) => rows[0]).sort((a, b) => a.start - b.start);
  const around = [...spans, { start: text.length }].map(({ start }, at) =>
    text.slice(spans[at - 1]?.end ?? 0, start),
  );
  const written = ({ digits }: WrittenGrid): string => gridText(digits, layout, puzzle.position);
  if (layout === 'line') {
    const inOrder = runs.toSorted((a, b) => a.rows[0].start - b.rows[0].start).map(written);
    return {
      first: line,
      last: line,
      lines: [around.map((part, at) => part + (inOrder[at] ?? '')).join('')],
    };
  }
  const fields = puzzle.fields?.filter(({ span }) => span.line === line) ?? [];
  const label = fields.length > 0 ? labelOf(fields, text, around) : bareLabel(around);
  // Under a grid, a title would be taken for that of the next puzzle.
  const titleLine = puzzle.titleSpan?.line ?? line;
  const keepsTitle =
    titleLine >= line || (startsLikeComment(lines.at(titleLine)) && lines.at(line - 1) !== '');
  const beneath =
    keepsTitle &&
    puzzle.form !== 'game' &&
    puzzle.extent.last === line + 1 &&
    startsLikeComment(lines.at(line + 1));
  const heading = [
    ...(label ? [startsLikeComment(label) ? label : `# ${label}`] : []),
    ...(beneath ? [lines.at(line + 1)] : []),
  ];
  const header = puzzle.form === 'pair' ? ['[Puzzle]'] : [];
  return {
    first: line,
    last: line + Number(beneath),
    lines: [...heading, ...header, ...runs.map(written).join('\n[State]\n').split('\n')],
  };
}

export function gridsOf({ givensText, stateText, solutionText }: Puzzle): WrittenGrid[] {
  return [givensText, stateText, solutionText]
    .filter((grid) => grid !== undefined)
    .filter(({ dialect }) => dialect !== 'absent');
}

/** As in `id: 17, source: "Smith, J." // hard`. */
function labelOf(fields: readonly Field[], text: string, around: readonly string[]): string {
  const raw = ({ span: { start, end } }: Field): string => {
    const quotes = Number(text[start - 1] === '"' && text[end] === '"');
    return text.slice(start - quotes, end + quotes).trim();
  };
  const values = fields.filter(({ isComment, value }) => !isComment && value !== '');
  const isDelimited = around.some((part) => DELIMITER.test(part));
  const label = values
    .map((field) => {
      const value = values.length > 1 && DELIMITER.test(field.value) ? raw(field) : field.value;
      return field.name ? `${field.name}: ${value}` : value;
    })
    .join(isDelimited ? ', ' : ' ');
  return [label, ...fields.filter((field) => field.isComment).map(raw)].join(' ').trim();
}

/** The label beside a state or a solution. The reader gives `fields` only for the givens' line. */
function bareLabel(around: readonly string[]): string {
  return around
    .map((part) => part.replace(/^[\s,;|"'`]+|(?<![\s,;|"'`])[\s,;|"'`]+$/g, ''))
    .filter((part) => part !== '')
    .join(' ');
}
