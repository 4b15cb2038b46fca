import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { fromLine } from '../../../src/model/digits';
import { readText } from '../../../src/text/reader';
import { gridText, LAYOUTS, type Layout } from '../../../src/text/write/layouts';
import { corpusPath } from '../../support/corpus';

export const SOLVED = fromLine(
  '123456789456789123789123456231564897564897231897231564312645978645978312978312645',
);
/** A third of the cells are given: r1c1, r1c4, r1c7, r2c3, r2c6, r2c9, r3c2 and so on. */
export const GIVENS = SOLVED.map((digit, cell) => ((cell + Math.floor(cell / 9)) % 3 ? 0 : digit));

export const anyLayout = fc.constantFrom(...LAYOUTS);

/** Part of a solved grid, with a few digits changed so that some clash. */
export const anyDigits = fc
  .tuple(
    fc.array(fc.boolean(), { minLength: 81, maxLength: 81 }),
    fc.array(fc.tuple(fc.nat(80), fc.integer({ min: 1, max: 9 })), { maxLength: 3 }),
  )
  .map(([shown, changes]) =>
    SOLVED.map((digit, cell) => new Map(changes).get(cell) ?? (shown[cell] ? digit : 0)),
  );

export function game(givens: number[], grid: number[], layout: Layout = 'compact') {
  return `[Puzzle]\n${gridText(givens, layout)}\n[State]\n${gridText(grid, layout)}\n`;
}

export function firstPuzzle(text: string) {
  return readText(text)[0];
}

export function corpusFiles() {
  return ['public', 'cases'].flatMap((folder) =>
    readdirSync(corpusPath('files', folder)).map((name) => ({
      name,
      text: readFileSync(corpusPath('files', folder, name), 'utf8').replace(/^\ufeff/, ''),
    })),
  );
}
