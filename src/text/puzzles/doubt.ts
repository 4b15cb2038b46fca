/** Tells prose from a line that looks like part of a puzzle, when no puzzle has claimed it. */

import { distance } from 'fastest-levenshtein';
import { MIN_SIZE } from '../../model/shape';
import { shortened } from '../../model/words';
import { couldBeCell } from '../grids/alphabet';
import { isCountingRow } from '../grids/labels';
import { commentText, IN_WORDS } from '../lines/comments';
import { Line } from '../lines/line';
import { isSquare } from '../lines/runs';
import { slice, spanOf, type SourceLine } from '../lines/source';
import { isDate, isDecimal, STATISTIC, wordsIn } from '../lines/tokens';
import type { Doubt } from '../problem';
import { looksLikeRules } from '../rules/statements';

const RULE_HEADERS = ['[Rules]', '[Regions]', '[Cages]'];
/** Without a bracket, these two words are only the labels that many programs print. */
const LABELS = ['[Puzzle]', '[Solution]'];
const HEADERS = [...RULE_HEADERS, ...LABELS, '[State]', '[PencilMarks]', '[Colours]'];
const MOST_EDITS = 2;
/** No header, and no rule without cells, is longer. */
const SHORT_LINE = 40;
/** As in `15 r1c1 r1c2`. */
const LIST_OF_CELLS = /^[\s\d,:=-]*(?:r\d+c\d+[\s,>-]*){2,}$/i;
/** With this share of a row's cells, a line may be a damaged row. */
const MOST_OF_A_ROW = 2 / 3;

export function doubtAbout(line: Line, size: number): Doubt | undefined {
  const { kind, isValue } = line;
  if (kind === 'empty' || kind === 'code') return undefined;
  if (kind === 'comment') return mistypedPuzzle(line);
  if (kind === 'scanned') return unreadLink(line);
  return (isValue ? undefined : (nearHeader(line) ?? strayRule(line))) ?? strayRow(line, size);
}

export function unclaimed(source: SourceLine, message: string, more?: Partial<Doubt>): Doubt {
  const text = shortened(source.text.trim());
  return { code: 'unclaimed-line', message, span: spanOf(source), text, ...more };
}

/**
 * Finds a one-line puzzle whose first cell was mistyped as a comment marker. A puzzle that was
 * commented out on purpose has all its cells after the marker; this one is a cell short.
 */
