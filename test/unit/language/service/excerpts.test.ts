import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyEdits, linesOf } from '../../../../src/text/write/edits';
import { holds } from '../../../support/property';
import { compact, matrixOf, OTHER, PUZZLE, rowsOf, withCells } from '../../../support/samples';
import { localService } from '../../../support/service';

const CLASH = withCells(PUZZLE, { r1c9: '7' });
const block = (content: string, info = 'sudoku') => `\`\`\`${info}\n${content}\`\`\`\n`;

describe('puzzles in another kind of text', () => {
  const { language, dispose } = localService();

  after(dispose);

  const openMarkdown = (text: string) => language.openBlocks(text, linesOf(text).count);
  const listed = (document: ReturnType<typeof openMarkdown>) =>
    language
      .diagnose(document)
      .map(({ span, code }) => `${span.line + 1}:${span.start + 1} ${code}`);

  it('are checked in sudoku blocks alone, unless a block opts out', () => {
    const others = block(`${CLASH}\n`, 'text') + block(`${CLASH}\n`, 'sudoku nocheck');
    const document = openMarkdown(
      `${CLASH}\n${others}${block(`${CLASH}\n`, 'Sudoku highlight=r1c1')}`,
    );
    assert.deepEqual(listed(document), ['9:2 duplicate', '9:9 duplicate']);
    assert.deepEqual(
      [0, 5, 7, 8, 9].map((line) => document.summaryAt(line)?.line),
      [undefined, undefined, 8, 8, 8],
    );
  });

  it('never join two blocks into one grid', () => {
    const rows = rowsOf(PUZZLE).map((row) => `${row}\n`);
    const document = openMarkdown(block(rows.slice(0, 8).join('')) + block(rows[8]));
    assert.ok(document.summaries.every(({ verdict }) => verdict === 'unreadable'));
    assert.equal(listed(document)[0], '9:1 row-count');
  });

  it('have an error in a block without a grid, where no neighbour stands in', () => {
    const document = openMarkdown(block('hello\n') + block('') + block(`${PUZZLE}\n`));
    assert.deepEqual(listed(document), ['2:1 no-puzzle']);
    assert.equal(document.summaryAt(1), undefined);
  });

  it('are fixed in a quotation in a list, which stays as it is', () => {
    const quoted = (line: string) => `- item\n${block(compact(line)).replace(/^(?=.)/gm, '  > ')}`;
    const document = openMarkdown(quoted(CLASH));
    assert.deepEqual(listed(document), ['3:6 duplicate', '3:13 duplicate']);
    const at = { line: 2, character: 12 };
    assert.equal(
      applyEdits(quoted(CLASH), language.fixesIn(document, at, at)[0].edits),
      quoted(PUZZLE),
    );
  });

  it('gain a rule inside their own block, with its margin', () => {
    const quoted = block(`# Sudoku X\n${compact(PUZZLE)}`).replace(/^(?=.)/gm, '> ');
    const text = `${quoted}\n${block(`${OTHER}\n`)}`;
    const document = openMarkdown(text);
    const at = { line: 1, character: language.diagnose(document)[0].span.start };
    const after = applyEdits(text, language.fixesIn(document, at, at)[0].edits);
    assert.deepEqual(
      openMarkdown(after).summaries.map(({ rules }) => rules.extras.length),
      [1, 0],
    );
  });

  it('read after any edits as they would afresh', () => {
    const piece = fc.constantFrom(
      '```sudoku',
      '```',
      '',
      'text',
      CLASH,
      OTHER,
      compact(CLASH),
      '> ```sudoku',
      `> ${CLASH}`,
      block(compact(CLASH)),
    );
    const edit = fc.tuple(fc.nat(), fc.nat(3), fc.array(piece, { maxLength: 3 }));
    holds(
      fc.property(fc.array(piece), fc.array(edit), (start, edits) => {
        let text = start.join('\n');
        const document = openMarkdown(text);
        for (const [at, removed, added] of edits) {
          const lines = text.split('\n');
          text = lines.toSpliced(at % lines.length, removed, ...added).join('\n');
          language.editBlocks(document, text, linesOf(text).count);
        }
        const fresh = openMarkdown(text);
        const places = (one: typeof fresh) => (
          one.read(),
          one.summaries.map(({ line, grid }) => [line, grid])
        );
        assert.deepEqual(places(document), places(fresh));
        assert.deepEqual(listed(document), listed(fresh));
      }),
      60,
    );
  });

  it('are found in a selection, and only there', () => {
    const [first, second] = [PUZZLE, CLASH].map((line) => JSON.stringify(matrixOf(line)));
    const lines = linesOf(`${OTHER}\nassert(${first}, ${second}, 9);\n${OTHER}`);
    const start = lines.at(1).indexOf(second);
    const document = language.openSelection(
      lines,
      { line: 1, character: start },
      { line: 1, character: start + second.length },
    );
    assert.deepEqual(
      document.summaries.map(({ grid }) => grid),
      [CLASH],
    );
    assert.deepEqual(listed(document), [`2:${start + 5} duplicate`, `2:${start + 19} duplicate`]);
  });
});
