/** Whether the lines after a puzzle's grid hold more of that puzzle. */
import { CLASSIC_SIZE, hasBlanks } from '../grids/cut';
import type { Line } from '../lines/line';
import { spanOf } from '../lines/source';
import { isBlank } from '../lines/tokens';
import { END, type LineWindow } from '../lines/window';
import type { Span } from '../problem';
import { kindOfField } from '../records/names';
import { bareMapAt } from '../segments/sections';
import { segmentAt, type LinePlace, type Segment } from '../segments/segment';
import type { Carried } from './context';
import type { Draft } from './draft';
import { isRules, MAX_CAPTIONS, partOf } from './parts';
import { belongsAbove } from './whose-section';

/** The line at which the puzzle's next part starts, if it has one. */
export function nextPartAt(
  lines: LineWindow,
  from: number,
  draft: Draft,
  context: Carried,
): number | undefined {
  const lacksRegions = !draft.sections?.some(({ name }) => name === 'regions');
  let isSameObject = true;
  let key: string | undefined;
  for (let at = from; at < from + MAX_CAPTIONS && lines.at(at) !== END; at++) {
    const line = lines.at(at);
    const part = partOf(line);
    const hereIf = (continues: boolean): number | undefined => (continues ? at : undefined);
    if (part === 'file' || line.kind === 'record') return undefined;
    if (isRules(part) || (!part && lacksRegions && bareMapAt(lines, at)))
      return hereIf(belongsAbove(lines, [from, at], draft, context));
    if (part) return hereIf(part === 'colours' || !draft[part]);
    if (line.kind === 'move') return hereIf(draft.givens?.size === CLASSIC_SIZE);
    if (line.kind === 'code') {
      isSameObject &&= !line.text.includes('}');
      key = line.name ?? key;
    } else if (line.kind === 'run' || line.kind === 'cells' || line.kind === 'scanned') {
      if (!line.isValue || !isSameObject) return undefined;
      if (completes(draft, line, key)) return at;
      // Another string of digits in the object, such as an id, does not end it.
      if (line.kind === 'run' || lines.at(at - 1).name === undefined) return undefined;
    }
  }
  return undefined;
}

/** The label of a solution, and its number if it has one. */
const SOLUTION_LABEL =
  /^\W*(?:(?:the|its|my|final) )?(?:solution|answer|solved(?: (?:grid|board|puzzle|sudoku))?)(?: is| found)?(?: #?(\d+))?\W*$/i;

/** A full grid that is labelled as the solution, straight after a puzzle that has none. */
export function labelledSolution(
  place: LinePlace,
  { givens, state, solution, above }: Draft,
): { label: Span; segment: Segment } | undefined {
  if (!givens || state || solution || givens.grid.foreign || !hasBlanks(givens)) return undefined;
  const { lines, free } = place;
  let at = free;
  while (at < free + MAX_LABEL_GAP && isBlankOrFrame(lines.at(at))) at++;
  const line = lines.at(at);
  const cellsAt = line.runs?.[0][0].start ?? (line.core && line.text.indexOf(line.core.text));
  const label = SOLUTION_LABEL.exec(line.whole.text.slice(0, cellsAt));
  const [, number] = label ?? [];
  const numbers = above.flatMap(({ whole }) => whole.text.match(/\d+/g) ?? []).map(Number);
  if (!label || (number && !numbers.includes(Number(number)))) return undefined;
  let first = cellsAt === undefined ? at + 1 : at;
  while (first < at + MAX_LABEL_GAP && isBlankOrFrame(lines.at(first))) first++;
  if (line.core && lines.at(first + 1).kind === 'cells') first++;
  const segment =
    lines.at(first) === END || lines.at(first).kind === 'record'
      ? undefined
      : segmentAt({ ...place, at: first });
  const [cut, other] = segment?.cuts ?? [];
  if (!segment || !cut || other || cut.size !== givens.size || hasBlanks(cut)) return undefined;
  return { label: spanOf(line.whole), segment };
}

const MAX_LABEL_GAP = 4;

function isBlankOrFrame({ kind }: Line): boolean {
  return kind === 'empty' || kind === 'rule';
}

/**
 * Whether a value in a literal is the draft's missing puzzle or solution. Its key decides. Without
 * a telling key, a full grid on the same line as the puzzle is its solution.
 */
function completes({ givens, state, solution }: Draft, value: Line, key?: string): boolean {
  if (!(givens ?? solution)?.grid.foreign) return false;
  if (!givens)
    return (
      key !== undefined &&
      kindOfField(key) !== 'solution' &&
      value.symbols.length >= (solution?.size ?? 0)
    );
  if (state ?? solution) return false;
  if (kindOfField(key ?? '') === 'solution') return true;
  const isFull = value.kind === 'run' && !value.symbols.some(({ text }) => isBlank(text));
  return isFull && hasBlanks(givens) && givens.grid.rows[0].line === value.body.line;
}

/** If a section of notes starts here (an unknown header, then prose), the line after its end. */
export function notesEnd(lines: LineWindow, from: number): number | undefined {
  const header = lines.at(from).text === '' && lines.at(from) !== END ? from + 1 : from;
  const line = lines.at(header);
  if (line.kind !== 'section' || line === END || partOf(line)) return undefined;
  let end = header + 1;
  while (lines.at(end).kind === 'text' && !lines.at(end).core && end < from + MAX_CAPTIONS) end++;
  // Prose that touches a grid is that grid's title.
  const isApart = ['empty', 'section'].includes(lines.at(end).kind);
  return end > header + 1 && isApart ? end : undefined;
}
