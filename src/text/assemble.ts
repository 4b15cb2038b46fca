import { countEmpty } from '../model/digits';
import { NO_MARKS } from '../model/houses';
import { startOf } from '../model/position';
import { findGrids } from './grids/find-grids';
import { unreadableGrid } from './grids/grid';
import { readRuns } from './grids/one-line';
import { isGap, sectionName, spanOfLine, type Line } from './lines/line';
import { readGameElements } from './programs/open-sudoku';
import { readPencilMarks } from './programs/pencil-marks';
import { playMoves } from './programs/simple-sudoku';
import { lastLineOf, type Puzzle, type WrittenGrid } from './puzzle';
import { titleAmong, titleBeside } from './titles';

/** The grids that make one puzzle. */
interface Parts {
  givens: WrittenGrid;
  state?: WrittenGrid;
  marks?: WrittenGrid;
  title?: string;
  /** The extent of its sections, if it is a game. */
  sections?: { readonly first: number; readonly last: number };
}

interface Section {
  readonly header: Line;
  readonly lines: Line[];
}

export const GAME_SECTIONS = ['puzzle', 'state', 'pencilmarks', 'colours', 'colors'];

/** The puzzles in one block of lines. */
export function assemblePuzzles(lines: readonly Line[]): Puzzle[] {
  const isGame = lines.some((line) => GAME_SECTIONS.includes(sectionName(line) ?? ''));
  return (isGame ? readGame(lines) : readPlain(lines)).map(toPuzzle);
}

function readPlain(lines: readonly Line[]): Parts[] {
  const found: Parts[] = [];
  let captions = 0;
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const together = belongsWith(lines[start]);
    while (end < lines.length && together(lines[end])) end++;
    const stretch = lines.slice(start, end);
    const previous = found.at(-1);
    if (stretch[0].kind === 'move' && previous) {
      previous.state = playMoves(
        previous.state ?? previous.givens,
        stretch.filter(({ kind }) => kind === 'move'),
      );
    }
    for (const parts of readStretch(stretch)) {
      const [{ line: firstRow }] = parts.givens.rows;
      const from = captions;
      while (captions < end && lines[captions].line <= lastLineOf(parts.givens)) captions++;
      parts.title ??= titleAmong(lines.slice(from, captions).filter(({ line }) => line < firstRow));
      found.push(parts);
    }
  }
  const last = found.at(-1);
  if (last?.givens.dialect === 'line')
    last.title ??= titleAmong(lines.slice(captions, captions + 1));
  return found;
}

function belongsWith(first: Line): (line: Line) => boolean {
  if (first.kind === 'move') return (line) => line.kind === 'move' || isGap(line);
  if (first.kind === 'row' || isGap(first)) return (line) => line.kind === 'row' || isGap(line);
  return () => false;
}

function readStretch(stretch: readonly Line[]): Parts[] {
  const [first] = stretch;
  if (first.kind === 'run') return pairRuns(first);
  if (first.kind === 'game-element') return readGameElements(first).map((givens) => ({ givens }));
  if (first.kind === 'oversized') {
    return [
      {
        givens: unreadableGrid({
          code: 'too-large',
          message: 'This line is longer than 1 MB.',
          span: spanOfLine(first),
        }),
      },
    ];
  }
  return first.kind === 'row' || isGap(first)
    ? findGrids(stretch).map((givens) => ({ givens }))
    : [];
}

/** A second run is the first one's state. In a list of many, only a full grid after a puzzle is. */
function pairRuns(line: Line): Parts[] {
  const grids = readRuns(line);
  const isList = grids.length > 2 || (grids.length > 1 && grids[0].foreign);
  const parts: Parts[] = [];
  for (const grid of grids) {
    const open = parts.at(-1);
    const answers =
      open &&
      !open.state &&
      (!isList || (countEmpty(grid.digits) === 0 && countEmpty(open.givens.digits) > 0));
    if (answers) open.state = grid;
    else parts.push({ givens: grid });
  }
  if (parts.length === 1) parts[0].title = titleBeside(line, grids);
  return parts;
}

function readGame(lines: readonly Line[]): Parts[] {
  const preamble: Line[] = [];
  const sections: Section[] = [];
  for (const line of lines) {
    if (line.kind === 'section') sections.push({ header: line, lines: [] });
    else (sections.at(-1)?.lines ?? preamble).push(line);
  }
  const found = readPlain(preamble);
  let game = found.at(-1);
  for (const section of sections) {
    const name = sectionName(section.header);
    if (name === 'puzzle' || name === 'state') {
      const [first, ...others] = readSection(section);
      if (name === 'state' && game && !game.state) game.state = first.state ?? first.givens;
      else found.push((game = { ...first, title: titleAmong(preamble) ?? first.title }));
      found.push(...others);
    } else if (name === 'pencilmarks' && game)
      game.marks = readPencilMarks(section.lines) ?? game.marks;
    if (game) game.sections = extended(game, section, found.at(-1) === game);
  }
  return found;
}

/** A game runs to the last line of text in its last section, unless another puzzle stands there. */
function extended(
  game: Parts,
  { header, lines }: Section,
  ownsSection: boolean,
): Parts['sections'] {
  const content = lines.findLast((line) => line.kind !== 'empty' && line.kind !== 'comment');
  const last = Math.max(
    header.line,
    lastLineOf(game.state ?? game.givens),
    ownsSection ? (content?.line ?? 0) : 0,
  );
  return { first: game.sections?.first ?? Math.min(header.line, game.givens.rows[0].line), last };
}

function readSection({ header, lines }: Section): Parts[] {
  const parts = readPlain(lines);
  const message = `The ${header.body.trim()} section has no rows; a grid has 9.`;
  return parts.length > 0
    ? parts
    : [{ givens: unreadableGrid({ code: 'row-count', message, span: spanOfLine(header) }) }];
}

function toPuzzle({ givens, state, marks, title, sections }: Parts): Puzzle {
  const { entries } = givens;
  const hasEntries = entries !== undefined && entries.length > 0;
  const givensText = hasEntries
    ? {
        ...givens,
        digits: givens.digits.map((digit, cell) => (entries.includes(cell) ? 0 : digit)),
      }
    : givens;
  const played = state ?? givens;
  const line = givens.rows[0].line;
  return {
    form:
      givens.foreign || played.foreign ? 'foreign' : sections ? 'game' : state ? 'pair' : 'plain',
    line,
    firstLine: sections?.first ?? line,
    lastLine: sections?.last ?? lastLineOf(played),
    extent: { first: sections?.first ?? line, last: sections?.last ?? lastLineOf(played) },
    notices: [],
    title,
    problems:
      state || marks
        ? [givens, state, marks].flatMap((grid) => grid?.problems ?? [])
        : givens.problems,
    position: {
      ...startOf(givensText.digits),
      grid: played.digits,
      marks: marks?.marks ?? played.marks ?? NO_MARKS,
    },
    givensText,
    stateText: state ?? (hasEntries ? givens : undefined),
    marksText: marks,
  };
}
