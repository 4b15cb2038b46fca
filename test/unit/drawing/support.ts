import { blankGrid, fromLine } from '../../../src/model/digits';
import { startOf, type Position } from '../../../src/model/position';
import { CLASSIC, type Rules } from '../../../src/model/rules';

/** The lines are filled up with blanks. */
export function position(givens: string, grid = givens, rules: Rules = CLASSIC): Position {
  const { size } = rules.shape;
  const digits = (line: string) => fromLine(line.padEnd(size * size, '.'));
  return { ...startOf(digits(givens), rules), grid: digits(grid), marks: blankGrid(size) };
}

/** The attributes and text of each element with that name. */
export function elements(svg: string, name: string): Record<string, string>[] {
  return [...svg.matchAll(new RegExp(`<${name}\\b([^>]*)>([^<]*)`, 'g'))].map(([, tag, text]) => {
    const pairs = [...tag.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [key, value]);
    return { ...Object.fromEntries(pairs), text };
  });
}
