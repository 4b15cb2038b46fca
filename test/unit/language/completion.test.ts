import assert from 'node:assert/strict';
import { completionsAt } from '../../../src/language/features/completion';
import { KNOWN_RULES } from '../../../src/model/rules';
import { linesOf } from '../../../src/text/write/edits';

/** What is offered at the end of the text, and the text that it would replace. */
function offered(text: string) {
  const lines = linesOf(text);
  const last = lines.at(lines.count - 1);
  const found = completionsAt(lines, { line: lines.count - 1, character: last.length });
  return found && [last.slice(found.span.start), found.items.map(({ label }) => label).join(' ')];
}

describe('completion', () => {
  const RULES = [...KNOWN_RULES.map(({ name }) => name), 'size classic boxes'].join(' ');

  it('offers the rules where one can start', () => {
    assert.deepEqual(offered('[Rules]\n'), ['', RULES]);
    assert.deepEqual(offered('[rules] # all\nx\nwindoku, anti-k'), ['anti-k', RULES]);
  });

  it('offers the sides and directions that can end a clue', () => {
    assert.deepEqual(offered('[Rules]\nx-sum 20 r3 '), ['', 'left right']);
    assert.deepEqual(offered('[Rules]\nx, Skyscraper 4, C5, t'), ['t', 'top bottom']);
    assert.deepEqual(offered('[Rules]\nlittle killer 9 r1c2 down-'), [
      'down-',
      'down-left down-right',
    ]);
    for (const whole of ['sandwich 9 r3 ', 'x-sum 20 r3 left ', 'thermo r1c1 '])
      assert.equal(offered(`[Rules]\n${whole}`), undefined, whole);
  });

  it('offers the sections after a bracket', () => {
    assert.match(offered('[Re')!.join(' '), /^\[Re \[Rules\] \[Regions\]/);
  });

  it('replaces a bracket that the editor has closed', () => {
    const { span } = completionsAt(linesOf('[Re]'), { line: 0, character: 3 })!;
    assert.deepEqual(span, { line: 0, start: 0, end: 4 });
  });

  it('offers nothing among cells, in comments or in other sections', () => {
    for (const text of ['d', '[Rules]\ncage 3 r1c', '[Rules]\n# a, d', '[Rules]\n[Puzzle]\na'])
      assert.equal(offered(text), undefined, text);
  });
});
