import { scanForeign } from '../formats';
import { isMove } from '../formats/simple-sudoku';
import { coreOf, isCandidateRow, looksLikeCells, looksLikeRule } from './cells';
import { commentAt, IN_WORDS, isComment } from './comments';
import { Line, type LineKind } from './line';
import { findRuns } from './runs';
import { slice, type SourceLine } from './source';
import { ANY_BAR, delimiterOf, isDate } from './tokens';

const SECTION = /^\[ *\p{L}[^[\],"]{1,60}\] *:?$/u;
/** What `head` and `sudoku format` print between two files. */
export const NEXT_FILE = /^(?:# )?==> .+ <==$/;
/** 81 digits and dots. One range, which takes in `/`, is matched twice as fast as two. */
const BARE_RUN = /^[.-9]{81}$/;
/** Most lines of most grids, which need no further test. */
const PLAIN_ROW = /^(?=.*[\d.])[\d. ,|]{1,25}$|^\[\d(?:, ?\d){8}\]$/;
/** A large grid's row whose blanks are spaces. Its letters would pass for words. */
const LETTERED_ROW = /^(?=.*\d)(?=.* {2})[1-9A-P ]{10,25}$/;
/** Most lines of [Rules], as in `cage 15 r1c3 r1c4`, which need no further test either. */
const PLAIN_CLUE = /^[a-z][a-z-]*(?: \d{1,3})?(?: r\d\d?c\d\d?){2,}$/;
/** At least nine digits and `#`s, with a digit before a `#` and hardly anything else. */
const HASHES_AS_BLANKS = /^(?=.*\d[\s,|]*#)[\s,|]*(?:[1-9#][\s,|]*){9,}$/;

/** Says what a line looks like by itself, without regard to its neighbours. */
export function classify(source: SourceLine): Line {
  const { text } = source;
  if (BARE_RUN.test(text) && !text.includes('/')) return new Line('run', source);
  if (text === '') return new Line('empty', source);
  if ((PLAIN_ROW.test(text) && !isDate(text)) || LETTERED_ROW.test(text))
    return new Line('cells', source);
  if (NEXT_FILE.test(text)) return Object.assign(new Line('section', source), { name: '==>' });
  if (IN_WORDS.test(text) || PLAIN_CLUE.test(text)) return new Line('text', source);
  const hasHashCells = text.includes('#') && HASHES_AS_BLANKS.test(text) && /#.*#/.test(text);
  const isWholeComment = !hasHashCells && isComment(text);
  if (isWholeComment) return new Line('comment', source);
  const cuts = scanForeign(source);
  if (cuts) return Object.assign(new Line('scanned', source), { cuts });
  const end = hasHashCells || isCandidateRow(text) ? text.length : commentAt(text);
  const line = new Line('text', source, end < text.length ? slice(source, 0, end) : source);
  return withRuns(line) ?? withKind(line);
}

/** A comment marker before the line's first puzzle is part of an id, as in `Book #2`. */
function withRuns({ whole, body }: Line): Line | undefined {
  if (isCandidateRow(body.text)) return undefined;
  const own = findRuns(body.text);
  const runsPastMarker = body !== whole && !/\s/.test(body.text.slice(-1)) && own.length > 0;
  const all = body !== whole && (runsPastMarker || own.length === 0) ? findRuns(whole.text) : [];
  const reach = all.at(-1)?.at(-1)?.end ?? 0;
  const isCommentedOut =
    own.length === 0 && all.length > 0 && looksLikeCells(new Line('text', body));
  if (
    reach <= body.text.length ||
    (isCommentedOut && /\s$/.test(body.text) && body.text.length > 9)
  )
    return own.length > 0 ? Object.assign(new Line('run', whole, body), { runs: own }) : undefined;
  const end = reach + commentAt(whole.text.slice(reach));
  return Object.assign(new Line('run', whole, slice(whole, 0, end)), { runs: all });
}

function withKind(line: Line): Line {
  const text = line.text.trim();
  if (SECTION.test(text) && !looksLikeCells(line)) {
    line.kind = 'section';
    line.name = text.replace(/[[\]\s:]/g, '').toLowerCase();
    return line;
  }
  if (isMove(text)) line.kind = 'move';
  else if (line.symbols.length === 0) line.kind = kindWithoutSymbols(line.text);
  else if (looksLikeRule(line)) line.kind = 'rule';
  else if (!isDate(text) && !(line.core = coreOf(line)) && looksLikeCells(line))
    line.kind = 'cells';
  return line;
}

function kindWithoutSymbols(text: string): LineKind {
  if (delimiterOf(text, 4) || ANY_BAR.test(text)) return 'hollow';
  if (text.trim() === '') return 'empty';
  return /^[\s[\](){},;]+$/.test(text) ? 'code' : 'rule';
}
