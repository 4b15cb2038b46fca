import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fromLine, toLine, toSudoku } from '../../../src/model/digits';
import { range } from '../../../src/model/shape';
import { readText, TextReader } from '../../../src/text/reader';
import type { Puzzle } from '../../../src/text/puzzle';
import { findErrors } from '../../../src/language/checking/errors';
import { snapshot } from '../../support/documents';
import { holds } from '../../support/property';
import {
  anyCaption,
  anyJumble,
  anyLineEnding,
  anyPuzzle,
  anyWritten,
  STYLES,
  write,
} from '../../support/written-grids';

const readings = (text: string) =>
  readText(text).map(({ problems, position }) => problems[0]?.message ?? toLine(position.givens));

describe('the reader, on random text', () => {
  it('reads any mix of layout, blank, caption and line ending, each cell on its own character', () => {
    const captions = fc.array(anyCaption, { maxLength: 2 });
    holds(
      fc.property(
        anyWritten(),
        captions,
        captions,
        anyLineEnding,
        fc.boolean(),
        (written, above, below, ending, ended) => {
          const lines = [...above, ...written.lines, ...below];
          const text = lines.join(ending) + (ended ? ending : '');
          assert.deepEqual(readings(text), [written.puzzle]);
          const [{ givensText }] = readText(text);
          const shown = range(81).map((cell) => {
            const { line, start, end } = givensText.spanOf(cell)!;
            return (
              lines[line].slice(start, end).replace(written.blank.replaceAll('"', ''), '') || '.'
            );
          });
          assert.equal(shown.join(''), written.puzzle);
        },
      ),
      400,
    );
  });

  it('reads a collection in mixed layouts', () => {
    const divider = fc.oneof(
      fc.constantFrom([''], ['', '']),
      anyCaption.map((caption) => ['', caption]),
    );
    holds(
      fc.property(
        fc.array(fc.tuple(anyWritten(), divider), { minLength: 2, maxLength: 4 }),
        (parts) => {
          const text = parts.flatMap(([{ lines }, gap]) => [...lines, ...gap]).join('\n');
          assert.deepEqual(
            readings(text),
            parts.map(([{ puzzle }]) => puzzle),
          );
        },
      ),
      150,
    );
  });

  it('reports a cell too few or too many, and still reads the neighbours', () => {
    holds(
      fc.property(
        anyWritten(),
        fc.nat(80),
        fc.constantFrom(undefined, '5', 'blank'),
        ({ puzzle, style, blank, lines }, cell, extra) => {
          fc.pre(blank !== ' ');
          const broken = write(puzzle, style, blank, (cells, row) => {
            if (row !== Math.floor(cell / 9)) return cells;
            return extra
              ? cells.toSpliced(cell % 9, 0, extra === 'blank' ? blank : extra)
              : cells.toSpliced(cell % 9, 1);
          });
          const read = readText(
            [...lines, '', '# broken', ...broken, '', '# whole', ...lines].join('\n'),
          );
          assert.deepEqual(
            [read[0], read.at(-1)!].map(({ position }) => toLine(position.givens)),
            [puzzle, puzzle],
          );
          assert.ok(read.length > 2);
          for (const { problems, position } of read.slice(1, -1))
            assert.ok(problems.length > 0 || toLine(position.givens) === puzzle);
        },
      ),
      400,
    );
  });

  it('reads toString() back as the same grid', () => {
    holds(
      fc.property(anyPuzzle, (puzzle) =>
        assert.deepEqual(readings(toSudoku(fromLine(puzzle)).toString()), [puzzle]),
      ),
    );
  });

  it('never throws, and keeps every range inside the text', () => {
    const noise = fc.string({
      unit: fc.constantFrom(...'123456789.0  ,,;|-[]"#\n\n\tox😀'),
      maxLength: 300,
    });
    const spliced = fc.tuple(anyJumble, noise, fc.nat(400)).map(([lines, inserted, at]) => {
      const text = lines.join('\n');
      return text.slice(0, at) + inserted.slice(0, 5) + text.slice(at);
    });
    holds(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), noise, spliced), (text) => {
        const lines = text.replace(/^\ufeff/, '').split(/\r\n|\r|\n/);
        for (const puzzle of readText(text)) {
          const grids = [puzzle.givensText, puzzle.stateText, puzzle.marksText].filter(
            (grid) => grid !== undefined,
          );
          const spans = [
            ...findErrors(puzzle).map(({ span }) => span),
            ...grids.flatMap((grid) => [
              ...grid.rows,
              ...range(81).flatMap((cell) => grid.spanOf(cell) ?? []),
            ]),
          ];
          for (const { line, start, end } of spans)
            assert.ok(start >= 0 && start <= end && end <= lines[line].length);
          assert.ok(
            puzzle.firstLine <= puzzle.line &&
              puzzle.line <= puzzle.lastLine &&
              puzzle.lastLine < lines.length,
          );
        }
      }),
      200,
    );
  });

  it('reads text in chunks as it reads it whole', () => {
    holds(
      fc.property(
        anyJumble,
        anyLineEnding,
        fc.array(fc.nat(40), { minLength: 1 }),
        (lines, ending, sizes) => {
          const text = `\ufeff${lines.join(ending)}`;
          const puzzles: Puzzle[] = [];
          const reader = new TextReader((puzzle) => puzzles.push(puzzle));
          for (let at = 0, turn = 0; at < text.length; turn++)
            reader.push(text.slice(at, (at += sizes[turn % sizes.length] + (turn % 2))));
          reader.end();
          assert.deepEqual(puzzles.map(snapshot), readText(text).map(snapshot));
        },
      ),
    );
  });

  it('reads an empty grid in every layout that can show one', () => {
    const empty = '.'.repeat(81);
    for (const [style, { blanks }] of Object.entries(STYLES)) {
      assert.deepEqual(readings(write(empty, style, blanks[0]).join('\n')), [empty], style);
    }
  });
});
