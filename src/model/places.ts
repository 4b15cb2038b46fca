/** The ways in which a rule's line says where it is. Each reads, checks and writes its own words. */
import { cellAfter, neighboursOf, type Offset } from './neighbours';
import { nameOfCell, type Shape } from './shape';
import { listOf, quoted, shortened } from './words';

export interface Placed {
  /** In order. None for a rule of the whole grid. */
  readonly cells: readonly number[];
  /** How many of them stand before `=`. */
  readonly head?: number;
  /** Which way a diagonal runs. Its cells cannot say so if there is only one. */
  readonly step?: Offset;
}

/** What is wrong with the word at an index or, without one, with the line. */
export interface Misplaced {
  readonly message: string;
  readonly word?: number;
}

/** How a setter points at a place on the board. */
export interface Picking {
  /** What to pick, as an instruction. */
  readonly guide: string;
  /** How many cells, if that is fixed. */
  readonly count?: number;
  /** A cell may come a second time, as at the end of a loop. */
  readonly mayReturn?: boolean;
  /** The button that writes its `=`. */
  readonly divider?: { readonly label: string; readonly isNeeded?: boolean };
  /** Its words, where they are not the names of the picked cells. There are `count` of those. */
  fromPicked?(cells: readonly number[], shape: Shape): string[] | Misplaced;
}

export interface Place {
  readonly kind:
    'cells' | 'edge' | 'corner' | 'twins' | 'path' | 'headed path' | 'line' | 'side' | 'diagonal';
  /** Its words in some line, for completion and for messages. */
  readonly example: string;
  readonly picking: Picking;
  read(words: readonly string[], shape: Shape): Placed | Misplaced;
  readonly write: (placed: Placed, shape: Shape) => string[];
  /** What follows a clue's noun. By default its first cell, as in `at r1c1`. */
  describe?(placed: Placed, shape: Shape): string;
}

export const CELL_NAME = /^r(\d+)c(\d+)$/i;
/** Before a cell of a line, it says that a gap or a second visit is meant, and is no typo. */
export const JUMP = '~';

export function isMisplaced(result: number | object): result is Misplaced {
  return typeof result === 'object' && 'message' in result;
}

export function readCell(
  words: readonly string[],
  word: number,
  { size }: Shape,
): number | Misplaced {
  const text = words[word];
  const match = CELL_NAME.exec(text);
  if (!match)
    return { message: `${quoted(text)} is not a cell. Row 1, column 2 is written r1c2.`, word };
  const [row, column] = [Number(match[1]) - 1, Number(match[2]) - 1];
  if (Math.min(row, column) >= 0 && Math.max(row, column) < size) return row * size + column;
  return { message: `${shortened(text)} is outside the ${size}x${size} grid.`, word };
}

/** Any cells, in any order. */
export const CELLS: Place = {
  kind: 'cells',
  picking: { guide: 'Drag over its cells, or click each.' },
  example: 'r1c1 r1c2',
  read(words, shape) {
    const cells = new Set<number>();
    for (const [word, text] of words.entries()) {
      const cell = text === '=' ? undefined : readCell(words, word, shape);
      if (cell === undefined) continue;
      if (isMisplaced(cell)) return cell;
      if (cells.has(cell)) return { message: `${shortened(text)} is in this rule twice.`, word };
      cells.add(cell);
    }
    return { cells: [...cells] };
  },
  write: ({ cells }, shape) => cells.map((cell) => nameOfCell(shape, cell)),
};

/** Two cells that share a side. */
export const EDGE: Place = {
  kind: 'edge',
  picking: { guide: 'Pick two cells that share a side.', count: 2 },
  example: 'r1c1 r1c2',
  read(words, shape) {
    const placed = CELLS.read(words, shape);
    if (isMisplaced(placed)) return placed;
    const [a, b] = placed.cells;
    if (placed.cells.length !== 2) return { message: 'This rule needs exactly two cells.' };
    if (neighboursOf(a, shape.size).includes(b)) return placed;
    const message = `${nameOfCell(shape, b)} does not share a side with ${nameOfCell(shape, a)}.`;
    return { message, word: words.length - 1 };
  },
  write: CELLS.write,
  describe: (placed, shape) => `between ${listOf(CELLS.write(placed, shape))}`,
};

/** The four cells around a corner. The top left one is enough to name them. */
export const CORNER: Place = {
  kind: 'corner',
  picking: { guide: 'Pick the top left cell of its four.', count: 1 },
  example: 'r1c1',
  read(words, shape) {
    const placed = CELLS.read(words, shape);
    if (isMisplaced(placed)) return placed;
    const { size } = shape;
    const first = Math.min(...placed.cells);
    const cells = [first, first + 1, first + size, first + size + 1];
    if (cellAfter(first, [1, 1], size) === undefined)
      return {
        message: `No 2x2 square has ${nameOfCell(shape, first)} as its top left cell.`,
        word: 0,
      };
    const isWhole = placed.cells.length === 4 && cells.every((cell) => placed.cells.includes(cell));
    return placed.cells.length === 1 || isWhole
      ? { cells }
      : { message: 'Name only the top left cell of the 2x2 square.', word: 1 };
  },
  write: ({ cells }, shape) => [nameOfCell(shape, cells[0])],
};

/** Two lists of as many cells, with `=` between them. */
export const TWINS: Place = {
  kind: 'twins',
  picking: {
    guide: 'Pick some cells, press =, and pick their copies in the same order.',
    divider: { label: 'Go on to the copies', isNeeded: true },
  },
  example: 'r1c1 r1c2 = r5c5 r5c6',
  read(words, shape) {
    const head = words.indexOf('=');
    if (head < 0 || words.length !== 2 * head + 1 || words.lastIndexOf('=') !== head)
      return { message: 'This rule needs as many cells before "=" as after it.' };
    const placed = CELLS.read(words, shape);
    return isMisplaced(placed) ? placed : { ...placed, head };
  },
  write: (placed, shape) => CELLS.write(placed, shape).toSpliced(placed.head ?? 0, 0, '='),
};
