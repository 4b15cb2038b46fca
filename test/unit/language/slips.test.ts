import assert from 'node:assert/strict';
import { check } from '../../../src/index';
import { diagnose } from '../../../src/language/checking/diagnostics';
import { findBlame } from '../../../src/logic/slips/blame';
import { range } from '../../../src/model/shape';
import { readText } from '../../../src/text/reader';
import { applyEdits } from '../../../src/text/write/edits';
import { documentOf } from '../../support/documents';
import { localService } from '../../support/service';
import { isPlaced, slippedCopies } from '../../support/slips';
import { eventually } from '../../support/until';

const blank = (size: number) => '.'.repeat(size ** 2);
const puzzle = (rules: string, grid = blank(4)) => `[Rules]\n${rules}\n[Puzzle]\n${grid}`;
const told = (text: string) =>
  check(text).flatMap(({ problems }) =>
    problems.map(({ line, severity, code, message }) => `${line} ${severity} ${code}: ${message}`),
  );

/** Its solution is 1234 3412 2143 4321. */
const KILLER = puzzle(
  [
    'cage 4 r1c1 r2c1',
    'Cage 5  r1c2, r1c3 # top',
    'cage 7 r1c4 r2c3 r2c4',
    'cage 7 r2c2 r3c1 r3c2',
    'cage 7 r3c3 r3c4',
    'cage 7 r4c1 r4c2',
    'cage 3 r4c3 r4c4',
  ].join('\n'),
  '12....1....3....',
);

/** Opens a text, and waits until the clues have been tried. */
async function blamed(text: string) {
  const { open, language } = localService();
  const opened = open(text);
  const { document } = opened;
  await eventually(() => assert.ok(document.summaries[0].blame));
  const fixesOn = (line: number, character = 0) =>
    language
      .fixesIn(document, { line, character }, { line, character })
      .map(({ title, edits }) => [title, applyEdits(text, edits)]);
  return { ...opened, fixesOn };
}

describe('a slip in the rules', () => {
  it('is underlined, with the sum that fits and the sign that shows it', () => {
    assert.deepEqual(told(KILLER), []);
    assert.deepEqual(told(KILLER.replace('cage 7 r4c1', 'cage 6 r4c1')), [
      '7 warning no-solution: This puzzle has no solution. It has one if this cage adds up to 7. The cages add up to 39, but their cells must add up to 40.',
    ]);
  });

  it('is mended by a quick fix that changes only the slipped word', async () => {
    for (const [typed, title] of [
      ['Cage 6  r1c2, r1c3', 'Change 6 to 5'],
      ['Cage 5  r1c2, r4c3', 'Change r4c3 to r1c3'],
    ]) {
      const { fixesOn } = await blamed(KILLER.replace('Cage 5  r1c2, r1c3', typed));
      assert.deepEqual(fixesOn(2), [[title, KILLER]]);
    }
  });

  it('is mended in the sums of a map', async () => {
    const map =
      '[Cages]\nABBC\nADCC\nDDEE\nFFGG\nA=4 B=5 C=7 D=7 E=7 F=7 G=3\n[Puzzle]\n12.........3....';
    const { fixesOn } = await blamed(map.replace('F=7', 'F=6'));
    assert.deepEqual(fixesOn(5, 21), [['Change 6 to 7', map]]);
  });

  it('is named by Check Solution, which leads to it', async () => {
    const { result, offers } = await localService()
      .open(KILLER.replace('7 r4c1', '6 r4c1'))
      .check();
    assert.match(result.message, /It has one if the cage of 6 at r4c1 adds up to 7\./);
    assert.equal(offers[0].title, 'Go to Problem');
  });

  it('is named on the grid if the rule is inherited', () => {
    const text = `[Rules]\ncage 4 r1c1 r1c2\n\n${blank(4)}\n...3${'.'.repeat(12)}`;
    assert.match(
      told(text).at(-1)!,
      /^5 .* if the cage of 4 at r1c1 adds up to 3, 5 or 6\. No digit fits r1c1\. Row 1 has 3; the cage of 4 at r1c1 rules out 1, 2 and 4\. It inherits/,
    );
  });

  it('is shown as clues that clash, where no one clue is to blame', () => {
    const twice = 'cage 3 r1c1 r1c2\ncage 4 r1c5 r1c6\ncage 3 r5c1 r5c2\ncage 4 r5c5 r5c6';
    const problems = told(puzzle(twice, blank(9)));
    assert.equal(problems.length, 2);
    assert.match(problems[0], /^2 .* This cage and the cage of 4 at r1c5 cannot hold together\.$/);
  });

  it('has every suspect underlined in the editor, and hides no later problem', async () => {
    const first = puzzle('cage 3 r1c1 r1c2\ncage 4 r1c3 r1c4');
    const { listed } = await blamed(`${first}\n\n${puzzle('cage 3 r1c1 r1c2\nwobble')}`);
    assert.deepEqual(listed(), ['2 no-solution', '3 no-solution', '9 unknown-rule']);
  });

  it('blames no rule if the givens are at fault', () => {
    assert.deepEqual(told(puzzle('odd r4c1', `12..${'...3'}${'...4'}....`)), [
      '4 warning no-solution: No digit fits r1c4. Row 1 has 1 and 2; column 4 has 3 and 4.',
    ]);
  });

  it('blames no clue while a search is undecided', () => {
    const [{ position }] = readText(puzzle('cage 3 r1c1 r1c2\ncage 4 r1c5 r1c6', blank(9)));
    const { rules, givens } = position;
    assert.ok(findBlame(rules, givens));
    assert.equal(findBlame(rules, givens, { timeLimit: 0 }), undefined);
    assert.equal(findBlame(rules, givens, { maxGuesses: 1 }), undefined);
  });

  it('is looked for after the squiggles, and an edit cancels that', async () => {
    let asked = 0;
    const { open } = localService({ findBlame: () => (asked++, new Promise(() => {})) });
    const { listed, replace } = open(KILLER.replace('7 r4c1', '6 r4c1'));
    await eventually(() => assert.equal(asked, 1));
    assert.deepEqual(listed(), ['1 cage-layout', '10 no-solution']);
    replace(6, 6, 'cage 5 r4c1 r4c2');
    assert.deepEqual(listed(), ['1 cage-layout']);
    await eventually(() => assert.equal(asked, 2));
  });

  it('shows at once in overlapping and broken cages', () => {
    const problems = diagnose(documentOf(KILLER.replace('r1c2, r1c3', 'r1c2, r4c3')));
    assert.deepEqual(
      problems.map(({ span, message }) => `${span.line + 1} ${message}`),
      [
        '3 r4c3 is in two cages and r1c3 in none. The cage of 5 at r1c2 is in two pieces.',
        '8 r4c3 is in two cages and r1c3 in none.',
      ],
    );
  });

  it('is only information if the puzzle has one solution', () => {
    assert.deepEqual(told(KILLER.replace('cage 3 r4c3 r4c4', 'cage 2 r4c3')), [
      '1 information cage-layout: r4c4 is in no cage.',
    ]);
  });

  it('is among at most four underlined lines in 85% of killers', () => {
    const copies = range(6).flatMap((seed) =>
      slippedCopies(`${seed}`, { size: 6, rules: ['killer'] }, 6),
    );
    assert.ok(copies.filter(isPlaced).length >= 0.85 * copies.length);
  });
});
