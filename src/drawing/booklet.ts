/** Puzzles as one self-contained HTML page that prints as a booklet. */
import type { Digits } from '../model/digits';
import { geometryOf } from '../model/geometry';
import { type Position, startOf } from '../model/position';
import { isClassic } from '../model/rules';
import { range } from '../model/shape';
import { BOOKLET_STYLE } from './booklet-style';
import { drawGrid } from './grid';
import { escapeText } from './markup';
import { outlinesOf } from './outlines';
import { PRINT } from './palette';
import { describeRules } from './rule-words';

export interface PrintedPuzzle {
  /** It is drawn as it stands, entries and marks included. */
  readonly position: Position;
  readonly title?: string;
  readonly level?: string;
  /** If given, it is printed among the answers at the back. */
  readonly solution?: Digits;
}

export interface BookletOptions {
  /** By default, as many as leave room to write in the cells. */
  readonly perPage?: 1 | 2 | 4 | 6;
  /** Stands at the foot of every page. */
  readonly title?: string;
}

interface Numbered extends PrintedPuzzle {
  readonly number: number;
}

export function drawBooklet(
  puzzles: readonly PrintedPuzzle[],
  { perPage = roomyCount(puzzles), title = 'Sudoku' }: BookletOptions = {},
): string {
  const numbered = puzzles.map((puzzle, index) => ({ ...puzzle, number: index + 1 }));
  const answered = numbered.filter(({ solution }) => solution);
  const answersPerPage = answered.some(({ position }) => position.rules.shape.size > 12) ? 6 : 12;
  const pages = [
    ...inGroups(numbered, perPage).map((group) => drawPuzzles(group, perPage)),
    ...inGroups(answered, answersPerPage).map((group) => drawAnswers(group, answersPerPage)),
  ];
  const name = escapeText(title);
  const sheets = pages.map(
    (page, index) =>
      `<section>${page}<footer><span>${name}</span><span>${index + 1}</span></footer></section>`,
  );
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name}</title>
<style>${BOOKLET_STYLE}</style>
</head>
<body>
${sheets.join('\n')}
</body>
</html>
`;
}

function roomyCount(puzzles: readonly PrintedPuzzle[]): 1 | 2 | 4 {
  const geometries = puzzles.map(({ position }) => geometryOf(position.rules));
  if (puzzles.length === 1 || geometries.some(({ size }) => size > 12)) return 1;
  const needsRoom = geometries.some((each) => {
    const { labels, signs } = outlinesOf(each);
    return each.size > 9 || labels.length + signs.length > 0;
  });
  return needsRoom || puzzles.length === 2 ? 2 : 4;
}

/** Rules that the whole page shares stand once, at its head. */
function drawPuzzles(puzzles: readonly Numbered[], perPage: number): string {
  const rules = puzzles.map(({ position }) => escapeText(describeRules(position)));
  const isShared = new Set(rules).size === 1;
  const figures = puzzles.map((puzzle, index) =>
    drawFigure(puzzle, isShared || isClassic(puzzle.position.rules) ? '' : rules[index]),
  );
  const head = isShared ? `<p>${rules[0]}</p>` : '';
  return `<header>${head}</header><div class="grids of-${perPage}">${figures.join('')}</div>`;
}

function drawAnswers(puzzles: readonly Numbered[], perPage: number): string {
  const figures = puzzles.map(({ position, solution = position.grid, number }) => {
    const start = startOf(position.givens, position.rules, position.symbols);
    return drawFigure({ position: { ...start, grid: solution }, number }, '');
  });
  const grids = `<div class="grids answers of-${perPage}">${figures.join('')}</div>`;
  return `<header><h2>Answers</h2></header>${grids}`;
}

function drawFigure({ position, number, title = '', level = '' }: Numbered, rules: string): string {
  const caption = `<b>${number}</b><span>${escapeText(title)}</span><i>${escapeText(level)}</i>`;
  const grid = drawGrid(position, { title: title || `Puzzle ${number}`, palette: PRINT });
  return `<figure><figcaption>${caption}</figcaption>${grid}<p>${rules}</p></figure>`;
}

function inGroups<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((at) => items.slice(at * size, (at + 1) * size));
}
