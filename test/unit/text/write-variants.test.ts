import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fixesIn } from '../../../src/language/features/fixes';
import { copyText, formatText } from '../../../src/language/features/format';
import { fromLine } from '../../../src/model/digits';
import { applyMove, type Move } from '../../../src/model/moves';
import { startOf, type Position } from '../../../src/model/position';
import { rulesKey } from '../../../src/model/rules';
import { readText } from '../../../src/text/reader';
import { applyEdits, linesOf } from '../../../src/text/write/edits';
import { LAYOUTS, type Layout } from '../../../src/text/write/layouts';
import { linkOf } from '../../../src/text/write/link';
import { CollectionWriter, gameText, positionText } from '../../../src/text/write/new-text';
import { writeCell } from '../../../src/text/write/one-cell';
import { writeGivens, writePosition } from '../../../src/text/write/position';
import { anyPosition } from '../../support/any-position';
import { documentOf } from '../../support/documents';
import { holds } from '../../support/property';
import { PUZZLE, SOLUTION } from '../../support/samples';

const anyLayout = fc.constantFrom(...LAYOUTS.filter((layout) => layout !== 'spaces'));
const plain = ({ rules, givens, grid, marks }: Position) =>
  [rulesKey(rules), givens, grid, marks].join('\n');

function expectRead(text: string, positions: readonly Position[]) {
  const puzzles = readText(text);
  assert.deepEqual(
    puzzles.flatMap(({ problems }) => problems.map(({ message }) => message)),
    [],
    text,
  );
  assert.ok(
    String(puzzles.map(({ position }) => plain(position))) === String(positions.map(plain)),
    text,
  );
}

function collection(positions: readonly Position[], layout: Layout) {
  const writer = new CollectionWriter(layout);
  return positions
    .map((position, at) => writer.next(position, at % 2 ? undefined : `No. ${at}`))
    .join('');
}

function format(text: string, layout?: Layout) {
  const { edits, refusals } = formatText(text, layout);
  assert.deepEqual(refusals, [], text);
  return applyEdits(text, edits);
}

function moved(text: string, move: Move) {
  const [puzzle] = readText(text);
  const position = applyMove(puzzle.position, move);
  const edits =
    move.kind === 'setGiven'
      ? writeGivens(linesOf(text), puzzle, position.givens)
      : writePosition(linesOf(text), puzzle, position);
  return applyEdits(text, edits);
}

