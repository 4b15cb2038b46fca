import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { corpusPath, CORPUS, describeWithCorpus } from '../../support/corpus';
import { CLI, records } from './run';

for (const folder of ['doubt', 'records', 'slips']) {
  describeWithCorpus(`the command line, on the cases of ${folder}`, () => {
    const cwd = CORPUS && corpusPath('files', folder);
    const cases = cwd ? JSON.parse(readFileSync(`${cwd}/cases.json`, 'utf8')) : [{ run: 'each' }];
    const sudoku = (args: string[], input = '') =>
      spawnSync(process.execPath, [CLI, ...args], { cwd, input, encoding: 'utf8' });

    for (const { run, then, exit, verdicts, sizes, lines, most, never, has, lacks } of cases) {
      it(run, () => {
        const input = then && sudoku(run.split(' ')).stdout;
        const args = then ? [then, '-'] : run.split(' ');
        const { status, stdout, stderr } = sudoku(args, input);
        const told = stdout + stderr;
        if (exit !== undefined) assert.equal(status, exit, told);
        for (const text of has ?? []) assert.ok(told.includes(text), `${text} in ${told}`);
        for (const text of lacks ?? []) assert.ok(!told.includes(text), `${text} in ${told}`);
        const problems = [...told.matchAll(/:(\d+):\d+: (?:error|warning): .* \[([\w-]+)\]$/gm)];
        if (lines)
          assert.ok(
            problems.some(([, line]) => lines.includes(+line)),
            told,
          );
        assert.ok(problems.length <= (most ?? Infinity), told);
        assert.ok(!problems.some(([, , code]) => never?.includes(code)), told);
        if (!verdicts && !sizes) return;
        const found = records(sudoku([...args, '--json'], input).stdout).flatMap(
          (one) => one.answers ?? one,
        );
        const listed = (field: string) => found.map((one) => one[field]).join();
        if (sizes) assert.equal(listed('size'), sizes.join(), told);
        if (verdicts)
          assert.match(listed('verdict'), new RegExp(`^(${verdicts.join('),(')})$`), told);
      });
    }
  });
}
