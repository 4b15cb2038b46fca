import assert from 'node:assert/strict';
import { countClues } from '../../../src/logic/generate/clues';
import { generatePuzzle } from '../../../src/logic/generate/puzzle';
import type { Wish } from '../../../src/logic/generate/wish';
import { seededRandom } from '../../../src/logic/random';
import { rate } from '../../../src/logic/rating';
import { LEVELS } from '../../../src/logic/scale';
import { imageOf, SYMMETRIES } from '../../../src/logic/givens/symmetry';
import { toLine } from '../../../src/model/digits';
import { geometryOf } from '../../../src/model/geometry';
import { neighboursOf } from '../../../src/model/neighbours';
import { solve } from '../../../src/solver/solve';
import { backtrack } from '../solver/backtracker';

function made(wish: Wish, seed = 'test') {
  const puzzle = generatePuzzle(seededRandom(seed), wish);
  assert.equal(solve(puzzle.rules, puzzle.givens).count, 1);
  return puzzle;
}

function isInOnePiece(cells: readonly number[], size: number) {
  const reached = new Set([cells[0]]);
  for (const cell of reached) {
    for (const next of neighboursOf(cell, size)) if (cells.includes(next)) reached.add(next);
  }
  return reached.size === cells.length;
}

describe('generatePuzzle', () => {
  /** The second puzzle of the seed `pinned`, as the first release made it. */
  const PINNED = {
    any: '..3.....2....7561........3..2.45.8..4..2.8..5..5.93.2..7........8673....3.....4..',
    easy: '.36....81...39.7.......8.4.6..48..7..4.....5..5..17..9.1.7.......3.24...56....21.',
    medium: '.9416..53..2.3...1.1.......9.5...4.....5.7.....1...2.5.......6.4...9.1..65..2173.',
    hard: '1..65........8..122......53..69...75..5...9..92...43..69......737..6........47..9',
    diabolical: '9.7..5..2.1.3...69....7.1.........78...8.2...65.........5.3....13...7.9.4..5..3.6',
  };
  for (const level of [undefined, ...LEVELS]) {
    it(`keeps the puzzles of a seed, at ${level ?? 'any'} level`, () => {
      const random = seededRandom('pinned');
      generatePuzzle(random, { level });
      assert.equal(toLine(generatePuzzle(random, { level }).givens), PINNED[level ?? 'any']);
    });
  }

  // These two depend on the order of the solver's guesses.
  it('keeps the variants of a seed', () => {
    assert.equal(
      toLine(made({ rules: ['jigsaw'] }, '19').givens),
      '.4...2....8...91.6...498..3..1....9...........6....3..2..135...4.37...6....2...7.',
    );
    assert.equal(
      toLine(made({ rules: ['anti-knight'] }, '2').givens),
      '.....3...58..6......4.....319.......................184.....6......5..94...7.....',
    );
  });

  it('makes the same variant from a seed however the clock runs', () => {
    const wish = { size: 12, rules: ['jigsaw'] };
    const first = made(wish);
    let now = 0;
    performance.now = () => (now += 60_000);
    try {
      assert.deepEqual(generatePuzzle(seededRandom('test'), wish), first);
    } finally {
      Reflect.deleteProperty(performance, 'now');
    }
    assert.notDeepEqual(made(wish, 'other'), first);
  });

  for (const size of [4, 6, 10, 16]) {
    it(`makes an easy ${size}x${size}`, () => {
      const puzzle = made({ size, level: 'easy' });
      assert.equal(puzzle.givens.length, size * size);
      assert.equal(rate(puzzle)?.level, 'easy');
    });
  }

  for (const name of ['diagonal', 'windoku', 'anti-knight', 'anti-king']) {
    it(`makes a medium ${name} puzzle that needs its rule`, () => {
      const puzzle = made({ rules: [name], level: 'medium' });
      assert.deepEqual(puzzle.rules.extras, [{ kind: name, cells: [] }]);
      assert.equal(rate(puzzle)?.level, 'medium');
      assert.equal(backtrack(puzzle.givens, 2).length, 2);
    });
  }

  for (const size of [5, 7, 9]) {
    it(`makes a ${size}x${size} jigsaw with regions in one piece`, () => {
      const { boxes } = geometryOf(made({ size, rules: ['jigsaw'] }).rules);
      assert.equal(boxes[0].kind, 'region');
      assert.ok(boxes.every(({ cells }) => cells.length === size && isInOnePiece(cells, size)));
    });
  }

  for (const level of [undefined, 'easy'] as const) {
    it(`makes a killer as a newspaper would, at ${level ?? 'any'} level`, () => {
      const puzzle = made({ rules: ['killer'], level });
      const cages = puzzle.rules.extras.map(({ cells }) => cells!);
      assert.equal(countClues(puzzle.givens), 0);
      assert.deepEqual(
        cages.flat().sort((a, b) => a - b),
        [...puzzle.givens.keys()],
      );
      assert.ok(cages.every((cells) => cells.length <= 5 && isInOnePiece(cells, 9)));
      assert.ok(cages.filter(({ length }) => length === 1).length <= 5);
      const turned = cages.map((cells) => cells.map((cell) => 80 - cell).reverse());
      assert.deepEqual(turned.sort(), cages.sort());
      assert.ok((level ? [level] : LEVELS.slice(0, -1)).includes(rate(puzzle)!.level));
    }).timeout(20_000);
  }

  for (const symmetry of SYMMETRIES) {
    it(`gives the clues the symmetry "${symmetry}"`, () => {
      const pattern = made({ symmetry }).givens.map(Boolean);
      const kept = SYMMETRIES.filter((each) =>
        pattern.every((isClue, cell) => isClue === pattern[imageOf(cell, 9, each)]),
      );
      const implied = symmetry === 'quarter-turn' ? ['half-turn'] : [];
      assert.deepEqual(new Set(kept), new Set([symmetry, ...implied, 'none']));
    });
  }

  it('keeps to a range of clues', () => {
    for (const [min, max] of [
      [40, 45],
      [37, 37],
      [0, 24],
      [80, 200],
    ]) {
      const count = countClues(made({ clues: { min, max } }).givens);
      assert.ok(count >= min && count <= Math.min(max, 80), `${count} for ${min}..${max}`);
    }
  });

  it('makes a puzzle that needs a technique, and no harder level', () => {
    const rating = rate(made({ needs: 'xy-wing' }))!;
    assert.ok(rating.techniques.includes('XY-Wing'));
    assert.equal(rating.level, 'hard');
  });

  const refusals: [Wish, RegExp][] = [
    [{ size: 25 }, /in sizes 4 to 16/],
    [{ size: 7 }, /no boxes, so it can only be made as a jigsaw/],
    [{ rules: ['chess'] }, /No "chess" puzzle can be made. Choose diagonal, /],
    [{ size: 4, rules: ['thermo', 'non-consecutive'] }, /No 4x4 grid can be non-consecutive/],
    [{ size: 8, rules: ['entropic'] }, /do not split evenly/],
    [{ size: 6, rules: ['hyper'] }, /square boxes/],
    [{ size: 4, rules: ['anti-king'] }, /No 4x4 grid can be anti-king/],
    [{ clues: { min: 0, max: 16 } }, /fewer than 17 clues/],
    [{ clues: { min: 81, max: 81 } }, /under 81 clues/],
    [{ clues: { min: 30, max: 20 } }, /from 30 to 20/],
    [{ rules: ['killer'], clues: { min: 5, max: 9 } }, /without clues/],
    [{ needs: 'luck' }, /no technique named "luck"/],
    [{ needs: 'x-wing', level: 'easy' }, /at least hard/],
    [{ needs: 'innies' }, /only used in killers/],
    [{ needs: 'clue-range' }, /only used with lines, dots/],
    [{ needs: 'xy-wing', size: 6 }, /asked for only in classic/],
    [{ size: 4, level: 'hard' }, /No hard 4x4 puzzle was found in [\d,]+ tries. Try another level/],
  ];
  for (const [wish, message] of refusals) {
    it(`says why it cannot make ${JSON.stringify(wish)}`, () => {
      assert.throws(() => made(wish), { name: 'UnmetWish', message });
    }).timeout(20_000);
  }
});
