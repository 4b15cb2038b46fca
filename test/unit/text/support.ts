import assert from 'node:assert/strict';
import { toLine } from '../../../src/model/digits';
import { readText } from '../../../src/text/reader';

export const text = (...parts: (string | string[])[]) => parts.flat().join('\n') + '\n';

/** Each puzzle's givens, or its problems as `line code`. */
export function readings(source: string) {
  return readText(source).map(
    ({ problems, position }) =>
      problems.map(({ span, code }) => `${span.line + 1} ${code}`).join(', ') ||
      toLine(position.givens),
  );
}

export function reads(source: string, ...expected: string[]) {
  assert.deepEqual(readings(source), expected, source);
}

export const messageOf = (source: string) => readText(source)[0].problems[0].message;
