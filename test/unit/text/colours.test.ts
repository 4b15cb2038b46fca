import assert from 'node:assert/strict';
import fc from 'fast-check';
import { colourLayers } from '../../../src/drawing/colours';
import { drawGrid } from '../../../src/drawing/grid';
import { check } from '../../../src/index';
import { copyText, formatText } from '../../../src/language/features/format';
import { withColours } from '../../../src/model/colours';
import { blankGrid, fromLine } from '../../../src/model/digits';
import { applyMove, type Move } from '../../../src/model/moves';
import { startOf } from '../../../src/model/position';
import { plainRules } from '../../../src/model/rules';
import { range } from '../../../src/model/shape';
import { editsOfMove } from '../../../src/play/board-moves';
import { findHint } from '../../../src/play/hints';
import { readText } from '../../../src/text/reader';
import { applyEdits } from '../../../src/text/write/edits';
import { type Layout, LAYOUTS } from '../../../src/text/write/layouts';
import { linkOf } from '../../../src/text/write/link';
import { gameText } from '../../../src/text/write/new-text';
import { documentOf } from '../../support/documents';
import { holds } from '../../support/property';
import { compact, OTHER, PUZZLE } from '../../support/samples';
import { anyLineEnding, anyWritten, STYLES } from '../../support/written-grids';

function played(text: string, move: Move): string {
  return applyEdits(text, editsOfMove(documentOf(text), 0, move));
}

function coloursIn(text: string) {
  const [{ position, problems, doubts }, ...others] = readText(text);
  assert.deepEqual([problems, doubts, others], [[], [], []], text);
  return position.colours;
}

const withSection = (rows: readonly string[]) =>
  `[Puzzle]\n${compact(PUZZLE)}[State]\n${compact(PUZZLE)}[Colours]\n${rows.join('\n')}\n`;
const FIRST_RED: Move = { kind: 'colour', cells: [0], colour: 1 };

/** Rows of one colour, or of none, are the ones that look like something else. */
const anyColoured = fc.constantFrom(4, 6, 9, 12, 16, 25).chain((size) => {
  const colour = fc.nat(9);
  const row = fc.oneof(
    colour.map((one) => range(size).map(() => one)),
    fc.constant(range(size).map(() => 0)),
    fc.array(colour, { minLength: size, maxLength: size }),
  );
  return fc
    .array(row, { minLength: size, maxLength: size })
    .map((rows) =>
      withColours(
        startOf(blankGrid(size).with(1, size).with(size, 1), plainRules(size)),
        rows.flat(),
      ),
    );
});

describe('[Colours]', () => {
  it('is added to a grid in any style, before or after the first mark', () => {
    const mark: Move = { kind: 'fillMarks' };
    holds(
      fc.property(
        anyWritten(Object.keys(STYLES).filter((style) => !STYLES[style].data)),
        anyLineEnding,
        fc.boolean(),
        ({ lines }, ending, marksFirst) => {
          const moves = marksFirst ? [mark, FIRST_RED] : [FIRST_RED, mark];
          const text = moves.reduce(played, lines.join(ending));
          assert.deepEqual(coloursIn(text), blankGrid(9).with(0, 1));
          assert.equal(coloursIn(played(text, { kind: 'restart' })), undefined);
        },
      ),
      30,
    );
  });

  it('survives formatting, converting, copying and a link, at any size', () => {
    holds(
      fc.property(anyColoured, fc.constantFrom(...LAYOUTS), (position, layout) => {
        const [game, link] = [gameText(position), linkOf(position)];
        const rewritten = (text: string, to?: Layout) =>
          applyEdits(text, formatText(text, to).edits);
        const texts = [
          game,
          link,
          rewritten(game),
          rewritten(game, layout),
          rewritten(link, layout),
          copyText(game, 'spaced').text,
        ];
        for (const text of texts) assert.deepEqual(coloursIn(text), position.colours);
      }),
      25,
    );
  });

  it('keeps its own separators and blank', () => {
    for (const row of ['0 0 0 | 0 0 0 | 0 0 2', ',,,,,,,,2', '........2 # mine']) {
      const rows = range(9).map(() => row);
      const text = played(withSection(rows), FIRST_RED);
      assert.equal(text, withSection(rows.with(0, row.replace(/^[0.]?/, '1'))));
      assert.equal(played(text, FIRST_RED), withSection(rows));
    }
  });

  it('is left as it is if it cannot be read, and the game goes on', () => {
    const rows = range(9).map(() => '........2');
    for (const [broken, cause] of [
      [rows.with(1, '..A......'), /line 23\. "A" is not one of 1 to 9/],
      [rows.with(2, '..12......'), /line 24\. Row 3 has 10 cells/],
      [rows.slice(1), /8 rows/],
    ] as const) {
      const text = withSection(broken);
      const [{ verdict, problems }] = check(text);
      assert.deepEqual([verdict, problems[0].severity], ['incomplete', 'information']);
      assert.match(problems[0].message, cause);
      assert.throws(() => played(text, FIRST_RED), cause);
      assert.match(copyText(text, 'spaced').refusals[0].reason, cause);
      assert.ok(
        played(text, { kind: 'enter', cell: 2, digit: 8 }).endsWith(`${broken.join('\n')}\n`),
      );
    }
  });

  it('leaves a full grid in doubt if it is a map of something else', () => {
    const text = '[Puzzle]\n1234\n3412\n2143\n4321\n[Colours]\nA..A\n....\n....\nA..A\n';
    assert.equal(check(text)[0].verdict, 'unverified');
  });

  it('belongs to its own puzzle only', () => {
    const puzzles = readText(`${played(compact(PUZZLE), FIRST_RED)}\n${compact(OTHER)}`);
    assert.deepEqual(
      puzzles.map(({ position }) => position.colours?.[0]),
      [1, undefined],
    );
  });

  it("survives a hint's move", () => {
    const position = applyMove(startOf(fromLine(PUZZLE)), FIRST_RED);
    assert.deepEqual(findHint(position).outcome?.colours, position.colours);
  });

  it('is drawn with a pattern of its own for each colour', () => {
    const patterns = range(9).map((index) => colourLayers([index + 1])[1].d);
    assert.equal(new Set(patterns).size, 9);
    const picture = drawGrid(applyMove(startOf(fromLine(PUZZLE)), FIRST_RED));
    assert.ok(picture.includes(`d="${patterns[0]}"`));
  });
});
