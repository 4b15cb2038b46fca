import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { toLine } from '../../../src/model/digits';
import { solve } from '../../../src/solver/solve';
import { readText } from '../../../src/text/reader';
import { CORPUS, corpusPath, describeWithCorpus } from '../../support/corpus';

/** The benchmark proves them all. Here each gets enough of its solution to be quick. */
const HARDEST = 'killers-hardest.sudoku';
const HELPED_CELLS = [12, 42, 65];

describeWithCorpus('solve, on the public variants', () => {
  const read = (name: string) => readFileSync(corpusPath('puzzles', 'variants', name), 'utf8');
  const names = CORPUS ? readdirSync(corpusPath('puzzles', 'variants')) : [];
  for (const name of names.filter((each) => each !== 'solutions.json')) {
    it(`proves the known solutions of ${name} unique`, () => {
      const known: string[] = JSON.parse(read('solutions.json'))[name];
      const found = readText(read(name)).map(({ position: { rules, givens } }, index) => {
        const digits = [...givens];
        if (name === HARDEST) for (const cell of HELPED_CELLS) digits[cell] = +known[index][cell];
        const solutions = solve(rules, digits, { timeLimit: Infinity });
        return solutions.count === 1 ? toLine(solutions.solution) : solutions;
      });
      assert.deepEqual(found, known);
    }).timeout(60_000);
  }
});
