import assert from 'node:assert/strict';
import { isSound, solutionOf } from '../../../bench/games';
import { solutionPath } from '../../../src/logic/path';
import { rate } from '../../../src/logic/rating';
import { isSame } from '../../../src/logic/step';
import { fromLine } from '../../../src/model/digits';
import { geometryOf } from '../../../src/model/geometry';
import { startOf } from '../../../src/model/position';
import { CLASSIC } from '../../../src/model/rules';

/** Generated puzzles, with the ratings that Sukaku Explainer 1.18.1 gives them. */
const PUZZLES = [
  [
    'Aligned Triplet Exclusion',
    7.5,
    '9.3.8.7.....4..81........4.6.........37.....68.2..9.3...162.........3.7..5..9...3',
  ],
  [
    'Nishio',
    7.8,
    '17.25...6..4..9.7..........2.7.......1.8.2...53..1....421.6..57...1......9...5.6.',
  ],
  [
    'Cell Forcing Chain',
    8.3,
    '....7......9..1.6348...3..1.....4..7....87.3.94........5......4...5..2..732...1..',
  ],
  [
    'Region Forcing Chain',
    8.4,
    '....7...34.9..17.....5.26....1.....2.3.1..9......365.7.9...4..17..8....614.......',
  ],
  [
    'Dynamic Region Chain',
    8.9,
    '.8....67......6.2.1..7....975..2..14...14......1.7...3...2.....9.....4..6.3.8..57',
  ],
  [
    'Dynamic Cell Chain',
    9.0,
    '.6.9.......1..........6.531..5.7..9..842.6......5..2.8..6.2.....9.3...6.5.....4.7',
  ],
  [
    'Dynamic Double Chain',
    9.0,
    '.8..9..7......6.5.1..7..2.97...5......31..........4..6...2...1.9....74..6...8...7',
  ],
  [
    'Dynamic Contradiction Chain',
    9.1,
    '8.4.2......59.1......4..6..1..2..74..3.8.7....4...3...........9...392.56.2.6..3.7',
  ],
] as const;

const { peers } = geometryOf(CLASSIC);

describe('the hardest techniques', () => {
  for (const [technique, rating, line] of PUZZLES) {
    const puzzle = startOf(fromLine(line));

    it(`rate a puzzle that needs ${technique}`, () => {
      const found = rate(puzzle)!;
      assert.deepEqual([found.technique, found.rating, found.exact], [technique, rating, true]);
    });

    it(`prove ${technique} link by link`, () => {
      const solution = solutionOf(puzzle.givens);
      const path = solutionPath(puzzle);
      for (const step of path) assert.ok(isSound(step, solution), step.text);
      const branches = path.flatMap((step) => step.branches ?? []);
      assert.ok(branches.length > 0);
      for (const { links, text } of branches.filter(({ links }) => links.length > 0)) {
        const known = [links[0].from[0]];
        for (const { from, to, strong } of links) {
          assert.ok(
            from.every((each) => known.some((other) => isSame(each, other))),
            text,
          );
          const [{ cell, digit }] = to;
          const excludes = from.every((each) =>
            each.cell === cell
              ? each.digit !== digit
              : each.digit === digit && peers[cell].includes(each.cell),
          );
          assert.ok(excludes && (strong || from.length === 1), text);
          known.push(...to);
        }
      }
    });
  }

  it('tell each branch, and then what they share', () => {
    const [technique, , line] = PUZZLES[2];
    const step = solutionPath(startOf(fromLine(line))).find(
      (each) => each.technique === technique,
    )!;
    assert.deepEqual(
      [...step.branches!.map(({ text }) => text), step.text],
      [
        'Suppose that r1c9 is 2. Then r1c2 is not 2, so box 1 has its 2 in r2c1.',
        'Suppose that r1c9 is 8. Then r2c7 is not 8, so it is 5. Then r2c1 is not 5, so it is 2.',
        'Suppose that r1c9 is 9. Then r5c9 is not 9, so it is 2. Then r5c1 is not 2, so column 1 has its 2 in r2c1.',
        'r1c9 is 2, 8 or 9. In every case r2c1 is 2.',
      ],
    );
  });
});
