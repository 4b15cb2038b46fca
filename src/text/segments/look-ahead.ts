import { clashesIn } from '../grids/clashes';
import { chooseReading } from '../grids/readings';
import { isGap, type Line } from '../lines/line';
import { delimiterOf, fieldsIn, wordsIn, type Token } from '../lines/tokens';
import type { Form } from './form';
import { isSure, type Ahead } from './pieces';
import type { LinePlace } from './segment';
import { DOUBT, isAlike, isNear, judge, letterOf, type Slot } from './slots';

/** After this many lines without a row, a grid has ended. This bounds the memory that one takes. */
const MAX_GAP = 200;

/** The lines that may be rows, from those just above the place on. */
export function slotsAhead(place: LinePlace, form: Form, limit: number): Ahead {
  const { lines, free, at } = place;
  const slots: Slot[] = [];
  let start = at;
  while (start > Math.max(free, at - form.size * 2) && judge(lines.at(start - 1), form) !== 'end')
    start--;
  let gap = '';
  let last = at;
  // Slots above the starting line may turn out to be titles, so they do not count towards `limit`.
  let above = 0;
  for (let index = start; slots.length < limit + above || index <= at; index++) {
    const line = lines.at(index);
    let verdict = judge(line, form);
    if (verdict === 'end' && gap === '' && index > at && isWedged(line, lines, index))
      verdict = DOUBT.much;
    const startsAnother = gap !== '' && index > at && isOtherLayout(line, lines, index, form);
    if (verdict === 'end' || index > last + MAX_GAP || startsAnother)
      return ahead(slots, true, form);
    if (verdict === 'gap') {
      gap += letterOf(line);
      continue;
    }
    if (gap === '' && breaksBetweenRows(lines, index, slots)) gap = 'n';
    // A line above the start was first taken for a title. It stays optional unless it looks exactly
    // like the rows.
    const mayBeTitle = index < at && !isJustLikeRows(index, place, form);
    const doubt = verdict === 'row' ? (mayBeTitle ? DOUBT.slight : undefined) : verdict;
    slots.push({ index, line, doubt, gap });
    if (index < at && !isGap(line)) above++;
    gap = '';
    last = Math.max(index, at);
  }
  return ahead(slots, false, form);
}

function isJustLikeRows(index: number, { lines, at }: LinePlace, form: Form): boolean {
  const line = lines.at(index);
  return index === at - 1 && form.reading.dialect !== 'columns' && isAlike(line, form);
}

/** In a literal with several rows on one line, a line break counts as a gap between rows. */
function breaksBetweenRows(
  lines: LinePlace['lines'],
  index: number,
  slots: readonly Slot[],
): boolean {
  const [before, previous] = [slots.at(-2)?.line, slots.at(-1)?.line];
  const line = lines.at(index);
  if (previous?.resumeAt === undefined) return false;
  const endsSeveral = before?.isValue === true && before.body.line === previous.body.line;
  return endsSeveral || (line.resumeAt === undefined && lines.at(index + 1).isValue === true);
}

/** Text directly between two rows is a damaged row, unless it has words as a title does. */
function isWedged({ kind, text }: Line, lines: LinePlace['lines'], index: number): boolean {
  return (
    kind === 'text' &&
    !/\p{L}{3}\s|\p{Lu}\p{Ll}{2}/u.test(text) &&
    lines.at(index + 1).kind === 'cells'
  );
}

/** Two lines of cells that are like each other, and not like the rows so far. */
function isOtherLayout(line: Line, lines: LinePlace['lines'], index: number, form: Form): boolean {
  if (line.kind !== 'cells' || form.reading.dialect === 'columns' || isNear(line, form))
    return false;
  const next = lines.at(index + 1);
  return next.kind === 'cells' && !isNear(next, form);
}

function ahead(slots: readonly Slot[], isComplete: boolean, form: Form): Ahead {
  const { size, reading } = form;
  const cut = `${size} ${reading.dialect} ${reading.isLabelled === true}`;
  const clashes = (rows: readonly Slot[]): boolean => {
    const [first, last] = [rows[0].line, rows[rows.length - 1].line];
    // The answer is cached, since the look-ahead meets each grid of a long run ten times.
    const known = first.clashesDownTo;
    const isUnbroken = rows[size - 1].index - rows[0].index === size - 1 || rows.every(isSure);
    if (known?.line === last && known.cut === cut && isUnbroken) return known.clashes;
    const { inColumn, inBox } = clashesIn(
      rows.map(({ line }) => cellsIn(line, form, cut)),
      size,
    );
    if (isUnbroken) first.clashesDownTo = { line: last, cut, clashes: inColumn || inBox };
    return inColumn || inBox;
  };
  return { slots, isComplete, size, clashes };
}

const knownCells = new WeakMap<Line, { cut: string; cells: readonly Token[] }>();

/**
 * A row's cells, as far as they can be found without the rest of its grid.
 * @param cut The cache key: everything in `form` that the cells depend on. Without it, the result
 * could depend on where reading began.
 */
function cellsIn(line: Line, { size, reading }: Form, cut: string): readonly Token[] {
  if (line.symbols.length === size) return line.symbols;
  const known = knownCells.get(line);
  if (known?.cut === cut) return known.cells;
  let cells: readonly Token[];
  if (reading.dialect === 'symbols' && line.widths.words === size) cells = wordsIn(line.text);
  else if (line.widths.fields === size)
    cells = fieldsIn(line.text, delimiterOf(line.text, size) ?? ',');
  else if (reading.isLabelled) cells = line.symbols.slice(1);
  else cells = chooseReading([line], size).rows[0];
  knownCells.set(line, { cut, cells });
  return cells;
}
