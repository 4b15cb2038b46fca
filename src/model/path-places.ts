// The places of lines: cells in order, each touching the next.
import { joinedTo, touches } from './neighbours';
import {
  CELLS,
  isMisplaced,
  JUMP,
  type Misplaced,
  type Place,
  type Placed,
  readCell,
} from './places';
import { nameOfCell, type Shape } from './shape';
import { listOf } from './words';

export const PATH: Place = {
  kind: 'path',
  picking: { guide: 'Drag along it from its start, or click each cell.', mayReturn: true },
  example: 'r1c3 r1c4 r2c5',
  read: (words, shape) => readPath(words, shape, false),
  write: writePath,
};

/** A line whose order does not matter, so it may branch. Its cells need only be joined up. */
export const JOINED: Place = {
  ...PATH,
  picking: CELLS.picking,
  read(words, shape) {
    const path = readPath(words, shape, false);
    if (!isMisplaced(path)) return path;
    const placed = CELLS.read(words, shape);
    if (isMisplaced(placed) || placed.cells.length < 2 || words.includes('=')) return path;
    return isJoined(placed.cells, shape) ? placed : path;
  },
  write: (placed, shape) =>
    isJoined(placed.cells, shape) ? CELLS.write(placed, shape) : writePath(placed, shape),
};

function isJoined(cells: readonly number[], { size }: Shape): boolean {
  return joinedTo(cells, size, true).size === cells.length;
}

/** A line that starts in one cell or, with `=` after them, in several. */
export const HEADED_PATH: Place = {
  kind: 'headed path',
  picking: {
    guide: 'Drag from its circle. For a pill, first click its cells and press =.',
    mayReturn: true,
    divider: { label: 'End the pill' },
  },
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

function writePath({ cells, head }: Placed, shape: Shape): string[] {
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
