/** The JSON of f-puzzles as a position. */
import { setOf } from '../../../model/bits';
import { STANDARD_SYMBOLS } from '../../../model/digits';
import type { Position } from '../../../model/position';
import type { Rules } from '../../../model/rules';
import { MAX_SIZE, MIN_SIZE, nameOfCell } from '../../../model/shape';
import type { Problem, Span } from '../../problem';
import { isSupported, square } from '../../rules/shape';
import { undeclaredRule } from '../../rules/undeclared';
import { quoted } from '../../rules/words';
import { checkedRules, undecodable, type EncodedPuzzle } from '../encoded';
import { boxesOf } from './boxes';
import { constraintsOf } from './constraints';
import { isObject, itemsOf, textOf, type Json, type JsonObject } from './json';
import { furtherWords } from './ruleset';

const MAX_TITLE = 120;
/** No puzzle has more kinds of constraint, and each one is a warning on the same link. */
const MAX_UNKNOWN = 20;

export function readLinkPuzzle(board: JsonObject, span: Span): EncodedPuzzle {
  const rows = itemsOf(board.grid).map(itemsOf);
  const size = rows.length;
  const cells = rows.flat().filter(isObject);
  const isSquare = rows.every((row) => row.length === size) && cells.length === size * size;
  if (!isSquare || !isSupported(size) || (board.size ?? size) !== size) {
    const message = `This link holds no square grid from ${square(MIN_SIZE)} to ${square(MAX_SIZE)}.`;
    return undecodable('unsupported', message, span);
  }
  const boxes = boxesOf(cells, size);
  if (!boxes)
    return undecodable(
      'bad-rule',
      `The regions in this link do not have ${size} cells each.`,
      span,
    );
  const bad = cells.findIndex((cell) => !digitsAt(cell).every((digit) => isDigit(digit, size)));
  if (bad >= 0) {
    const message = `${nameOfCell(boxes.shape, bad)} in this link holds something other than 1 to ${size}.`;
    return undecodable('bad-cell', message, span);
  }
  const constraints = constraintsOf(board, cells, boxes.shape);
  const unknown = constraints.unknown.slice(0, MAX_UNKNOWN);
  const { rules: declared, problems } = checkedRules(constraints.lines, boxes.shape, span);
  const rules = { ...declared, ...boxes, ...(unknown.length > 0 && { unknown }) };
  const title = textOf(board.title).slice(0, MAX_TITLE) || undefined;
  const notices = noticesOf(rules, title, textOf(board.ruleset), span);
  return { span, position: positionOf(cells, rules), title, problems, notices };
}

function digitsAt({ value, centerPencilMarks }: JsonObject): Json[] {
  return [...(value ? [value] : []), ...itemsOf(centerPencilMarks)];
}

function isDigit(value: Json, size: number): boolean {
  return /^[1-9]\d?$/.test(textOf(value)) && Number(value) <= size;
}

function positionOf(cells: readonly JsonObject[], rules: Rules): Position {
  const grid = cells.map(({ value }) => Number(value || 0));
  return {
    rules,
    symbols: STANDARD_SYMBOLS,
    givens: grid.map((digit, cell) => (cells[cell].given ? digit : 0)),
    grid,
    marks: cells.map(({ centerPencilMarks }) =>
      itemsOf(centerPencilMarks).reduce<number>((set, digit) => set | setOf(Number(digit)), 0),
    ),
  };
}

function noticesOf(
  rules: Rules,
  title: string | undefined,
  ruleset: string,
  span: Span,
): Problem[] {
  if (rules.unknown) {
    return rules.unknown.map((name) => ({
      code: 'unknown-rule',
      message: `This link has the constraint "${name}", which is not a known rule and was not checked.`,
      span,
    }));
  }
  const words = furtherWords(ruleset, rules);
  if (words !== '') {
    const message = `The link's constraints were checked, but not its rules in words: ${quoted(words)}.`;
    return [{ code: 'undeclared-rule', message, span }];
  }
  const named = undeclaredRule([{ line: 0, start: 0, text: title ?? '' }], rules);
  return named ? [{ ...named, span }] : [];
}
