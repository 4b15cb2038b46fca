import { shuffled, type Random } from '../../src/logic/random';
import { touches } from '../../src/model/neighbours';
import type { Rule } from '../../src/model/rule';
import { nameOfCell, range, type Shape } from '../../src/model/shape';
import { readRuleLines } from '../../src/text/rules/read';

/** A valid line of the rule, found by trying every form that lines have. None if it has no place here. */
export function anyLine({ name }: Rule, shape: Shape, random: Random) {
  const { size } = shape;
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  const oneOf = <T>(...items: T[]) => items[upTo(items.length) - 1];
  const walk = (length: number) => {
    const cells = [upTo(size * size) - 1];
    while (cells.length < length) {
      const near = range(size * size).filter((cell) => touches(cell, cells.at(-1)!, size));
      cells.push(shuffled(near, random)[0]);
    }
    return cells.map((cell) => nameOfCell(shape, cell));
  };
  for (let tries = 0; tries < 2000; tries++) {
    const [path, line] = [walk(upTo(6)), `${oneOf('r', 'c')}${upTo(size)}`];
    const numbers = oneOf(
      [],
      [upTo(3)],
      [upTo(3 * size) - 1],
      range(upTo(4)).map(() => upTo(size)),
    );
    const place = oneOf(
      [],
      path,
      path,
      [...path.slice(0, 2), '=', ...path.slice(2)],
      [...path, '~', ...walk(1)],
      [line],
      [line, oneOf('left', 'right', 'top', 'bottom')],
      [path[0], `${oneOf('up', 'down')}-${oneOf('left', 'right')}`],
    );
    const text = [name, ...numbers, ...place].join(' ');
    const { rules, problems } = readRuleLines(text, shape);
    if (problems.length === 0 && rules.extras[0]?.kind === name) return text;
  }
  return undefined;
}
