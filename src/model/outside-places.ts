// The places of clues that stand outside the grid. Their cells run away from the clue.
import { centreOf, type Coordinates, type Part, type Sign, sign, spotsBehind } from './figures';
import { cellAfter, type Offset } from './neighbours';
import { isMisplaced, type Misplaced, type Place, type Placed, readCell } from './places';
import { nameOfCell, range, type Shape } from './shape';
import { listOf, quoted, shortened } from './words';

const SIDES = { r: ['left', 'right'], c: ['top', 'bottom'] };

export const DIRECTIONS: Readonly<Record<string, Offset>> = {
  'down-left': [1, -1],
  'down-right': [1, 1],
  'up-left': [-1, -1],
  'up-right': [-1, 1],
};

/** The words that only these places have. */
export const OUTSIDE_WORDS: readonly string[] = [
  ...SIDES.r,
  ...SIDES.c,
  ...Object.keys(DIRECTIONS),
];

export const LINE_NAME = /^([rc])(\d+)$/i;

/** A row or a column. */
export const LINE: Place = {
  kind: 'line',
  picking: {
    guide: 'Pick two cells of its row or column.',
    count: 2,
    fromPicked(cells, shape) {
      const [down, right] = stepBetween(cells, shape);
      if (down && right) return { message: 'These cells share no row or column.' };
      return [down ? `c${(cells[0] % shape.size) + 1}` : `r${numberOfRow(cells[0], shape)}`];
    },
  },
  example: 'r3',
  read(words, shape) {
    const placed = words.length > 1 ? SIDE.read(words, shape) : readLine(words[0], shape);
    return isMisplaced(placed) ? placed : { cells: placed.cells.toSorted((a, b) => a - b) };
  },
  write: (placed, shape) => SIDE.write(placed, shape).slice(0, 1),
  describe: (placed, shape) => `in ${nameOfLine(placed, shape)}`,
};

/** A row or a column, seen from one end. */
export const SIDE: Place = {
  kind: 'side',
  picking: {
    guide: 'Pick the edge cell beside the clue, then the next one inward.',
    count: 2,
    fromPicked(cells, shape) {
      const [down, right] = stepBetween(cells, shape);
      const isAtEdge = cellAfter(cells[0], [-down, -right], shape.size) === undefined;
      if (!isAtEdge || Math.abs(down) + Math.abs(right) !== 1)
        return { message: 'Start at the edge, and go one cell inward along the row or column.' };
      return SIDE.write({ cells }, shape);
    },
  },
  example: 'r3 left',
  read([name, side = '', ...rest], shape) {
    const line = readLine(name, shape);
    if (isMisplaced(line)) return line;
    const sides = SIDES[axisOf(line)];
    const end = sides.indexOf(side.toLowerCase());
    if (end < 0)
      return {
        message: `Write ${listOf(sides.map(quoted), 'or')} after ${shortened(name)}.`,
        word: side ? 1 : 0,
      };
    if (rest.length > 0) return { message: `Nothing can follow ${quoted(side)}.`, word: 2 };
    return end === 0 ? line : { cells: line.cells.toReversed() };
  },
  write(placed, shape) {
    const [axis, [first, second]] = [axisOf(placed), placed.cells];
    return [`${axis}${numberOfLine(placed, shape)}`, SIDES[axis][first < second ? 0 : 1]];
  },
  describe: (placed, shape) =>
    `at the ${SIDE.write(placed, shape)[1]} of ${nameOfLine(placed, shape)}`,
};

/** From a cell at the edge to the far edge. */
export const DIAGONAL: Place = {
  kind: 'diagonal',
  picking: {
    guide: 'Pick the edge cell beside the clue, then the next one on its diagonal.',
    count: 2,
    fromPicked(cells, shape) {
      const words = DIAGONAL.write({ cells, step: stepBetween(cells, shape) }, shape);
      return words.length > 1 ? words : { message: 'These cells do not meet at a corner.' };
    },
  },
  example: 'r1c7 down-left',
  read(words, shape) {
    const first = readCell(words, 0, shape);
    if (isMisplaced(first)) return first;
    const letters = (text: string): string => text.toLowerCase().replace(/[_\p{Pd}]/gu, '');
    const names = Object.keys(DIRECTIONS);
    const name = names.find((one) => letters(one) === letters(words.slice(1).join('')));
    if (!name)
      return {
        message: `Write ${listOf(names.map(quoted), 'or')} after the cell.`,
        word: Math.min(1, words.length - 1),
      };
    const step = DIRECTIONS[name];
    if (cellAfter(first, [-step[0], -step[1]], shape.size) !== undefined)
      return {
        message: `A diagonal that runs ${name} does not enter the grid at ${words[0]}.`,
        word: 0,
      };
    const cells: number[] = [];
    for (
      let cell: number | undefined = first;
      cell !== undefined;
      cell = cellAfter(cell, step, shape.size)
    )
      cells.push(cell);
    return { cells, step };
  },
  write: ({ cells, step }, shape) => [
    nameOfCell(shape, cells[0]),
    ...Object.keys(DIRECTIONS).filter((name) => DIRECTIONS[name].join() === step?.join()),
  ],
  describe: (placed, shape) => `from ${DIAGONAL.write(placed, shape).join(' ')}`,
};

/** The centre of the square outside the grid in which the clue stands. */
export function cluePoint({ cells, step }: Placed, shape: Shape): Coordinates {
  const [x, y] = centreOf(shape, cells[0]);
  const [nextX, nextY] = step ? [x + step[1], y + step[0]] : centreOf(shape, cells[1]);
  return [2 * x - nextX, 2 * y - nextY];
}

/** A clue that stands outside the grid. */
export function outsideSign(placed: Placed, shape: Shape, ...parts: Part[]): Sign {
  return sign(spotsBehind(cluePoint(placed, shape), centreOf(shape, placed.cells[0])), ...parts);
}

function readLine(text: string, { size }: Shape): Placed | Misplaced {
  const match = LINE_NAME.exec(text);
  if (!match)
    return {
      message: `${quoted(text)} is not a row or a column. Row 3 is written r3, and column 5 c5.`,
      word: 0,
    };
  const line = Number(match[2]) - 1;
  if (line < 0 || line >= size)
    return { message: `${shortened(text)} is outside the ${size}x${size} grid.`, word: 0 };
  const isRow = match[1].toLowerCase() === 'r';
  return { cells: range(size).map((at) => (isRow ? line * size + at : at * size + line)) };
}

function axisOf({ cells }: Placed): 'r' | 'c' {
  return Math.abs(cells[1] - cells[0]) === 1 ? 'r' : 'c';
}

function stepBetween([from, to]: readonly number[], shape: Shape): Offset {
  return [
    numberOfRow(to, shape) - numberOfRow(from, shape),
    (to % shape.size) - (from % shape.size),
  ];
}

function numberOfRow(cell: number, { size }: Shape): number {
  return 1 + Math.floor(cell / size);
}

function numberOfLine(placed: Placed, shape: Shape): number {
  const [cell] = placed.cells;
  return axisOf(placed) === 'r' ? numberOfRow(cell, shape) : 1 + (cell % shape.size);
}

function nameOfLine(placed: Placed, shape: Shape): string {
  return `${axisOf(placed) === 'r' ? 'row' : 'column'} ${numberOfLine(placed, shape)}`;
}
