import assert from 'node:assert/strict';
import { statusOf } from '../../../src/language/features/status';
import { applyEdits } from '../../../src/text/write/edits';
import { compact, matrixOf, OTHER, PUZZLE, SOLUTION, withCells } from '../../support/samples';
import { localService } from '../../support/service';

const EMPTY = compact('.'.repeat(81));

describe('sizes and rules in the text', () => {
  const { language, open, dispose } = localService();
  after(dispose);

  const hover = (text: string, line: number, character: number) =>
    language.hoverAt(open(text).document.puzzleAt(line, character)!, { line, character })?.text;
  const shownCells = (text: string, line: number, character: number) =>
    language
      .cursorSpans(open(text).document.puzzleAt(line, character)!, { line, character })
      .map((span) => `${span.line}:${span.start}`);
  function fixed(text: string, line: number, character: number, title: RegExp) {
    const at = { line, character };
    const fixes = language.fixesIn(open(text).document, at, at);
    const fix = fixes.find((one) => title.test(one.title));
    assert.ok(fix, `There is only: ${fixes.map((one) => one.title).join(', ')}`);
    return applyEdits(text, fix.edits);
  }

  it("list a cage's combinations, on its rule and on its cells", () => {
    const text = `[Rules]\ncage 7 r1c1 r1c2\n[Puzzle]\n${compact(withCells('.'.repeat(81), { r1c9: '1' }))}`;
    for (const words of [hover(text, 1, 2), hover(text, 3, 0)]) {
      assert.match(words!, /2.5.*3.4/);
      assert.doesNotMatch(words!, /1.6/);
    }
    assert.match(hover(text, 3, 0)!, /^r1c1 can be 2, 3, 4 or 5\n/);
  });

  it('show the cells of the rule at the cursor', () => {
    const text = `[Rules]\ncage 7 r1c1 r1c2\ndiagonal, anti-king\n[Puzzle]\n${EMPTY}`;
    assert.deepEqual(shownCells(text, 1, 0), ['4:0', '4:1']);
    assert.equal(shownCells(text, 2, 3).length, 17);
    assert.deepEqual(shownCells(text, 2, 14), []);
  });

  it("use the file's own symbols", () => {
    const rows = Array.from({ length: 16 }, () => '.'.repeat(16));
    const text = rows
      .with(0, '0123456789ABCDF.')
      .with(1, 'F'.padEnd(16, '.'))
      .with(2, 'F'.padEnd(16, '.'))
      .join('\n');
    const { document } = open(text);
    assert.equal(language.diagnose(document)[0].message, 'F is repeated in column 1 and box 1.');
    assert.equal(hover(text, 0, 15), 'r1c16 can be E');
    assert.match(statusOf(document.puzzleAt(0)!, 255).text, /^r16c16 · 17\/256 · repeat/);
    assert.equal(fixed(text, 1, 0, /with E$/).split('\n')[1], 'E'.padEnd(16, '.'));
    assert.equal(language.outline(document)[0].detail, '16x16');
  });

  it('are searched again when only a rule changes, in every puzzle that it governs', async () => {
    const file = open(`[Rules]\n\n[Puzzle]\n${PUZZLE}\n\n${OTHER}\n`);
    await file.searched();
    assert.deepEqual(file.listed(), []);
    file.replace(1, 1, 'cage 3 r1c3 r7c9');
    await file.searched();
    assert.deepEqual(
      file.listed().map((one) => one.split(' ')[1]),
      ['no-solution', 'no-solution'],
    );
    file.replace(1, 1, '');
    await file.searched();
    assert.deepEqual(file.listed(), []);
  });

  it('warn of an unknown rule, and never say solved without it', async () => {
    const { listed, check, document } = open(
      `[Rules]\nunicorn r1c1 r1c2\n[Puzzle]\n${SOLUTION}\n\n${SOLUTION}\n`,
    );
    assert.deepEqual(listed(), ['2 unknown-rule']);
    const { message } = (await check(3)).result;
    assert.match(message, /line 2 has a rule that is not known.* 2 unverified/);
    assert.match(statusOf(document.puzzleAt(3)!, undefined).text, /unverified$/);
  });

  it('offer to declare the rule that a title names', () => {
    const text = `# Sudoku X\n${compact(PUZZLE)}`;
    const [{ code, span }] = language.diagnose(open(text).document);
    assert.equal(code, 'undeclared-rule');
    const { document } = open(fixed(text, span.line, span.start, /diagonal/));
    assert.deepEqual(document.summaries[0].rules.extras, [{ kind: 'diagonal', cells: [] }]);
  });

  it('say so when only the boxes the other way round have no clash', () => {
    const text = '142536\n253614\n361425\n415263\n526341\n634152\n';
    const [{ message, span }] = language.diagnose(open(text).document);
    assert.match(message, /With boxes of 3 rows and 2 columns nothing clashes/);
    assert.equal(
      open(fixed(text, span.line, span.start, /boxes 3x2/)).document.summaries[0].verdict,
      'solved',
    );
  });

  it('check a [Solution] beside a [State]', async () => {
    const wrong = compact(withCells(SOLUTION, { r9c9: '3' }));
    const { check } = open(
      `[Puzzle]\n${compact(PUZZLE)}[State]\n${compact(PUZZLE)}[Solution]\n${wrong}`,
    );
    assert.match(
      (await check()).result.message,
      /^The solution in the file is wrong: 3 is repeated/,
    );
  });

  it('are fixed in an array literal, which stays one', () => {
    const literal = (...lines: string[]) => `const grids = ${JSON.stringify(lines.map(matrixOf))};`;
    const text = literal(OTHER, withCells(SOLUTION, { r9c9: '3' }));
    const at = text.length - 5;
    assert.equal(fixed(text, 0, at, /^Replace r9c9/), literal(OTHER, SOLUTION));
    assert.equal(fixed(text, 0, at, /^Clear/), literal(OTHER, withCells(SOLUTION, { r9c9: '.' })));
  });
});
