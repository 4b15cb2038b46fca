import type { Line } from '../lines/line';
import type { RecordState } from '../records/scanner';
import type { RuleSection, SectionName } from '../rules/sections';
import { isCountOrTiming, listShapeOf, type ListShape } from '../segments/list-shape';
import type { Segment } from '../segments/segment';

/** Everything that a block needs to know about the text above it. It is plain data. */
export interface Carried {
  /** The size of the last grid. Undefined before the first. */
  readonly size?: number;
  /** Set if the last puzzle was on one line. */
  readonly list?: ListShape;
  readonly records?: RecordState;
  /** The sections that govern the grids below them. */
  readonly governing?: readonly RuleSection[];
  /** Where each kind of section first appeared: heading the file, above a grid or under one. */
  readonly firstUse?: Partial<Record<SectionName, 'heading' | 'above' | 'under'>>;
}

/** The context after some grids. A damaged one changes nothing, so it cannot spoil the next. */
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
