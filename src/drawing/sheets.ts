/** Which puzzles share a page of a booklet, and how large their grids are. In millimetres. */
import { geometryOf } from '../model/geometry';
import type { Position } from '../model/position';
import { isClassic } from '../model/rules';
import { range } from '../model/shape';
import { outlinesOf } from './outlines';
import { inMillimetres, type Page, PageError, roomOn } from './page';
import { CELL } from './plane';
import { ruleParagraphs } from './rule-words';
import { heightOf, lineHeight, linesOf } from './type-size';

export interface Entry {
  readonly number: number;
  readonly position: Position;
  readonly title?: string;
  readonly level?: string;
  readonly startsPage?: boolean;
}

export interface Sheet {
  readonly heading?: string;
  /** The paragraphs at the head of the page. */
  readonly rules: readonly string[];
  readonly grids?: Grids;
}

export interface Grids {
  /** Each with the rules that stand under it. */
  readonly entries: readonly (Entry & { readonly rules: readonly string[] })[];
  readonly columns: number;
  readonly rows: number;
  readonly side: number;
  /** Of the captions. */
  readonly points: number;
}

type GridSheet = Sheet & { readonly grids: Grids };

/** Between the parts of a page, and between its grids. */
export const GAP = 4;
export const POINTS = { heading: 13, head: 9.5, under: 8.5, foot: 8 } as const;
/** What the page's number takes of the foot's width. */
const NUMBER_WIDTH = 14;

/** A cell's least side: to be read at all, to show an answer, to write in, and beside small clues. */
const CELLS = { legible: 2.5, answer: 3.5, plain: 7.5, clued: 10 } as const;

/** @param perPage By default, as many as leave room to write in the cells. */
export function puzzleSheets(entries: readonly Entry[], page: Page, perPage?: number): Sheet[] {
  const usual = entries.length > 2 ? [4, 2, 1] : [2, 1].slice(-entries.length);
  const isRoomy = ({ grids: { entries: some, side } }: GridSheet): boolean =>
    some.every(({ position }) => cellOf(position, side) >= cellToWriteIn(position));
  const arrange = (some: readonly Entry[], count: number): GridSheet =>
    withRules(some, count, page);
  return paginate(entries, perPage ? [perPage] : usual, arrange, isRoomy).flatMap((sheet) => {
    const { entries: some, columns, rows } = sheet.grids;
    const isWordy = heightOf(sheet.rules, POINTS.head, roomOn(page).width) > bodyHeight(page) / 3;
    if (columns * rows > 1 || isRoomy(sheet) || !isWordy) return legible(sheet, page);
    const alone = withGrids({ rules: ['The rules are on the next page.'] }, some, 1, page);
    return [legible(alone, page), ...ruleSheets(some[0], page)];
  });
}

export function answerSheets(entries: readonly Entry[], page: Page): Sheet[] {
  const arrange = (some: readonly Entry[], count: number): GridSheet => {
    const bare = some.map((entry) => ({ ...entry, rules: [] }));
    return withGrids({ heading: 'Answers', rules: [] }, bare, count, page);
  };
  const isRoomy = ({ grids: { entries: some, side } }: GridSheet): boolean =>
    some.every(({ position }) => cellOf(position, side) >= CELLS.answer);
  return paginate(entries, [12, 6, 4, 2, 1], arrange, isRoomy).map((sheet) => legible(sheet, page));
}

/** Gives each page the first of the counts that leaves it roomy, or else the last. */
function paginate(
  entries: readonly Entry[],
  counts: readonly number[],
  arrange: (some: readonly Entry[], count: number) => GridSheet,
  isRoomy: (sheet: GridSheet) => boolean,
): GridSheet[] {
  const sheets: GridSheet[] = [];
  for (let at = 0; at < entries.length; at += sheets[sheets.length - 1].grids.entries.length) {
    const tried = counts.map((count) => {
      const some = entries.slice(at, at + count);
      const end = some.findIndex(({ startsPage }, index) => startsPage && index > 0);
      return arrange(end < 0 ? some : some.slice(0, end), count);
    });
    sheets.push(tried.find(isRoomy) ?? tried[tried.length - 1]);
  }
  return sheets;
}

