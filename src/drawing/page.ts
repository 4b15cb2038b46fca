/** The paper that a booklet is printed on. */

/** As a user writes them. */
export interface PageOptions {
  /** A paper's name, or a size such as `6x9in`. */
  readonly page?: string;
  readonly margin?: string;
  readonly gutter?: string;
  readonly title?: string;
}

/** Lengths are in millimetres. */
export interface Page {
  readonly width: number;
  readonly height: number;
  /** False if the paper is left to the printer. The size is then what both A4 and Letter hold. */
  readonly isExact: boolean;
  readonly margin: number;
  /** Added to the margin on the side of the binding. */
  readonly gutter: number;
  /** Stands at the foot of every page. */
  readonly title: string;
}

/** The options describe no page, or what is to be printed does not fit on it. */
export class PageError extends Error {}

export const PAGE_DEFAULTS = { margin: '15mm', gutter: '0', title: 'Sudoku' } as const;

const PAPERS = new Map([
  ['a4', '210x297mm'],
  ['a5', '148x210mm'],
  ['letter', '8.5x11in'],
]);
const A4_AND_LETTER = '210x279mm';
const MILLIMETRES: Record<string, number> = { mm: 1, cm: 10, in: 25.4 };
const NUMBER = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const LENGTH = new RegExp(`^${NUMBER} ?(mm|cm|in)$`);
const SIZE = new RegExp(`^${NUMBER} ?[x×] ?${NUMBER} ?(mm|cm|in)$`);
/** A PDF's page can be no larger. */
const LONGEST_SIDE = 5000;
const LEAST_ROOM = 50;

export function pageOf(options: PageOptions = {}): Page {
  const [width, height] = sizeOf(options.page ?? A4_AND_LETTER);
  const page = {
    width,
    height,
    isExact: options.page !== undefined,
    margin: lengthOf('margin', options.margin ?? PAGE_DEFAULTS.margin),
    gutter: lengthOf('gutter', options.gutter ?? PAGE_DEFAULTS.gutter),
    title: options.title ?? PAGE_DEFAULTS.title,
  };
  const room = roomOn(page);
  if (Math.min(room.width, room.height) >= LEAST_ROOM) return page;
  const gutter = page.gutter > 0 ? ` and a gutter of ${inMillimetres(page.gutter)}` : '';
  throw new PageError(
    `A page of ${inMillimetres(width, height)} with a margin of ${inMillimetres(page.margin)}${gutter} ` +
      `leaves less than ${inMillimetres(LEAST_ROOM, LEAST_ROOM)} to print on.`,
  );
}

/** Why the options describe no page, if they do not. */
export function pageFault(options: PageOptions): string | undefined {
  try {
    return void pageOf(options);
  } catch (error) {
    if (error instanceof PageError) return error.message;
    throw error;
  }
}

/** What lies inside the margins. */
export function roomOn({ width, height, margin, gutter }: Page): Pick<Page, 'width' | 'height'> {
  return { width: width - 2 * margin - gutter, height: height - 2 * margin };
}

/** As in `15mm`, or `152.4x228.6mm`. */
export function inMillimetres(...lengths: number[]): string {
  return `${lengths.map((length) => Math.round(length * 100) / 100).join('x')}mm`;
}

function sizeOf(text: string): number[] {
  const name = text.trim().toLowerCase();
  const found = SIZE.exec(PAPERS.get(name) ?? name);
  if (!found)
    throw new PageError('The page must be a4, a5, letter, or a size such as 6x9in or 148x210mm.');
  const sides = [found[1], found[2]].map((side) => Number(side) * MILLIMETRES[found[3]]);
  if (Math.max(...sides) <= LONGEST_SIDE) return sides;
  throw new PageError(`A side of the page can be at most ${inMillimetres(LONGEST_SIDE)}.`);
}

function lengthOf(name: string, text: string): number {
  const length = text.trim().toLowerCase();
  const found = LENGTH.exec(length === '0' ? '0mm' : length);
  if (found) return Number(found[1]) * MILLIMETRES[found[2]];
  throw new PageError(`The ${name} must be a length such as 12mm, 1.5cm or 0.5in.`);
}
