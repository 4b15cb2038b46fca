/** `size 6` and `boxes 3x2`. */
import { MAX_SIZE, MIN_SIZE, shapeOf, type Shape } from '../../model/shape';
import type { Problem } from '../problem';
import type { Statement } from './statements';
import { SHAPE_WORDS } from './vocabulary';
import { badRule, isProblem, type Word } from './words';

export interface DeclaredShape {
  readonly size?: number;
  /** Set if the boxes are declared. */
  readonly shape?: Shape;
  readonly problems: readonly Problem[];
}

const SIZE = /^(\d+)(?: ?[x×] ?\1)?$/i;
const BOXES = /^(\d+) ?[x×] ?(\d+)$/i;

export function isAboutShape({ name }: Statement): boolean {
  return SHAPE_WORDS.some((word) => word === name.text.toLowerCase());
}

export function readShape(statements: readonly Statement[]): DeclaredShape {
  const problems: Problem[] = [];
  let size: number | undefined;
  let shape: Shape | undefined;
  for (const statement of statements.filter(isAboutShape)) {
    const isSize = statement.name.text.toLowerCase() === 'size';
    const words = statement.values.length > 0 ? statement.values : [statement.name];
    const stated = isSize ? sizeIn(words) : boxesIn(words);
    if (isProblem(stated)) problems.push(stated);
    else if (size !== undefined && stated.size !== size) {
      const message = `This is for a ${square(stated.size)}, but an earlier rule makes the grid ${square(size)}.`;
      problems.push(badRule(message, ...words));
    } else if (!isSize && shape && stated.boxRows !== shape.boxRows) {
      const message = `An earlier rule makes the boxes ${shape.boxRows}x${shape.boxColumns}.`;
      problems.push(badRule(message, ...words));
    } else [size, shape] = [stated.size, isSize ? shape : stated];
  }
  return { size, shape, problems };
}

export function square(size: number): string {
  return `${size}x${size}`;
}

export function isSupported(size: number): boolean {
  return Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE;
}

function sizeIn(words: readonly Word[]): Shape | Problem {
  const size = Number(SIZE.exec(textOf(words))?.[1]);
  if (isSupported(size)) return shapeOf(size);
  const message = `The size is a number from ${MIN_SIZE} to ${MAX_SIZE}, as in "size 6".`;
  return badRule(message, words[0], words[words.length - 1]);
}

function boxesIn(words: readonly Word[]): Shape | Problem {
  const [, boxRows, boxColumns] = BOXES.exec(textOf(words))?.map(Number) ?? [];
  const size = boxRows * boxColumns;
  if (isSupported(size)) return { size, boxRows, boxColumns };
  const message = Number.isNaN(size)
    ? 'Boxes are given as rows by columns, as in "boxes 2x3".'
    : `A box has ${MIN_SIZE} to ${MAX_SIZE} cells, and these have ${size}.`;
  return badRule(message, words[0], words[words.length - 1]);
}

function textOf(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(' ');
}