describe('writing any size, alphabet and rules', () => {
  const some = fc.array(anyPosition(), { minLength: 1, maxLength: 3 });

  it('reads back the same, and needs no tidying', () => {
    holds(
      fc.property(some, anyLayout, (positions, layout) => {
        const text = collection(positions, layout);
        expectRead(text, positions);
        assert.equal(format(text), text);
      }),
      60,
    );
  });

  it('converts and copies to every layout, and changes nothing the second time', () => {
    holds(
      fc.property(some, anyLayout, anyLayout, (positions, from, to) => {
        const text = collection(positions, from);
        const converted = format(text, to);
        expectRead(converted, positions);
        assert.equal(format(converted, to), converted);
        expectRead(copyText(text, to).text, positions);
      }),
      40,
    );
  });

  it('plays from the givens to any position, and back', () => {
    holds(
      fc.property(anyPosition(), anyLayout, (position, layout) => {
        const start = startOf(position.givens, position.rules, position.symbols);
        let text = positionText(start, layout);
        for (const next of [position, start]) {
          text = applyEdits(text, writePosition(linesOf(text), readText(text)[0], next));
          expectRead(text, [next]);
        }
      }),
      50,
    );
  });

  it('keeps the columns lined up where digits differ in width', () => {
    const givens = Array.from({ length: 144 }, (_, cell) => (cell < 12 ? cell + 1 : 0));
    const symbols = Array.from({ length: 13 }, (_, digit) => String(digit));
    const rules = { shape: { size: 12, boxRows: 3, boxColumns: 4 }, extras: [] };
    const right = (digits: number[]) => positionText(startOf(digits, rules, symbols), 'ruled');
    const left = (digits: number[]) =>
      right(digits)
        .replace(/ ([\d.])(?![\d])/g, '$1 ')
        .replace(/ +$/gm, '');
    for (const written of [right, left]) {
      for (const [cell, digit] of [
        [12, 12],
        [16, 10],
        [23, 11],
        [9, 0],
        [11, 5],
      ]) {
        const text = written(givens);
        const [puzzle] = readText(text);
        const edits = writeCell(linesOf(text), puzzle, puzzle.givensText, cell, digit)!;
        assert.equal(applyEdits(text, edits), written(givens.with(cell, digit)));
      }
    }
  });

  it('gives a killer its grid with the first move', () => {
    const killer = '# Mine\n[Rules]\ncage 3 r1c1 r1c2 # corner\n';
    const played = moved(killer, { kind: 'enter', cell: 0, digit: 1 });
    assert.ok(played.startsWith(`${killer}[State]\n1 . . |`));
    const given = moved(played, { kind: 'setGiven', cell: 2, digit: 5 });
    assert.match(given, /corner\n\[Puzzle\]\n\. \. 5 [^]*\[State\]\n1 \. 5 /);
    assert.match(
      moved(killer, { kind: 'setGiven', cell: 2, digit: 5 }),
      /corner\n\[Puzzle\]\n\. \. 5 /,
    );
  });

  it('leaves a solution whole when a given is taken away', () => {
    for (const between of [',', '\n[Solution]\n']) {
      const text = `${PUZZLE}${between}${SOLUTION}\n`;
      assert.equal(moved(text, { kind: 'setGiven', cell: 0, digit: 0 }), `.${text.slice(1)}`);
    }
  });

  it('declares boxes that only the bars showed', () => {
    const ruled =
      '1 .|. .|. .\n. .|. .|. .\n. 2|. .|. .\n---+---+---\n. .|. .|. .\n. .|. .|. .\n. .|. .|. 6\n';
    assert.match(format(ruled, 'compact'), /^\[Rules\]\nboxes 3x2\n\[Puzzle\]\n1\.{5}\n/);
    const mixed = `${PUZZLE}\n\n${ruled}\n${PUZZLE}\n`;
    expectRead(
      format(mixed, 'compact'),
      readText(mixed).map(({ position }) => position),
    );
  });

  it('copies an unknown rule in full', () => {
    const [{ position }] = readText(`[Rules]\nunicorn r1c1 r1c2\n[Puzzle]\n${PUZZLE}`);
    assert.match(gameText(position), /^\[Rules\]\nunicorn r1c1 r1c2\n/);
  });
});

describe('a link in a file', () => {
  const classic = startOf(fromLine(PUZZLE));
  const diagonal = {
    ...classic,
    rules: { ...classic.rules, extras: [{ kind: 'diagonal', cells: [] }] },
  };
  const link = linkOf(diagonal, { title: 'Mine' });

  it('becomes a grid with its title and rules', () => {
    const expected = positionText(diagonal, 'ruled', 'Mine');
    assert.equal(format(`${link}\n`, 'ruled'), expected);
    const start = { line: 0, character: 0 };
    const [{ edits }] = fixesIn(documentOf(`${link}\n`), start, start);
    assert.equal(applyEdits(`${link}\n`, edits), expected);
  });

  it('keeps its rules from its neighbours', () => {
    expectRead(format(`${link}\n${linkOf(classic)}\n${PUZZLE}\n${link}\n`, 'compact'), [
      diagonal,
      classic,
      classic,
      diagonal,
    ]);
  });

  it("stays as a comment if it is another program's", () => {
    const other = link.replace('sudokupad.app/fpuzzles', 'f-puzzles.com/?load=');
    assert.ok(format(other, 'ruled').startsWith(`# Mine\n# ${other}\n[Rules]`));
  });
});
