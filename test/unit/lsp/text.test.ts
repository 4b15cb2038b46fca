import assert from 'node:assert/strict';
import fc from 'fast-check';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { ClientText } from '../../../src/lsp/text';
import { linesOf, sliceLines } from '../../../src/text/write/edits';
import { holds } from '../../support/property';

const COUNTS = {
  'utf-8': (text: string) => new TextEncoder().encode(text).length,
  'utf-16': (text: string) => text.length,
  'utf-32': (text: string) => [...text].length,
};

describe("the language server's copy of a text", () => {
  const pieces = fc.array(fc.constantFrom('1', ' ', 'é', '│', '🧩', '\n', '\r\n', '\r'));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), pieces), { maxLength: 5 });

  for (const encoding of ['utf-8', 'utf-16', 'utf-32'] as const) {
    it(`follows any edits, and reports their lines, in ${encoding}`, () => {
      holds(
        fc.property(pieces, edits, (start, steps) => {
          let whole = start.join('');
          const text = new ClientText(whole, encoding);
          for (const [a, b, typed] of steps) {
            const old = TextDocument.create('', '', 0, whole);
            const before = sliceLines(linesOf(whole), 0, old.lineCount - 1);
            const characters = [...whole];
            const points = [a, b]
              .map((at) => characters.slice(0, at % (characters.length + 1)).join('').length)
              .sort((x, y) => x - y)
              .map((offset) => old.positionAt(offset));
            const [from, to] = points.map(({ line, character }) => ({
              line,
              character: COUNTS[encoding](before[line].slice(0, character)),
            }));
            assert.deepEqual(text.between(points[0], points[1]), { start: from, end: to });

            const range = { start: from, end: to };
            const { first, last, count } = text.apply({ range, text: typed.join('') });
            const [head, tail] = points.map((point) => old.offsetAt(point));
            whole = whole.slice(0, head) + typed.join('') + whole.slice(tail);
            const after = sliceLines(linesOf(whole), 0, linesOf(whole).count - 1);
            assert.equal(text.whole(), whole);
            assert.deepEqual(sliceLines(text, 0, text.count - 1), after);
            const fresh = after.slice(first, first + count);
            assert.deepEqual(before.toSpliced(first, last - first + 1, ...fresh), after);
          }
        }),
      );
    });
  }

  it('takes a position past the end of a line, or of the text, as that end', () => {
    const text = new ClientText('é\r\nb', 'utf-8');
    const range = { start: { line: 0, character: 99 }, end: { line: 9, character: 0 } };
    text.apply({ range, text: '!' });
    assert.equal(text.whole(), 'é!');
  });
});
