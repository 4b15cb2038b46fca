/** Whether the lines after a puzzle's grid hold more of that puzzle. */
import { CLASSIC_SIZE, hasBlanks } from '../grids/cut';
import type { Line } from '../lines/line';
import { isBlank } from '../lines/tokens';
import { END, type LineWindow } from '../lines/window';
import { bareMapAt } from '../segments/sections';
import type { Context } from './context';
import type { Draft } from './draft';
import { isRules, MAX_CAPTIONS, namesSolution, partAt } from './parts';

/** The line at which the puzzle's next part starts, if it has one. */
export function nextPartAt(
  lines: LineWindow,
  from: number,
  draft: Draft,
  { governing }: Context,
): number | undefined {
  const lacksRegions =
    !governing?.regions && !draft.sections?.some(({ name }) => name === 'regions');
  let isSameObject = true;
  let key: string | undefined;
  for (let at = from; at < from + MAX_CAPTIONS && lines.at(at) !== END; at++) {
    const line = lines.at(at);
    const part = partAt(lines, at);
    const hereIf = (continues: boolean): number | undefined => (continues ? at : undefined);
    if (isRules(part)) return hereIf(!governing?.[part]);
    if (part) return hereIf(part === 'colours' || !draft[part]);
    if (line.kind === 'move') return hereIf(draft.givens?.size === CLASSIC_SIZE);
    if (line.kind === 'code') {
      isSameObject &&= !line.text.includes('}');
      key = line.name ?? key;
    } else if (lacksRegions && !line.isValue && bareMapAt(lines, at)) {
      return at;
    } else if (line.kind === 'run' || line.kind === 'cells' || line.kind === 'scanned') {
      if (!line.isValue || !isSameObject) return undefined;
      if (completes(draft, line, key)) return at;
      // Another string of digits in the object, such as an id, does not end it.
      if (line.kind === 'run' || lines.at(at - 1).name === undefined) return undefined;
    }
  }
  return undefined;
}

/** A key tells a solution from its puzzle. Without one, a full grid on the puzzle's line is one. */
function completes({ givens, state, solution }: Draft, value: Line, key?: string): boolean {
  if (!(givens ?? solution)?.grid.foreign) return false;
  if (!givens)
    return (
      key !== undefined && !namesSolution(key) && value.symbols.length >= (solution?.size ?? 0)
    );
  if (state ?? solution) return false;
  if (namesSolution(key)) return true;
  const isFull = value.kind === 'run' && !value.symbols.some(({ text }) => isBlank(text));
  return isFull && hasBlanks(givens) && givens.grid.rows[0].line === value.body.line;
}

/** Where a section of notes ends that starts at a line: a header of its own, and prose. */
export function notesEnd(lines: LineWindow, from: number): number | undefined {
  const header = lines.at(from).text === '' && lines.at(from) !== END ? from + 1 : from;
  const line = lines.at(header);
  if (line.kind !== 'section' || line === END || partAt(lines, header)) return undefined;
  let end = header + 1;
  while (lines.at(end).kind === 'text' && !lines.at(end).core && end < from + MAX_CAPTIONS) end++;
  // Prose that touches a grid is that grid's title.
  const isApart = ['empty', 'section'].includes(lines.at(end).kind);
  return end > header + 1 && isApart ? end : undefined;
}
