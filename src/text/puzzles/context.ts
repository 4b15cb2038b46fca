import type { Line } from '../lines/line';
import type { RecordState } from '../records/scanner';
import type { RuleSection, SectionName } from '../rules/sections';
import { isCountOrTiming, listShapeOf, type ListShape } from '../segments/list-shape';
import type { Segment } from '../segments/segment';

/** All that the text above a block means for it. It is plain data. */
export interface Carried {
  /** The size of the last grid. Undefined before the first. */
  readonly size?: number;
  /** Set if the last puzzle was on one line. */
  readonly list?: ListShape;
  readonly records?: RecordState;
  /** The sections that govern the grids below them. */
  readonly governing?: readonly RuleSection[];
  /** Where a section of each name first stood. */
  readonly firstUse?: Partial<Record<SectionName, 'heading' | 'above' | 'under'>>;
}

/** A damaged puzzle changes nothing, so that the next is read as if it were not there. */
export function contextAfter(
  context: Carried,
  { cuts, line }: Segment,
  captions: readonly Line[],
): Carried {
  const isSound = cuts.every(({ grid }) => grid.problems.length === 0);
  const size = isSound ? cuts[0].size : (context.size ?? cuts[0].size);
  let list = line && (isSound ? listShapeOf(line, cuts) : context.list);
  const hasNumbers = captions.some(({ text, isValue }) => !isValue && isCountOrTiming(text));
  if (list && hasNumbers) list = { ...list, hasNumbers };
  return list === context.list && size === context.size ? context : { ...context, size, list };
}

/** The context after a puzzle that has these sections, of its own or inherited. */
export function contextUnder(context: Carried, sections: readonly RuleSection[]): Carried {
  const firstUse = { ...context.firstUse };
  for (const { name, isHeading, isUnder } of sections)
    firstUse[name] ??= isHeading ? 'heading' : isUnder ? 'under' : 'above';
  const governing = sections.filter(({ isUnder, lines }) => !isUnder && lines.length > 0);
  return { ...context, firstUse, governing: governing.length > 0 ? governing : undefined };
}
