/** What a conversion has to change besides the grids. */
import type { Puzzle } from '../../../text/puzzle';
import { boxesLine, hasUsualBoxes, sizeLine } from '../../../text/rules/write';
import { writeCells } from '../../../text/write/cells';
import type { Lines } from '../../../text/write/edits';
import { marksField, symbolsFor, type Layout } from '../../../text/write/layouts';
import { fromEdits, type Replacement } from './replacement';

/**
 * The same grids with their shape declared, for layouts that do not show it: boxes need bars, and
 * a line of 64 cells among lines of 81 looks cut short.
 */
export function withShapeDeclared(
  grids: readonly Replacement[],
  { position: { rules }, givensText }: Puzzle,
  isAlone: boolean,
): Replacement[][] {
  const { shape } = rules;
  if (shape.size === 9) return [];
  const section = ['[Rules]', hasUsualBoxes(rules) ? sizeLine(shape) : boxesLine(shape)];
  const [first, last] = [grids[0], grids[grids.length - 1]];
  if (isAlone && !givensText.section)
    return [grids.with(0, { ...first, lines: [...section, '[Puzzle]', ...first.lines] })];
  return [grids.with(-1, { ...last, lines: [...last.lines, ...section] })];
}

/** A fallback that puts a grid's comments under its line. Above it, they might become its title. */
export function withCommentsUnder([first, ...others]: readonly Replacement[]): Replacement[][] {
  const { lines } = first;
  if (lines.length === 1) return [];
  return [[{ ...first, lines: [...lines.slice(-1), ...lines.slice(0, -1), ''] }, ...others]];
}

/** Where cells run together, 10 becomes A, and the marks must follow. */
export function respelledMarks(
  lines: Lines,
  { position, marksText }: Puzzle,
  layout: Layout,
): Replacement[] {
  const symbols = symbolsFor(layout, position);
  if (!marksText || symbols === position.symbols) return [];
  const fields = [...position.marks.entries()]
    .filter(([, marks]) => marks !== 0)
    .map(([cell, marks]) => [cell, marksField(marks, { ...position, symbols })] as const);
  return fields.length > 0 ? [fromEdits(lines, writeCells(marksText, new Map(fields)))] : [];
}
