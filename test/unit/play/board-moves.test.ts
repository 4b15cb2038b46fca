import assert from 'node:assert/strict';
import fc from 'fast-check';
import { digitsIn } from '../../../src/model/bits';
import type { Move } from '../../../src/model/moves';
import { editsOfMove } from '../../../src/play/board-moves';
import { readText } from '../../../src/text/reader';
import { applyEdits } from '../../../src/text/write/edits';
import { UnwritableError } from '../../../src/text/write/unwritable';
import { documentOf } from '../../support/documents';
import { holds } from '../../support/property';
import { compact, OTHER, PUZZLE } from '../../support/samples';
import { anyLineEnding, anyWritten, STYLES } from '../../support/written-grids';

// A few cells often, so that moves meet each other.
const cell = fc.oneof(fc.nat(80), fc.constantFrom(0, 1, 9, 72, 80));
const digit = fc.integer({ min: 1, max: 9 });
const anyMove: fc.Arbitrary<Move> = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({ kind: fc.constantFrom('enter', 'toggleMark'), cell, digit }),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('clear'), cell }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('setGiven'), cell, digit: fc.nat(9) }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constantFrom('fillMarks', 'restart') }) },
);

const inSameRun = (size: number, a: number, b: number) =>
  Math.floor(a / size) === Math.floor(b / size);
const sharesHouse = (a: number, b: number) =>
  inSameRun(9, a, b) || a % 9 === b % 9 || (inSameRun(27, a, b) && inSameRun(3, a % 9, b % 9));

/** The game as a list of squares, sharing no code with the product. */
function simpleGame(puzzle: string) {
  const squares = [...puzzle].map((char) => ({
    given: Number(char) || 0,
    entry: 0,
    marks: new Set<number>(),
  }));
  const seenFrom = (at: number) => squares.filter((_, other) => sharesHouse(at, other));
  const valueOf = ({ given, entry }: (typeof squares)[number]) => given || entry;

  let hasMarked = false;

  /** Returns whether the move is allowed. */
  function play(move: Move) {
    hasMarked ||= move.kind === 'toggleMark' || move.kind === 'fillMarks';
    if (!('cell' in move)) {
      squares.forEach((square, at) => {
        if (move.kind === 'restart') square.entry = 0;
        const taken = seenFrom(at).map(valueOf);
        const free = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((value) => !taken.includes(value));
        square.marks = new Set(move.kind === 'restart' || valueOf(square) ? [] : free);
      });
      return true;
    }
    const square = squares[move.cell];
    if (move.kind === 'setGiven') {
      if (square.given !== move.digit) Object.assign(square, { given: move.digit, entry: 0 });
    } else if (square.given || (move.kind === 'toggleMark' && square.entry)) {
      return false;
    } else if (move.kind === 'toggleMark') {
      if (!square.marks.delete(move.digit)) square.marks.add(move.digit);
    } else {
      square.entry = move.kind === 'enter' ? move.digit : 0;
      square.marks.clear();
      for (const other of seenFrom(move.cell)) other.marks.delete(square.entry);
    }
    return true;
  }
  return {
    play,
    /** What that does to the marks has tests of its own. */
    takesEntryBack: (move: Move) =>
      (move.kind === 'enter' || move.kind === 'clear') && squares[move.cell].entry > 0 && hasMarked,
    state: () => squares.map((square) => [square.given, valueOf(square), [...square.marks].sort()]),
  };
}

const played = (text: string, move: Move) =>
  applyEdits(text, editsOfMove(documentOf(text), 0, move));

describe('moves on the board', () => {
  it('leave a text that reads back as a simple model predicts, in any layout', () => {
    const writable = anyWritten(Object.keys(STYLES).filter((style) => !STYLES[style].data));
    const moves = fc.array(anyMove, { minLength: 4, maxLength: 14 });
    holds(
      fc.property(writable, anyLineEnding, moves, ({ lines, puzzle }, ending, moves) => {
        const game = simpleGame(puzzle);
        let text = ['# before', ...lines, '# after', ''].join(ending);
        for (const move of moves) {
          if (game.takesEntryBack(move)) continue;
          if (game.play(move)) text = played(text, move);
          else assert.throws(() => played(text, move), UnwritableError);
          const [{ position, problems }, ...others] = readText(text);
          const { givens, grid, marks } = position;
          assert.deepEqual([problems, others], [[], []]);
          assert.deepEqual(
            givens.map((given, at) => [given, grid[at], digitsIn(marks[at])]),
            game.state(),
          );
        }
        assert.ok(text.startsWith(`# before${ending}`) && text.endsWith(`# after${ending}`));
      }),
      30,
    );
  });

  it('start no game if they change nothing', () => {
    assert.equal(played(compact(PUZZLE), { kind: 'clear', cell: 2 }), compact(PUZZLE));
  });

  it('are refused by an unreadable text, an empty one and a collection', () => {
    for (const text of [compact(PUZZLE).replace('4', 'o'), '', `${PUZZLE}\n${OTHER}\n`]) {
      assert.throws(() => played(text, { kind: 'enter', cell: 2, digit: 8 }), UnwritableError);
    }
  });
});
