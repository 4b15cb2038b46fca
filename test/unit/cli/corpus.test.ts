import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { corpusPath, describeWithCorpus } from '../../support/corpus';
import { records, useFolder } from './run';

describeWithCorpus('sudoku check --json on files with known readings', () => {
  const { sudoku } = useFolder();

  const listed = (list: string): { file: string }[] =>
    JSON.parse(readFileSync(corpusPath('files', list), 'utf8'));

  /** Checks all files of a list in one run, and pairs each entry with its records. */
  async function checkListed(list: string) {
    const entries = listed(list);
    const paths = entries.map(({ file }) => corpusPath('files', file));
    const all = records(
      (await sudoku(['check', '--json', '--time-limit', '0.05', ...paths])).stdout,
    );
    return entries.map((entry, index) => {
      const found = all.filter(({ file }) => file === paths[index]);
      assert.notEqual(found.length, 0, entry.file);
      const problems = found
        .flatMap(({ problems }) => problems)
        .filter(({ severity }) => severity !== 'information');
      return [entry, found, problems];
    });
  }

  it('reads every public file', async () => {
    const ofOtherSizes = listed('sizes.json').map(({ file }) => file);
    for (const [entry, found, problems] of await checkListed('public.json')) {
      if (ofOtherSizes.includes(entry.file)) continue;
      const givens = found.map(({ givens }) => givens);
      if (entry.codes) {
        assert.deepEqual(
          new Set(problems.map(({ code }) => code)),
          new Set(entry.codes),
          entry.file,
        );
      } else if (entry.refusalAllowed && givens.every((read) => read === null)) {
        assert.notEqual(problems.length, 0, entry.file);
      } else if (entry.moreAllowed) {
        assert.deepEqual(givens.slice(0, entry.givens.length), entry.givens, entry.file);
        // The file repeats its puzzle, perhaps partly or wholly solved.
        const repeats = new RegExp(entry.givens.join('|'));
        for (const read of givens) if (read) assert.match(read, repeats, entry.file);
      } else assert.deepEqual(givens, entry.givens, entry.file);
    }
  });

  it('reads every file of another size', async () => {
    for (const [entry, found] of await checkListed('sizes.json')) {
      const [{ size, givens, verdict }] = found;
      assert.deepEqual(
        [found.length, size, givens, verdict === 'conflict'],
        [entry.puzzles, entry.box[0] * entry.box[1], entry.first, entry.clashes],
        entry.file,
      );
    }
  });

  it('gives every case its verdicts and problems', async () => {
    for (const [entry, found, problems] of await checkListed('cases.json')) {
      assert.deepEqual(
        found.map(({ givens }) => givens),
        entry.givens,
        entry.file,
      );
      assert.deepEqual(
        found.map(({ verdict }) => verdict),
        entry.verdicts,
        entry.file,
      );
      const told = problems.map(({ line, column, code }, index) => {
        const forms = [`${line}:${column} ${code}`, `${line} ${code}`, code];
        return forms.find((form) => form === entry.problems[index]) ?? forms[0];
      });
      assert.deepEqual(told, entry.problems, entry.file);
    }
  });
});
