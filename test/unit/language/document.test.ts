import assert from 'node:assert/strict';
import fc from 'fast-check';
import { foldingRanges, outline } from '../../../src/language/features/outline';
import { readText } from '../../../src/text/reader';
import { documentOf, editable, snapshot } from '../../support/documents';
import { holds } from '../../support/property';
import { compact, matrixOf, OTHER, PUZZLE } from '../../support/samples';
import { anyJumble } from '../../support/written-grids';

describe('a live document', () => {
  it('equals a fresh parse after any edits, however often reading is paused', () => {
    const edit = fc.record({
      at: fc.nat(),
      removed: fc.nat(4),
      lines: anyJumble,
      kept: fc.nat(12),
      blocks: fc.nat(3),
    });
    holds(
      fc.property(anyJumble, fc.array(edit, { maxLength: 6 }), (start, edits) => {
        const { document, lines, replace } = editable(start.join('\n'));
        for (const { at, removed, lines: inserted, kept, blocks } of edits) {
          const first = at % lines.length;
          replace(first, Math.min(first + removed, lines.length - 1), [
            ...inserted.slice(0, kept),
            kept % 2 ? lines[first] : '',
          ]);
          let left = blocks;
          if (blocks > 0) document.read(() => left-- <= 0);
        }
        document.read();
        const fresh = readText(lines.join('\n'));
        const { all, troubled, unsearched } = document.list;
        assert.equal(new Set([...troubled, ...unsearched]).size, all.length);
        assert.ok(all.every((summary) => troubled.has(summary) || unsearched.has(summary)));
        assert.deepEqual(
          document.summaries.map((summary) => snapshot(document.puzzleOf(summary))),
          fresh.map(snapshot),
        );
        assert.deepEqual(
          document.summaries.map(({ line, lastLine, title }) => [line, lastLine, title]),
          fresh.map(({ line, lastLine, title }) => [line, lastLine, title]),
        );
      }),
      200,
    );
  });

  it('hands changed rules on to the puzzles below, however often reading is paused', () => {
    const line = fc.constantFrom(
      '[Rules]',
      'diagonal',
      'anti-king',
      '[Puzzle]',
      '',
      PUZZLE,
      PUZZLE,
      OTHER,
    );
    const edit = fc.tuple(fc.nat(), line, fc.nat(3));
    holds(
      fc.property(fc.array(line, { maxLength: 15 }), fc.array(edit), (rest, edits) => {
        const { document, lines, replace } = editable(['[Rules]', 'windoku', ...rest].join('\n'));
        for (const [at, text, blocks] of edits) {
          replace(at % lines.length, at % lines.length, [text]);
          let left = blocks;
          document.read(() => left-- <= 0);
        }
        document.read();
        assert.deepEqual(
          document.summaries.map(({ line, rules }) => [line, rules]),
          readText(lines.join('\n')).map(({ line, position }) => [line, position.rules]),
        );
      }),
    );
  });

  it('reads a puzzle again whose look ahead reached an edit, though its neighbours did not', () => {
    // So few lines are 4x4s, and with two more they are the rows of a 16x16.
    const rows = Array.from({ length: 14 }, (_, at) => '1'.padStart(at + 1, '.').padEnd(16, '.'));
    const { document, replace } = editable('');
    replace(0, 0, [...rows, '']);
    document.read((line) => line > 0);
    document.read();
    assert.equal(document.summaries.length, 14);
    replace(14, 14, ['..............1.', '...............1']);
    document.read();
    assert.deepEqual(
      document.summaries.map(({ rules }) => rules.shape.size),
      [16],
    );
  });

  it('reads only the neighbourhood of an edit', () => {
    for (const [puzzle, reach] of [
      [`${PUZZLE}\n`, 3],
      [`Grid\n${compact(PUZZLE)}`, 25],
    ] as const) {
      const { document, lines, reads, replace } = editable(puzzle.repeat(1000));
      reads.length = 0;
      replace(505, 505, ['# new', lines[505].replace('.', '4')]);
      document.read();
      assert.deepEqual(
        reads.filter((line) => Math.abs(line - 505) > reach && line !== lines.length - 1),
        [],
      );
      assert.equal(document.summaries.length, 1000);
    }
  });

  it('finds the puzzle under a cursor, on its title too', () => {
    const document = documentOf(`# A\n${compact(PUZZLE)}\n# B\n${compact(OTHER)}\n\n`);
    assert.deepEqual(
      [0, 9, 10, 11, 15, 23].map((line) => document.puzzleAt(line)!.title),
      [...'AAABBB'],
    );
    const json = documentOf(JSON.stringify([matrixOf(PUZZLE), matrixOf(OTHER)]));
    assert.deepEqual(
      [5, 200].map((character) => json.summaryAt(0, character)!.givens),
      [PUZZLE, OTHER],
    );
  });

  it('outlines and folds each puzzle, within the limits of the editor', () => {
    const document = documentOf(`Grid 01\n${compact(PUZZLE)}\n${compact(OTHER)}`);
    assert.deepEqual(
      outline(document).map(({ name }) => name),
      ['Grid 01', 'Puzzle 2'],
    );
    assert.deepEqual(foldingRanges(document), [
      { start: 0, end: 9 },
      { start: 11, end: 19 },
    ]);
    const entries = outline(documentOf(`${PUZZLE}\n`.repeat(2100)));
    assert.deepEqual([entries.length, entries.at(-1)!.name], [2000, 'Puzzles 2000 to 2100']);
  });
});
