/** The JSON of f-puzzles as a position. */
import { setOf } from '../../../model/bits';
import { CELL_COLOURS, withColours } from '../../../model/colours';
import { type Digits, STANDARD_SYMBOLS } from '../../../model/digits';
import type { Position } from '../../../model/position';
import type { Rules } from '../../../model/rules';
import { cage } from '../../../model/rules/cage';
import { MAX_SIZE, MIN_SIZE, nameOfCell } from '../../../model/shape';
import { countOf } from '../../../model/words';
import type { Doubt, Span } from '../../problem';
import { readRuleLines } from '../../rules/read';
import { isSupported, square } from '../../rules/shape';
import { doubtAboutWords, undeclaredRule } from '../../rules/undeclared';
import { ruleLines } from '../../rules/write';
import { type EncodedPuzzle, undecodable } from '../encoded';
import { boxesOf } from './boxes';
import { constraintsOf, OWN_FIELD } from './constraints';
import { isObject, isUsed, itemsOf, type Json, type JsonObject, textOf } from './json';
import { withMetadata } from './metadata';
import { authorsWords, rulesetOf } from './ruleset';

const MAX_TITLE = 120;
/** No puzzle has more kinds of constraint, and each one is a warning on the same link. */
const MAX_UNKNOWN = 20;

export function readLinkPuzzle(json: JsonObject, span: Span): EncodedPuzzle {
  const board = withMetadata(json);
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
  const { cages = [], ...houses } = boxes;
  const constraints = constraintsOf(board, cells, houses.shape);
  const extras = cages.map((cells) => ({ kind: cage.name, cells }));
  const lines = [...ruleLines({ ...houses, extras }), ...constraints.lines];
  const read = readRuleLines(lines.join('\n'), houses.shape, houses.regions);
  const unknown = [...(read.rules.unknown ?? []), ...constraints.unknown].slice(0, MAX_UNKNOWN);
  const known = { ...read.rules, ...houses, ...(unknown.length > 0 && { unknown }) };
  const words = [...authorsWords(board.ruleset, known), ...constraints.words];
  const errors = read.problems.filter(({ code }) => code === 'bad-rule');
  // The words may give a clue another meaning, such as a product, so one that cannot hold joins them.
  const impossible = words.length > 0 ? errors.map((error) => lines[error.span.line]) : [];
  const rules = words.length > 0 ? { ...known, words: [...words, ...impossible] } : known;
  const title = textOf(board.title).slice(0, MAX_TITLE) || undefined;
  const { position, solution } = gridsOf(board, cells, rules);
  const notices = noticesOf(rules, title, span).map((doubt) =>
    impossible.length > 0 ? { ...doubt, settledBy: undefined } : doubt,
  );
  if (solution && solution.length !== cells.length) {
    const message = `The solution in this link has ${countOf(solution.length, 'cell')}, so it was not checked.`;
    notices.push({ code: 'unclaimed-line', message, span });
  }
  return {
    span,
    position,
    solution: solution?.length === cells.length ? solution : undefined,
    title,
    author: textOf(board.author) || undefined,
    problems: words.length > 0 ? [] : errors.map((error) => ({ ...error, span })),
    notices,
  };
}

function digitsAt({ value, centerPencilMarks }: JsonObject): Json[] {
  return [...(value ? [value] : []), ...itemsOf(centerPencilMarks)];
}

function isDigit(value: Json, size: number): boolean {
  return /^[1-9]\d?$/.test(textOf(value)) && Number(value) <= size;
}

function gridsOf(
  board: JsonObject,
  cells: readonly JsonObject[],
  rules: Rules,
): { position: Position; solution?: Digits } {
  const values = cells.map(({ value }) => Number(value || 0));
  const givens = values.map((digit, cell) => (cells[cell].given ? digit : 0));
  // To SudokuPad, a value in every cell is the solution. Our first links kept a full game so.
  const isOurs = textOf(board.ruleset).startsWith(rulesetOf(rules)[0]);
  const isSolution = !values.includes(0) && givens.includes(0) && !isOurs;
  const own = board[OWN_FIELD];
  const entries = digitsIn(isObject(own) && own.grid, rules);
  const marks = cells.map(({ centerPencilMarks }) =>
    itemsOf(centerPencilMarks).reduce<number>((set, digit) => set | setOf(Number(digit)), 0),
  );
  const grid = entries?.length === cells.length ? entries : isSolution ? givens : values;
  const stated = digitsIn(board.solution, rules) ?? (isSolution ? values : undefined);
  // Other programs' colours have no number among ours.
  const colours = cells.map(
    ({ highlight }) => CELL_COLOURS.findIndex(({ hex }) => hex === highlight) + 1,
  );
  return {
    position: withColours({ rules, symbols: STANDARD_SYMBOLS, givens, grid, marks }, colours),
    // A solution may leave cells open.
    solution: stated?.map((digit, cell) => digit || (givens.at(cell) ?? 0)),
  };
}

/** A list of numbers, or a string with a character for each cell. */
function digitsIn(value: Json, { shape }: Rules): number[] | undefined {
  if (!isUsed(value)) return undefined;
  const texts =
    typeof value === 'string' ? [...value.replace(/[\s,]/g, '')] : itemsOf(value).flat();
  return texts
    .map((text) => (typeof value === 'string' ? parseInt(textOf(text), 36) : Number(textOf(text))))
    .map((digit) => (Number.isInteger(digit) && digit >= 1 && digit <= shape.size ? digit : 0));
}

function noticesOf(rules: Rules, title: string | undefined, span: Span): Doubt[] {
  if (rules.unknown) {
    return rules.unknown.map((name) => ({
      code: 'unknown-rule',
      message: `This link has the constraint "${name}", which is not a known rule and was not checked.`,
      span,
    }));
  }
  const named = undeclaredRule([{ line: 0, start: 0, text: title ?? '' }], rules);
  const doubts = [...named.map((doubt) => ({ ...doubt, span })), ...doubtAboutWords(rules, span)];
  return doubts.slice(0, 1);
}
