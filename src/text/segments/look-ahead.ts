import { clashesIn } from '../grids/clashes';
import { chooseReading } from '../grids/readings';
import { isGap, type Line } from '../lines/line';
import { delimiterOf, fieldsIn, wordsIn, type Token } from '../lines/tokens';
import type { Form } from './form';
import { isSure, type Ahead } from './pieces';
import type { LinePlace } from './segment';
import { DOUBT, isAlike, isNear, judge, letterOf, type Slot } from './slots';

/** So many lines without a row end any grid, which bounds the memory that one can take. */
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
  // Those above the place that have no part in the grid should not shorten the view.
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
    // A line above the place was passed over, so it has to be a row only if it is just like one.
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

/** Where a line holds several rows, a line break sets rows apart. */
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

/** Text right between two rows is a damaged row, unless it has a title's words. */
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
    // Each grid of a long run is in view ten times.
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
 * A row's cells as far as they can be told without its grid.
 * @param cut All of the form that they depend on: a block must read alike wherever reading began.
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
