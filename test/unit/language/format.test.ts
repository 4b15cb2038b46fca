import assert from 'node:assert/strict';
import fc from 'fast-check';
import { copyText, describeRefusals, formatText } from '../../../src/language/features/format';
import { toLine } from '../../../src/model/digits';
import { isReadable } from '../../../src/text/puzzle';
import { readText } from '../../../src/text/reader';
import { applyEdits } from '../../../src/text/write/edits';
import { gridText, LAYOUTS, type Layout } from '../../../src/text/write/layouts';
import { describeWithCorpus } from '../../support/corpus';
import { holds } from '../../support/property';
import { anyJumble, anyWritten } from '../../support/written-grids';
import { anyDigits, anyLayout, corpusFiles, game, GIVENS, SOLVED } from './written';

function format(text: string, layout?: Layout) {
  const { edits, refusals } = formatText(text, layout);
  return { text: applyEdits(text, edits), refusals };
}

const [COMPACT, SPACED, RULED, , CSV, LINE] = LAYOUTS.map((layout) => gridText(GIVENS, layout));
const positions = (text: string) => readText(text).map(({ position }) => position);
const eachLine = (text: string, change: (line: string, index: number) => string) =>
  text.split('\n').map(change).join('\n');

/** Formats, and checks what must hold of any text. */
function formatSafely(text: string, layout?: Layout) {
  const result = format(text, layout);
  assert.deepEqual(positions(result.text), positions(text));
  for (const comment of text.match(/(?:#|\/\/)[^\r\n]*/g) ?? [])
    assert.ok(result.text.includes(comment.trimEnd()), comment);
  assert.equal(format(result.text, layout).text, result.text);
  return result;
}

describe('tidying', () => {
  it('evens out a ruled grid, and keeps its blank and its comments', () => {
    const tidy = RULED.replaceAll('.', '_').split('\n');
    const messy = tidy
      .with(0, '1 _  _|4 _ _ |  7 _ _   # top')
      .with(3, '---+--- // band')
      .with(7, '# no rule here');
    const expected = tidy
      .with(0, `${tidy[0]} # top`)
      .with(3, `${tidy[3]} // band`)
      .toSpliced(8, 0, '# no rule here');
    assert.equal(format(messy.join('\n')).text, expected.join('\n'));
  });

  it('keeps the kind of layout, the indentation and the line endings', () => {
    const indented = eachLine(SPACED, (line) => `  ${line}`).replaceAll('\n', '\r\n');
    const commas = CSV.replaceAll(',', ', ');
    assert.equal(format(indented.replace('1 .', '1    .')).text, indented);
    assert.equal(format(COMPACT.replace('1..4', '1.. 4')).text, COMPACT);
    assert.equal(format(CSV.replace(',', ' , ')).text, CSV);
    assert.equal(format(commas.replace(', ', ',')).text, commas);
  });

  it('mends a frame', () => {
    const rule = '+-------+-------+-------+';
    const rows = eachLine(RULED, (line) => (line.includes('+') ? rule : `| ${line} |`));
    assert.equal(format(`+----+\n${rows}\n+--+\n`).text, `${rule}\n${rows}\n${rule}\n`);
  });

  it('leaves alone what is tidy, unreadable, labelled or from another program', () => {
    for (const text of [
      ...LAYOUTS.map((layout) => gridText(GIVENS, layout)),
      RULED.replaceAll('-', '='),
      SPACED.replace('1 .', '1   . .'),
      eachLine(SPACED, (line, row) => `${'ABCDEFGHI'[row]}   ${line}`),
      eachLine(CSV, (line) => `[${line.replace(',', ',  ')}],`),
    ])
      assert.deepEqual(format(text), { text, refusals: [] });
  });
});

describe('converting', () => {
  it('writes each layout from each other', () => {
    for (const from of LAYOUTS)
      for (const to of LAYOUTS)
        assert.equal(format(gridText(GIVENS, from), to).text, gridText(GIVENS, to));
  });

  it('moves labels and ratings into a comment, and sets the grids apart', () => {
    assert.equal(
      format(`# List\n17 ${LINE} 7.2\n${LINE} // hard\n`, 'compact').text,
      `# List\n\n# 17 7.2\n${COMPACT}\n\n// hard\n${COMPACT}\n`,
    );
  });

  it('keeps a title under a line with its own puzzle', () => {
    assert.equal(
      format(`${LINE}\n# one\n\n${LINE}\n# two\n`, 'compact').text,
      `# one\n${COMPACT}\n\n# two\n${COMPACT}\n`,
    );
  });

  it('puts the comments of a grid above its line', () => {
    const rows = RULED.split('\n').with(3, '----- # rule').toSpliced(5, 0, '; between');
    assert.equal(
      format(`# Title\n${rows.join('\n')} # last\n`, 'line').text,
      `# Title\n# rule\n; between\n# last\n${LINE}\n`,
    );
  });

  it('takes a list of lines to grids and back', () => {
    const list = `${LINE}\n`.repeat(3);
    assert.equal(format(format(list, 'ruled').text, 'line').text, list);
  });

  it('makes a game of a puzzle with its solution', () => {
    assert.equal(format(`${LINE},${toLine(SOLVED)}\n`, 'compact').text, game(GIVENS, SOLVED));
  });

  it('keeps the columns of a table apart, whole and named', () => {
    const table = `id,puzzle,source\n17,${LINE},"Smith, J."\n18,${LINE},\n`;
    assert.equal(
      format(table, 'compact').text,
      `id,puzzle,source\n\n# id: 17, source: "Smith, J."\n${COMPACT}\n\n# id: 18\n${COMPACT}\n`,
    );
  });

  it('keeps the commas of a title in a copy', () => {
    const json = JSON.stringify({ name: 'Easy; no. 1, revised', puzzle: LINE });
    assert.equal(copyText(json, 'line').text, `# Easy; no. 1, revised\n${LINE}\n`);
  });

  it('takes ordinary commented files to lines', () => {
    const noted = COMPACT.replace('\n', ' # first row\n');
    for (const title of ['Grid 01', '# Mine\n# by me', '// one\n', '% x']) {
      const text = `${title}\n${noted}\n\n${COMPACT}\n# end\n\n`.repeat(12);
      assert.deepEqual(formatSafely(text, 'line').refusals, [], title);
    }
  });

  it('skips only the puzzles that it must, however many', () => {
    const unfit = COMPACT.replace(/^.*/, '......... # only a comment');
    const { refusals } = format(`${COMPACT}\n\n${unfit}\n\n`.repeat(20), 'spaces');
    assert.deepEqual(
      refusals.map(({ line }) => line % 20),
      Array(20).fill(10),
    );
  });

  it('changes nothing the second time in a framed grid, or in tabs with a comment', () => {
    const rule = '+-------+-------+-------+';
    const framed = eachLine(RULED, (line) => (line.includes('+') ? rule : `| ${line} |`));
    assert.equal(
      formatSafely(`${rule}\n${framed}\n${rule}\n`.repeat(2), 'csv').text,
      `${CSV}\n\n${CSV}\n`,
    );
    const tabs = CSV.replaceAll('0', '').replaceAll(',', '\t').replace('\n', ' # top\n');
    formatSafely(tabs);
  });

  it('refuses what it cannot keep, and still converts the rest', () => {
    const labelled = eachLine(SPACED, (line, row) => `${'ABCDEFGHI'[row]} ${line}`);
    const before = `${labelled}\n\n${LINE}5\n\n`;
    const { text, refusals } = format(before + RULED, 'compact');
    assert.equal(text, before + COMPACT);
    assert.equal(
      describeRefusals(refusals),
      'Skipped line 1. This grid has labels beside its rows, for which the compact layout has no place. Remove them, or make them comments. 1 more puzzle was skipped too.',
    );
    assert.match(refusals[1].reason, /82 cells/);
  });

  it('refuses spaces as blanks where they could not be read back', () => {
    const text = COMPACT.replace(/^.*/, '......... # this row would be only a comment');
    const result = format(text, 'spaces');
    assert.equal(result.text, text);
    assert.match(result.refusals[0].reason, /spaces as blanks/);
  });

  it("converts another program's format only as a copy", () => {
    const json = `[\n${eachLine(CSV, (line) => `[${line}],`)}\n]`;
    assert.equal(format(json, 'ruled').text, json);
    assert.match(format(json, 'ruled').refusals[0].reason, /never rewritten/);
    assert.deepEqual(copyText(json, 'ruled'), { text: `${RULED}\n`, refusals: [] });
  });
});

describe('formatting any text', () => {
  const anyPuzzle = fc
    .record({
      digits: anyDigits,
      layout: anyLayout.filter((layout) => layout !== 'spaces'),
      isGame: fc.boolean(),
      note: fc.nat(999),
      trailing: fc.nat(30),
      between: fc.nat(30),
      padded: fc.nat(30),
    })
    .map(({ digits, layout, isGame, note, trailing, between, padded }) => {
      const marks = `[PencilMarks]\n${',29,,145,,,,,\n'.repeat(9)}`;
      const grid = digits.map((digit, cell) => digit || (cell % 4 ? 0 : SOLVED[cell]));
      const text = isGame ? game(digits, grid, layout) + marks : `${gridText(digits, layout)}\n`;
      return `# title ${note}\n${eachLine(text, (line, at) => {
        if (line === '') return line;
        if (at === trailing) return `${line}  # after ${note}`;
        if (at === between && at > 0) return `// between ${note}\n${line}`;
        return at === padded ? line.replace(' ', '   ') : line;
      })}`;
    });

  it('keeps every digit, mark and comment, and changes nothing the second time', () => {
    const anyText = fc.array(anyPuzzle, { minLength: 1, maxLength: 3 }).map((it) => it.join('\n'));
    holds(
      fc.property(anyText, fc.option(anyLayout, { nil: undefined }), (text, layout) => {
        formatSafely(text, layout);
      }),
      100,
    );
  });

  it('refuses no puzzle on its own, where blanks are written', () => {
    holds(
      fc.property(anyPuzzle, anyLayout, (text, layout) => {
        fc.pre(layout !== 'spaces');
        assert.deepEqual(format(text, layout).refusals, []);
      }),
    );
  });

  it('keeps the puzzle in every style that is read', () => {
    holds(
      fc.property(anyWritten(), fc.option(anyLayout, { nil: undefined }), ({ lines }, layout) => {
        formatSafely(`${lines.join('\n')}\n`, layout);
      }),
    );
  });

  it('keeps whatever was read in a jumble of lines', () => {
    holds(
      fc.property(anyJumble, fc.option(anyLayout, { nil: undefined }), (lines, layout) => {
        const text = lines.join('\n');
        assert.deepEqual(positions(format(text, layout).text), positions(text));
      }),
    );
  });
});

describeWithCorpus('formatting every file of the corpus', () => {
  for (const layout of [undefined, ...LAYOUTS]) {
    it(`loses nothing in ${layout ?? 'its own'} layout`, () => {
      for (const { name, text } of corpusFiles()) {
        const result = formatSafely(text, layout).text;
        const after = readText(result);
        readText(text).forEach(({ title, fields = [] }, index) => {
          for (const { value } of fields) assert.ok(result.includes(value), name);
          if (title && fields.length === 0) assert.equal(after[index].title, title, name);
        });
      }
    });
  }

  it('copies every readable puzzle', () => {
    for (const { name, text } of corpusFiles()) {
      const puzzles = readText(text);
      const expected = puzzles.filter(isReadable).map(({ position }) => position);
      assert.deepEqual(positions(copyText(text, 'ruled').text), expected, name);
    }
  });
});