function mistypedPuzzle({ whole }: Line): Doubt | undefined {
  const [, marker, cells] = /^([#;%])([\d._*?xX-]{15,624})(?:\s|$)/.exec(whole.text) ?? [];
  if (!cells || !isSquare(cells.length + 1) || !/[1-9]/.test(cells)) return undefined;
  const message = `This comment is a whole puzzle but for its first cell. Is "${marker}" a typo?`;
  return unclaimed(whole, message, { text: undefined });
}

function unreadLink({ whole }: Line): Doubt {
  const message =
    'This link cannot be read, and may hold rules for the grid beside it. If it only says where the grid is from, make it a comment.';
  const correction = { title: 'Make it a comment', text: `# ${whole.text.trim()}` };
  return unclaimed(whole, message, { correction });
}

function nearHeader({ body }: Line): Doubt | undefined {
  const text = body.text.trim();
  const opening = RULE_HEADERS.find((header) =>
    text.toLowerCase().startsWith(header.toLowerCase()),
  );
  if (opening) {
    const rest = text.slice(opening.length).replace(/^[\s:]+/, '');
    const correction = {
      title: `Put ${opening} on a line of its own`,
      text: `${opening}\n${rest}`,
    };
    const message = `${opening} needs a line of its own, so this section was not read.`;
    return unclaimed(body, message, { correction });
  }
  if (text.length > SHORT_LINE) return undefined;
  const typed = text.replace(/[\s:]/g, '').toLowerCase();
  if (/^\[(?:puzzle|solution)#?\w?\d*\]$/.test(typed) && /\d|\s\S+\]/.test(text)) return undefined;
  const edits = HEADERS.map((header) => distance(typed, header.toLowerCase()));
  const least = Math.min(...edits);
  const header = HEADERS[edits.indexOf(least)];
  if (least > MOST_EDITS || (LABELS.includes(header) && !/[[\]]/.test(typed))) return undefined;
  const message = `This is not a header, so its section was not read. Did you mean ${header}?`;
  return unclaimed(body, message, { correction: { title: `Change to ${header}`, text: header } });
}

function strayRule({ body }: Line): Doubt | undefined {
  const { text } = body;
  if (LIST_OF_CELLS.test(text))
    return unclaimed(body, 'These cells belong to no rule, so they were not checked.');
  const mayBeRule = text.length <= SHORT_LINE || /\b[rc]\d/i.test(text);
  if (!IN_WORDS.test(text) && !(mayBeRule && looksLikeRules(body))) return undefined;
  const correction = { title: 'Put it under [Rules]', text: `[Rules]\n${text.trim()}` };
  const message = 'This looks like a rule, but it is not under [Rules], so it was not checked.';
  return unclaimed(body, message, { correction });
}

function strayRow(line: Line, size: number): Doubt | undefined {
  const { body, core, text } = line;
  // After a label, one word of digits is a count: `nodes: 123456789`.
  const cells = line.kind === 'cells' ? line : core && core.widths.words > 1 ? core : undefined;
  const isRow = cells ? hasRowOfCells(cells, size) : isRowOfMap(text, size);
  if (!isRow) return undefined;
  const correction = { title: 'Make it a comment', text: `# ${text.trim()}` };
  const message = 'This looks like a row, but it belongs to no grid, so it was not checked.';
  return unclaimed(body, message, { text: undefined, ...(!line.isValue && { correction }) });
}

function hasRowOfCells(line: Line, size: number): boolean {
  const { text, symbols } = line;
  const words = wordsIn(text).map((word) => word.text);
  if (isDate(text) || STATISTIC.test(text) || isCountingRow(line)) return false;
  if (words.some((word) => isDecimal(word) && (word.length !== size || word.includes('0'))))
    return false;
  if (line.widths.fields >= size && /[,;\t]{2}/.test(text)) return true;
  const isNumbers = words.every((word) => /^(?:0|[1-9]\d*)$/.test(word));
  const fits = symbols.filter((symbol) => couldBeCell(symbol.text, size)).length;
  // A single number, or numbers of uneven lengths, are statistics unless they are exactly one row.
  const isEven =
    words.length > 1 && new Set(words.slice(0, -1).map(({ length }) => length)).size === 1;
  if (isNumbers && size <= 9 && !isEven) return symbols.length === size && fits === size;
  return fits >= Math.max(MIN_SIZE, size * MOST_OF_A_ROW) || isRowOfMap(text, size);
}

/** As in `AABBBBCCC`. */
function isRowOfMap(text: string, size: number): boolean {
  const letters = text.replace(/[\s,|]/g, '');
  if (Math.abs(letters.length - size) > 1 || !/^(?:[a-y]{4,}|[A-Y]{4,})$/.test(letters))
    return false;
  return [...letters].every((letter) => parseInt(letter, 36) - 9 <= size);
}

/** In `cage 3 r1c1 r1c2 ; cage 7 r1c3 r1c4`, the semicolon was hardly meant to start a comment. */
export function rulesInComment({ whole, body }: Line): Doubt[] {
  const comment = slice(whole, body.text.length);
  const text = commentText(comment.text);
  if (text === '' || !looksLikeRules({ ...comment, text }, body)) return [];
  const correction = { title: 'Put it on a line of its own', text: `\n${text}` };
  const message = 'This comment looks like a rule, and was not checked.';
  return [unclaimed(comment, message, { correction, text })];
}
