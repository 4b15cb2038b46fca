import assert from 'node:assert/strict';
import { SudokuDocument } from '../../../src/language/document/document';
import { coloursIn } from '../../../src/language/features/colours';
import { linesOf } from '../../../src/text/write/edits';
import { PUZZLE, rowsOf } from '../../support/samples';

function coloured(text: string, first: number, last: number) {
  const document = new SudokuDocument(linesOf(text));
  document.read();
  return coloursIn(document, { first, last }).spans.map(
    ({ line, start, end, colour }) => `${colour} ${document.lines.at(line).slice(start, end)}`,
  );
}

describe('colours without a grammar', () => {
  it('tell titles, comments, sections, rules, frames and givens apart', () => {
    const rows = '12|..\n..|.. # row 2\n--+--\n..|..\n..|..';
    assert.deepEqual(
      coloured(`Day 1\n[Rules]\ncage 3 r1c1 r1c2 # small\n[Puzzle]\n${rows}`, 0, 6),
      [
        'title Day 1',
        'section [Rules]',
        'rule cage 3 r1c1 r1c2',
        'comment # small',
        'section [Puzzle]',
        'given 12',
        'comment # row 2',
        'frame --+--',
      ],
    );
  });

  it('take no row of semicolons for a comment', () => {
    const rows = rowsOf(PUZZLE).map((row) => [...row].join(';').replaceAll('.', ''));
    assert.deepEqual(coloured(rows.join('\n'), 1, 1), ['given 1', 'given 8']);
  });
});
