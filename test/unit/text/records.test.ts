import assert from 'node:assert/strict';
import fc from 'fast-check';
import { examine } from '../../../src/language/checking/examine';
import { toLine } from '../../../src/model/digits';
import { range } from '../../../src/model/shape';
import { readText } from '../../../src/text/reader';
import { editable } from '../../support/documents';
import { holds } from '../../support/property';
import { matrixOf, OTHER, PUZZLE, rowsOf, SOLUTION } from '../../support/samples';
import type { Puzzle } from '../../../src/text/puzzle';
import { readings, reads, text } from './support';

const [SMALL, SMALL_FULL] = ['12..3.1..1.34..1', '1234341221434321'];
const verdicts = (source: string) => readText(source).map((puzzle) => examine(puzzle).verdict);
const json = (value: unknown, indent = 0) => JSON.stringify(value, null, indent);

describe('a record', () => {
  it('is one puzzle, whose fields are told by name or by content', () => {
    for (const record of [
      { quizzes: PUZZLE, solutions: SOLUTION },
      { ideal: SOLUTION, question: `Solve this:\n${rowsOf(PUZZLE).join('\n')}\nThank you.` },
      { b: matrixOf(SOLUTION), a: matrixOf(PUZZLE).flat(), when: '2024010112300000' },
      {
        url: 'https://sudokupad.app/abc',
        data: { initial_board: PUZZLE, answer: rowsOf(SOLUTION) },
      },
    ]) {
      for (const indent of [0, 2]) {
        const [{ position }, ...others] = readText(json(record, indent));
        assert.deepEqual(
          [toLine(position.givens), toLine(position.grid), others],
          [PUZZLE, SOLUTION, []],
        );
      }
    }
  });

  it('has its cells at their places, in escaped strings and quoted fields too', () => {
    const rows = rowsOf(PUZZLE).map((row) => [...row].join('\t'));
    for (const source of [
      json([{ grid: rows.join('\n') }], 1),
      text('note,puzzle', `"a ""b""\nc","${rows.join('\n')}"`),
    ]) {
      const [{ givensText }] = readText(source);
      const lines = source.split('\n');
      const shown = range(81)
        .map((cell) => givensText.spanOf(cell)!)
        .map(({ line, start, end }) => lines[line].slice(start, end));
      assert.equal(shown.join(''), PUZZLE);
    }
  });

  it('has its rules read, or is in doubt of them', () => {
    const withRules = (fields: object) =>
      verdicts(json({ puzzle: SMALL, solution: SMALL_FULL, ...fields }))[0];
    assert.deepEqual(
      [
        { rules: 'Normal sudoku rules apply.', cages: [], diagonal: false },
        { rules: ['cage 4 r1c1 r1c2'] },
        { is_diagonal: true },
        {
          regions: [
            [0, 0, 0, 1],
            [0, 2, 1, 1],
            [2, 2, 3, 1],
            [2, 3, 3, 3],
          ],
        },
        { meta: { constraints: [{ type: 'sum' }] } },
        { variant: 'killer' },
      ].map(withRules),
      ['solved', 'conflict', 'conflict', 'conflict', 'unverified', 'unverified'],
    );
    assert.deepEqual(
      [{ minimum: 17, sum: 405, ratio: 0.3 }, { arrows: 5 }, { thermo: true }].map(withRules),
      ['solved', 'unverified', 'unverified'],
    );
    assert.deepEqual(verdicts(text('puzzle,rules', `${SMALL_FULL},diagonal`, `${SMALL_FULL},`)), [
      'conflict',
      'solved',
    ]);
  });

  it('takes the rules of its container, however long that is', () => {
    for (const count of [2, 60]) {
      const puzzles = Array(count).fill({ grid: SMALL_FULL });
      assert.deepEqual(
        new Set(verdicts(json({ rules: ['x'], puzzles }, 1))),
        new Set(['conflict']),
      );
      assert.notEqual(verdicts(json({ puzzles, rules: ['x'] }, 1)).at(-1), 'solved');
    }
  });

  it('is a pair at every size, with a header or without', () => {
    const wrong = '2134342112434312';
    for (const header of [[], ['puzzle,solution']])
      assert.deepEqual(verdicts(text(header, `${SMALL},${SMALL_FULL}`, `${SMALL},${wrong}`)), [
        'solved',
        'conflict',
      ]);
  });

  it('can be the JSON of a link', () => {
    const grid = SMALL_FULL.match(/..../g)!.map((row) =>
      [...row].map((value) => ({ value, given: true })),
    );
    assert.deepEqual(
      [{}, { antiking: true }].flatMap((more) => verdicts(json({ size: 4, grid, ...more }, 2))),
      ['solved', 'conflict'],
    );
  });
});

