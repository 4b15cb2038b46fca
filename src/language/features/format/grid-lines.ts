import type { Digits } from '../../../model/digits';
import type { Rules } from '../../../model/rules';
import {
  cellTexts,
  drawnShape,
  gridText,
  rowTexts,
  ruleUnder,
  startsInnerBand,
  STYLES,
  type Layout,
  type Notation,
} from '../../../text/write/layouts';
import type { Filler, GridSource } from './grid-source';
import { ownStyle } from './own-style';

/** The grid's lines with even spacing and rules, if its layout is one that we can write. */
export function tidiedLines(source: GridSource, rules: Rules): string[] | undefined {
  // Bars mean nothing in a jigsaw, but the user drew them, so they stay.
  const { shape } = rules;
  const style = ownStyle(source, shape);
  if (!style) return undefined;
  const cells = source.rows.flatMap((row) => row.cells.map((cell) => cell.padStart(style.width)));
  const rows = rowTexts(cells, style, shape);
  const rule = ruleUnder(rows[0], /^\s*/.exec(style.left ?? '')?.[0]);
  return interleaved(source, rows, (fillers, row) => {
    if (!rule) return fillers.map(({ comment }) => comment);
    const own = fillers.find((filler) => filler.rule)?.rule;
    if (own && row % shape.boxRows === 0) return withRule(fillers, fits(own, rule) ? own : rule);
    return startsInnerBand(row, shape) ? withRule(fillers, rule) : commentsIn(fillers);
  });
}

/** The grid's lines in another layout. On one line there is no room for comments: they go above. */
export function convertedLines(
  source: GridSource,
  digits: Digits,
  layout: Layout,
  notation: Notation,
): string[] {
  if (layout === 'line') {
    const comments = source.fillers.flatMap((fillers, row) =>
      commentsIn([...fillers, ...source.rows.slice(row, row + 1)]),
    );
    return [...comments, gridText(digits, layout, notation)];
  }
  const shape = drawnShape(notation.rules);
  const rows = rowTexts(cellTexts(digits, layout, notation), STYLES[layout], shape);
  const rule = ruleUnder(rows[0]);
  return interleaved(source, rows, (fillers, row) =>
    rule && startsInnerBand(row, shape) ? withRule(fillers, rule) : commentsIn(fillers),
  );
}

function interleaved(
  source: GridSource,
  rows: readonly string[],
  linesAbove: (fillers: readonly Filler[], row: number) => string[],
): string[] {
  return source.fillers.flatMap((fillers, row) => [
    ...linesAbove(fillers, row),
    ...(row < rows.length ? [withComment(rows[row], source.rows[row].comment)] : []),
  ]);
}

/** The new divider goes where the first old one was, so that comments stay on the same side. */
function withRule(fillers: readonly Filler[], rule: string): string[] {
  const at = fillers.findIndex((filler) => filler.rule);
  if (at < 0) return [rule, ...commentsIn(fillers)];
  return [
    ...commentsIn(fillers.slice(0, at)),
    withComment(rule, fillers[at].comment),
    ...commentsIn(fillers.slice(at + 1)),
  ];
}

/** The user's own divider stays if it has the right width, with crossings only under the bars. */
function fits(own: string, rule: string): boolean {
  return (
    own.length === rule.length &&
    [...own].every((char, at) => !'+|'.includes(char) || rule[at] === '+')
  );
}

function commentsIn(parts: readonly { readonly comment: string }[]): string[] {
  return parts.map(({ comment }) => comment).filter((comment) => comment !== '');
}

function withComment(text: string, comment: string): string {
  if (comment === '') return text;
  // An empty last field would take the space before the comment for its own.
  if (text.endsWith('\t')) return text + comment;
  return `${/[,;] $/.test(text) ? text.trimEnd() : text} ${comment}`;
}