/** Rules that the whole page shares stand once, at its head. */
function withRules(entries: readonly Entry[], count: number, page: Page): GridSheet {
  const rules = entries.map(({ position }) => ruleParagraphs(position));
  const isShared = new Set(rules.map(String)).size === 1;
  const ruled = entries.map((entry, at) => {
    return { ...entry, rules: isShared || isClassic(entry.position.rules) ? [] : rules[at] };
  });
  return withGrids({ rules: isShared ? rules[0] : [] }, ruled, count, page);
}

/** Takes the number of columns that makes the grids largest. */
function withGrids(head: Sheet, entries: Grids['entries'], count: number, page: Page): GridSheet {
  const { width } = roomOn(page);
  const height = bodyHeight(page, head.heading) - heightOf(head.rules, POINTS.head, width);
  const arrangements = range(count)
    .map((at) => at + 1)
    .filter((columns) => count % columns === 0)
    .map((columns) => {
      const rows = count / columns;
      const slotWidth = (width - (columns - 1) * 2 * GAP) / columns;
      const slotHeight = (height - (rows - 1) * GAP) / rows;
      const points = Math.round(Math.min(Math.max(Math.min(slotWidth, slotHeight) / 9, 7), 13));
      const sides = entries.map(({ title = '', level = '', number, rules }) => {
        const left = slotHeight - heightOf(rules, POINTS.under, slotWidth) - GAP / 2;
        // The caption is as wide as the grid, which would be this wide under one line.
        const widest = Math.min(slotWidth, left - lineHeight(points));
        const titleWidth = widest - (String(number).length + level.length + 2) * 0.25 * points;
        const caption = Math.max(heightOf([title], points, titleWidth), lineHeight(1.3 * points));
        return Math.min(slotWidth, left - caption);
      });
      return { entries, columns, rows, points, side: Math.min(...sides) };
    });
  return {
    ...head,
    grids: arrangements.reduce((best, one) => (one.side > best.side ? one : best)),
  };
}

/** Rules that would crowd out their grid get pages of their own. */
function ruleSheets({ number, position }: Entry, page: Page): Sheet[] {
  const heading = `Rules of puzzle ${number}`;
  const perSheet = Math.floor(bodyHeight(page, heading) / lineHeight(POINTS.head));
  const sheets: { heading: string; rules: string[] }[] = [];
  let free = 0;
  for (const paragraph of ruleParagraphs(position)) {
    // No grid can give way here, so there must be room for the widest of fonts.
    const lines = linesOf(paragraph, POINTS.head, 0.85 * roomOn(page).width);
    // A rule is split only if it is longer than a page.
    for (let at = 0; at < lines.length; at += perSheet) {
      const part = lines.slice(at, at + perSheet);
      if (part.length > free) {
        sheets.push({ heading, rules: [] });
        free = perSheet;
      }
      sheets[sheets.length - 1].rules.push(part.join(''));
      free -= part.length;
    }
  }
  return sheets;
}

function bodyHeight(page: Page, heading?: string): number {
  const { width, height } = roomOn(page);
  const foot = heightOf([page.title || '1'], POINTS.foot, width - NUMBER_WIDTH) + GAP / 2;
  if (foot > height / 3) throw new PageError('The title is too long for the foot of this page.');
  return height - foot - 2 * GAP - (heading ? lineHeight(POINTS.heading) : 0);
}

function legible(sheet: GridSheet, page: Page): Sheet {
  const { entries, columns, rows, side } = sheet.grids;
  const small = entries.find(({ position }) => cellOf(position, side) < CELLS.legible);
  if (!small) return sheet;
  const count = columns * rows;
  throw new PageError(
    `Puzzle ${small.number} does not fit a page of ${inMillimetres(page.width, page.height)}: ` +
      `its cells would be under ${inMillimetres(CELLS.legible)}. ` +
      (count > 1
        ? `Print fewer than ${count} to a page.`
        : 'Use a larger page or a smaller margin.'),
  );
}

/** Clues outside the grid take their share of the side. */
function cellOf({ rules }: Position, side: number): number {
  const geometry = geometryOf(rules);
  const { before, after } = outlinesOf(geometry).margin;
  return side / (geometry.size + (before + after) / CELL);
}

function cellToWriteIn({ rules }: Position): number {
  const { labels, signs } = outlinesOf(geometryOf(rules));
  return labels.length + signs.length > 0 ? CELLS.clued : CELLS.plain;
}
