import type { Table } from '../formats/table';
import type { Line } from '../lines/line';
import type { RuleSection } from '../rules/sections';
import { isCountOrTiming, listShapeOf, type ListShape } from '../segments/list-shape';
import type { Segment } from '../segments/segment';

/** All that the text above a block means for it. It is plain data without line numbers. */
export interface Context {
  /** The size of the last grid. Undefined before the first. */
  readonly size?: number;
  /** Set if the last puzzle was on one line. */
  readonly list?: ListShape;
  readonly table?: Table;
  /** The lines of each kind of section that governs the grids below it. */
  readonly governing?: Partial<Record<RuleSection['name'], readonly string[]>>;
}

interface Surroundings {
  readonly captions: readonly Line[];
  readonly table?: Table;
  readonly key?: string;
}

/** A damaged puzzle changes nothing, so that the next is read as if it were not there. */
export function contextAfter(
  context: Context,
  { cuts, line }: Segment,
  { captions, table, key }: Surroundings,
): Context {
  const isSound = cuts.every(({ grid }) => grid.problems.length === 0);
  const size = isSound ? cuts[0].size : (context.size ?? cuts[0].size);
  let list = line && (isSound ? listShapeOf(line, cuts) : context.list);
  const hasNumbers = captions.some(({ text, isValue }) => !isValue && isCountOrTiming(text));
  if (list && (hasNumbers || key !== undefined)) list = { ...list, hasNumbers, key };
  const isSame = list === context.list && size === context.size && table === context.table;
  return isSame ? context : { ...context, size, list, table };
}
