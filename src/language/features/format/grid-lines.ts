import { startOf } from '../../../model/position';
import { CLASSIC } from '../../../model/rules';
import type { Digits } from '../../../model/digits';
import {
  cellTexts,
  gridText,
  rowTexts,
  ruleUnder,
  startsInnerBand,
  STYLES,
  type Layout,
} from '../../../text/write/layouts';
import type { Filler, GridSource } from './grid-source';
import { ownStyle } from './own-style';

/** The grid's lines with even spacing and rules, if its layout is one that we can write. */
export function tidiedLines(source: GridSource): string[] | undefined {
  const style = ownStyle(source);
  if (!style) return undefined;
  const rows = rowTexts(
    source.rows.flatMap(({ cells }) => cells),
    style,
    CLASSIC.shape,
  );
  const rule = ruleUnder(rows[0], /^\s*/.exec(rows[0])?.[0]);
  return interleaved(source, rows, (fillers, row) => {
    if (!rule) return fillers.map(({ comment }) => comment);
    const own = fillers.find((filler) => filler.rule)?.rule;
    if (own && row % 3 === 0) return withRule(fillers, fits(own, rule) ? own : rule);
    return startsInnerBand(row, CLASSIC.shape) ? withRule(fillers, rule) : commentsIn(fillers);
  });
}

/** The grid's lines in another layout. On one line there is no room for comments: they go above. */
export function convertedLines(source: GridSource, digits: Digits, layout: Layout): string[] {
  if (layout === 'line') {
    const comments = source.fillers.flatMap((fillers, row) =>
      commentsIn([...fillers, ...source.rows.slice(row, row + 1)]),
    );
    return [...comments, gridText(digits, layout)];
  }
  const rows = rowTexts(cellTexts(digits, layout, startOf(digits)), STYLES[layout], CLASSIC.shape);
  const rule = ruleUnder(rows[0]);
  return interleaved(source, rows, (fillers, row) =>
    rule && startsInnerBand(row, CLASSIC.shape) ? withRule(fillers, rule) : commentsIn(fillers),
  );
}

function interleaved(
  source: GridSource,
  rows: readonly string[],
  linesAbove: (fillers: readonly Filler[], row: number) => string[],
): string[] {
  return source.fillers.flatMap((fillers, row) => [
    ...linesAbove(fillers, row),
    ...(row < 9 ? [withComment(rows[row], source.rows[row].comment)] : []),
  ]);
}

/** The rule goes where the first old one was, so that comments stay on their side of it. */
function withRule(fillers: readonly Filler[], rule: string): string[] {
  const at = fillers.findIndex((filler) => filler.rule);
  if (at < 0) return [rule, ...commentsIn(fillers)];
  return [
    ...commentsIn(fillers.slice(0, at)),
    withComment(rule, fillers[at].comment),
    ...commentsIn(fillers.slice(at + 1)),
  ];
}

/** A rule of the user's own stays if it is as wide as ours, and crosses only at the bars. */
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
  return `${/[,;] $/.test(text) ? text.trimEnd() : text} ${comment}`;
}
