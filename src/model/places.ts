/** The ways in which a rule's line says where it is. Each reads, checks and writes its own words. */
import { touches } from './neighbours';
import { nameOfCell, type Shape } from './shape';
import { listOf, quoted, shortened } from './words';

export interface Placed {
  /** In order. None for a rule of the whole grid. */
  readonly cells: readonly number[];
  /** How many of them stand before `=`. */
  readonly head?: number;
}

/** What is wrong with the word at an index or, without one, with the line. */
export interface Misplaced {
  readonly message: string;
  readonly word?: number;
}

export interface Place {
  readonly kind: 'cells' | 'headed path';
  /** Its words in some line, for completion and for messages. */
  readonly example: string;
  read(words: readonly string[], shape: Shape): Placed | Misplaced;
  write(placed: Placed, shape: Shape): string[];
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

/** A line that starts in one cell or, with `=` after them, in several. */
export const HEADED_PATH: Place = {
  kind: 'headed path',
  example: 'r1c1 r1c2 r1c3',
  read: (words, shape) => readPath(words, shape, true),
  write: writePath,
};

function readPath(
  words: readonly string[],
  shape: Shape,
  mayHaveHead: boolean,
): Placed | Misplaced {
  const cells: number[] = [];
  let head: number | undefined;
  for (const [word, text] of words.entries()) {
    if (text === JUMP) continue;
    if (text === '=') {
      if (!mayHaveHead || head) return { message: 'This "=" has no meaning here.', word };
      head = cells.length;
      continue;
    }
    const cell = readCell(words, word, shape);
    if (isMisplaced(cell)) return cell;
    const isLast = word === words.length - 1;
    const fault =
      words[word - 1] === JUMP ? undefined : oddityOf(cell, { cells, head }, isLast, shape);
    if (fault) return { message: `${fault} If that is meant, write "${JUMP}" before it.`, word };
    if (cells.push(cell) > 2 * shape.size ** 2) return { message: 'This line is too long.', word };
  }
  if (cells.length < 2) return { message: 'A line needs at least two cells.' };
  return head && head > 1 ? { cells, head } : { cells };
}

/** Why a cell is an unlikely next one for a line, if it is. The last may close a loop. */
function oddityOf(
  cell: number,
  { cells, head }: Placed,
  isLast: boolean,
  shape: Shape,
): string | undefined {
  const name = nameOfCell(shape, cell);
  const before = cells.length === head ? cells : cells.slice(-1);
  if (cells.includes(cell) && (!isLast || before.includes(cell)))
    return `${name} is in this rule twice.`;
  if (before.length === 0 || before.some((other) => touches(cell, other, shape.size)))
    return undefined;
  return `${name} does not touch ${listOf(
    before.map((other) => nameOfCell(shape, other)),
    'or',
  )}.`;
}

export function writePath({ cells, head }: Placed, shape: Shape): string[] {
  return cells.flatMap((cell, at) => {
    const isOdd = oddityOf(
      cell,
      { cells: cells.slice(0, at), head },
      at === cells.length - 1,
      shape,
    );
    return [...(at === head ? ['='] : []), ...(isOdd ? [JUMP] : []), nameOfCell(shape, cell)];
  });
}
