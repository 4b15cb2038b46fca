/**
 * Text that looks like rows but is in a form that we do not read. Each kind gets one clear message.
 */
import { MAX_SIZE, MIN_SIZE, range } from '../../model/shape';
import { isLargeDigit } from '../grids/alphabet';
import { unreadableCut } from '../grids/cut';
import { isGap, Line } from '../lines/line';
import { spanOf } from '../lines/source';
import type { Doubt, Problem, Span } from '../problem';
import { unclaimed } from '../puzzles/doubt';
import type { LinePlace, Segment } from './segment';

/** No list of cages is longer. */
const MAX_LINES = 700;
const MIN_CAGES = 3;
/** The cells in each band of three rows: two grids, three, the middle one alone, and so on. */
const SAMURAI_BANDS = [18, 18, 21, 9, 21, 18, 18];
const SAMURAI_WIDTH = 21;
const SUMS = /^(?:[\s,;]*\w{1,2}\s*[=:]\s*(?:\d+|\?))+[\s,;]*$/;

/** A program's own way to list cages, such as `15 0,0 0,1`, where a damaged grid was suspected. */
export function listOfCagesAt({ lines, at }: LinePlace): Segment | undefined {
  if (!range(MIN_CAGES).some((next) => isLikeCage(lines.at(at + next)))) return undefined;
  let end = at;
  while (end < at + MAX_LINES && hasOnlyNumbers(lines.at(end))) end++;
  const rows = lines.slice(at, end);
  const cages = rows.filter(isLikeCage).length;
  if (cages < MIN_CAGES || cages * 2 < rows.length) return undefined;
  const message =
    'This looks like a list of cages in a form that is not read. Write each as "cage 15 r1c1 r1c2" under [Rules].';
  const { body } = rows[0];
  const doubt: Doubt = {
    code: 'unsupported',
    message,
    span: spanOf(body),
    text: 'A list of cages',
  };
  return { first: at, end, cuts: [], doubt };
}

function hasOnlyNumbers({ kind, text }: Line): boolean {
  return ['cells', 'text', 'run'].includes(kind) && /\d/.test(text) && !/\p{L}{3}/u.test(text);
}

/**
 * Tells a cage such as `15 0,0 0,1` from a row. A row may have blanks, does not repeat a digit, and
 * has ten or more cells if any is above 9. A cage has no blanks, and has coordinates in pairs, or a
 * two-digit sum with coordinates that are few or repeat.
 */
function isLikeCage({ text }: Line): boolean {
  if (/(?<!\d)\.|\.(?!\d)|[_*?]|\d{3}|\d\.0\b|-1\b|,,| {2}/.test(text)) return false;
  const numbers = text.match(/\d+/g) ?? [];
  const filled = numbers.filter((number) => Number(number) > 0);
  const repeats = filled.length - new Set(filled).size;
  if (numbers.length < 3 || filled.length < 2) return false;
  const hasSum = [numbers[0], numbers[1], numbers.at(-1)].some((number) => Number(number) > 9);
  const isPaired = /\d\.\d|\(\d, ?\d\)|\d,\d +\d,\d/.test(text);
  const isMixed = new Set(numbers.map(({ length }) => length)).size > 1;
  return isPaired || (hasSum && isMixed && (numbers.length < 9 || repeats > 1));
}

/** The map and the sums of [Cages], without that header. */
export function unheadedCagesAt({ lines, at }: LinePlace): Segment | undefined {
  const first = lines.at(at);
  if (first.isValue || !/^[\w. ]{4,49}$/.test(first.text)) return undefined;
  const { symbols } = first.widths;
  for (let row = 1; row < symbols; row++)
    if (lines.at(at + row).widths.symbols !== symbols || symbols > MAX_SIZE) return undefined;
  const { text } = lines.at(at + symbols);
  if (symbols < MIN_SIZE || !SUMS.test(text)) return undefined;
  const [name] = /\w+/.exec(text) ?? [''];
  if (!lines.slice(at, at + symbols).some((row) => row.text.includes(name))) return undefined;
  let end = at + symbols;
  while (SUMS.test(lines.at(end).text)) end++;
  const message =
    'This looks like a map of cages, but it is not under [Cages], so it was not checked.';
  const correction = { title: 'Put it under [Cages]', text: `[Cages]\n${first.text.trim()}` };
  const doubt = unclaimed(first.body, message, { correction, text: 'A map of cages' });
  return { first: at, end, cuts: [], doubt };
}

/** Five 9x9s that overlap at their corners. The room between them may be filled with blanks. */
export function samuraiAt({ lines, at }: LinePlace): Segment | undefined {
  const width = lines.at(at).kind === 'cells' ? lines.at(at).symbols.length : 0;
  if (width !== SAMURAI_BANDS[0] && width !== SAMURAI_WIDTH) return undefined;
  const rows: Line[] = [];
  let end = at;
  for (; rows.length < SAMURAI_WIDTH; end++) {
    const line = lines.at(end);
    if (isGap(line) && end < at + SAMURAI_WIDTH * 2) continue;
    const cells = SAMURAI_BANDS[Math.floor(rows.length / 3)];
    if (line.symbols.length !== (width === SAMURAI_WIDTH ? width : cells)) return undefined;
    rows.push(line);
  }
  const digits = rows.flatMap(({ symbols }) =>
    symbols.filter(({ text }) => /[1-9a-l]/i.test(text)),
  );
  if (digits.length <= SAMURAI_WIDTH * 2 || digits.some(({ text }) => isLargeDigit(text)))
    return undefined;
  const spans = rows.map(({ body }) => spanOf(body));
  const message = 'This looks like a samurai: five grids that overlap. It is not supported.';
  const cut = unreadableCut({ code: 'unsupported', message, span: spans[0] }, spans);
  return { first: at, end, cuts: [cut] };
}

const NO_SOLUTION =
  /\b(?:no (?:valid |possible )?solutions?|0 solutions|un(?:solv|satisfi)able|unsat|not solvable|insoluble|infeasible|impossible|(?:can ?not|can't) be solved)\b/i;
/** As in `3 unsolvable` or `unsolvable: 0`, in a summary. */
const TALLY =
  /(?<!(?:puzzle|grid|board|sudoku|#) ?\d*)\b[1-9]\d* (?:\w+ ){0,2}(?:un|no |imp)|(?:able|solutions?|possible)\s*[:=]\s*\d|^0 (?!solutions)/i;
const MAX_CLAIM = 200;

export function saysNoSolution(text: string): boolean {
  return text.length <= MAX_CLAIM && NO_SOLUTION.test(text) && !TALLY.test(text);
}

/**
 * A line in which a program says that a puzzle has no solution. It counts as that puzzle's answer.
 */
export function claimAt({ lines, at }: LinePlace): Segment | undefined {
  const { whole } = lines.at(at);
  if (!saysNoSolution(whole.text)) return undefined;
  return { first: at, end: at + 1, cuts: [unreadableCut(claimOf(spanOf(whole)))] };
}

export function claimOf(span: Span): Problem {
  return {
    code: 'no-solution',
    severity: 'error',
    message: 'It says that there is no solution.',
    span,
  };
}