describe('JSON that is still being typed', () => {
  it('gets its syntax error, and the records before it are read', () => {
    const records = [PUZZLE, OTHER, PUZZLE].map((puzzle, id) => ({ id, puzzle }));
    const whole = json(records, 1);
    for (let cut = whole.lastIndexOf('{') + 1; cut < whole.length; cut += 7) {
      const read = readings(whole.slice(0, cut));
      assert.deepEqual(read.slice(0, 2), [PUZZLE, OTHER]);
      assert.match(read.at(-1)!, /^\d+ syntax$/);
    }
    for (const end of [8, 12, 30])
      reads(
        text(records.map((one, at) => json(one).slice(0, at === 1 ? end : undefined))),
        PUZZLE,
        '2 syntax',
        PUZZLE,
      );
  });
});

describe('a file of records', () => {
  const records = range(60).map((id) => ({ id, puzzle: id % 2 ? PUZZLE : OTHER, note: 'a\nb' }));
  const sources = [
    json({ about: 'x', items: records, count: 60 }, 1),
    json(Object.fromEntries(records.map((one) => [`p${one.id}`, one])), 1),
    text(records.map((one) => json(one))),
    text(
      'id,puzzle,note',
      records.map(({ id, puzzle }) => `${id},${puzzle},"a\nb"`),
    ),
  ];

  it('reads the same after any edit as it does afresh', () => {
    const anyLine = fc.constantFrom(
      '',
      '{',
      '],',
      '"',
      `"puzzle": "${SOLUTION}",`,
      `7,${SOLUTION},c`,
      '# remark',
    );
    holds(
      fc.property(
        fc.constantFrom(...sources),
        fc.array(fc.tuple(fc.nat(), fc.nat(1), anyLine), { maxLength: 2 }),
        (source, edits) => {
          const { document, lines, replace } = editable(source);
          assert.equal(document.summaries.length, records.length);
          for (const [pick, kept, line] of edits) {
            const at = pick % lines.length;
            replace(at, at, kept ? [line, lines[at]] : [line]);
            document.read();
          }
          const gist = ({ line, position, problems }: Puzzle) => [
            line,
            toLine(position.grid),
            problems,
          ];
          assert.deepEqual(
            document.summaries.map((one) => gist(document.puzzleOf(one))),
            readText(lines.join('\n')).map(gist),
          );
        },
      ),
      80,
    );
  });

  it('is read in parts where one line is long', () => {
    const many = range(3000).map((id) => ({ id, puzzle: matrixOf(PUZZLE) }));
    const source = json(many);
    const read = readText(source);
    assert.deepEqual([read.length, read[2999].record?.id], [3000, '2999']);
    assert.equal(read[2999].givensText.spanOf(0)?.start, source.lastIndexOf('[[') + 2);
  });

  it('refuses a record past the limit, and goes on', () =>
    reads(
      text(json({ note: 'n'.repeat(5 << 20), puzzle: OTHER }), json({ puzzle: PUZZLE })),
      '1 too-large',
      PUZZLE,
    ));
});

describe('Markdown', () => {
  it('is read by its blocks alone, each by itself', () => {
    const block = (info: string, ...lines: string[]) => [`\`\`\`${info}`, ...lines, '```', ''];
    const source = text(
      OTHER,
      '',
      block('sudoku', '[Rules]', 'x', SMALL_FULL),
      block('sudoku', SMALL_FULL).map((line) => `> ${line}`),
      '',
      block('sudoku nocheck', PUZZLE),
      block('sudoku', 'words'),
    );
    assert.deepEqual(verdicts(source), ['conflict', 'solved', 'unreadable']);
  });
});
