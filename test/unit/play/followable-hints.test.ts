import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tintedCells } from '../../../src/drawing/tints';
import { fullText } from '../../../src/logic/step';
import { assume } from '../../../src/logic/suppose/consequences';
import { bySearch } from '../../../src/logic/suppose/contradiction';
import { type Candidate, setOf } from '../../../src/model/bits';
import { Grid } from '../../../src/logic/grid';
import { geometryOf } from '../../../src/model/geometry';
import { applyMove } from '../../../src/model/moves';
import { houseList } from '../../../src/logic/names';
import { findHint } from '../../../src/play/hints';
import { readText } from '../../../src/text/reader';
import { BEYOND_STEPS, EASY, gameOf, HARD, MANY_STEPS } from '../../support/rated-puzzles';
import { play, undrawn } from '../logic/play';

describe('a hint that can be followed', () => {
  it('offers to pencil in the candidates in place of many steps, and then takes one', () => {
    const { pages, steps, pencilled } = findHint(gameOf(MANY_STEPS));
    assert.match(pages[0].text, new RegExp(`${steps.length} steps away\\. Pencil in`));
    assert.deepEqual(
      pages.flatMap(({ offer }) => offer ?? []),
      ['Pencil In'],
    );
    assert.deepEqual(pencilled, applyMove(gameOf(MANY_STEPS), { kind: 'fillMarks' }));
    const next = findHint(pencilled);
    assert.deepEqual([next.steps.length, next.pencilled], [1, undefined]);
    assert.equal(findHint(gameOf(EASY)).pencilled, undefined);
  });

  it('gives each link of a chain a page, with only its own arrows', () => {
    const { turns } = play(applyMove(gameOf(MANY_STEPS), { kind: 'fillMarks' }));
    for (const technique of ['Alternating Chain', 'Region Forcing Chain']) {
      const { hint, position } = turns.find((turn) => turn.hint.steps[0].technique === technique)!;
      const pages = hint.pages.slice(1);
      const links = pages.filter(({ heading }) => /link \d+ of/.test(heading));
      assert.ok(links.length > 2, technique);
      assert.ok(links.every((page) => page.links.length <= 3 && page.remove.length === 0));
      assert.equal(pages.map(({ text }) => text).join(' '), fullText(hint.steps[0]));
      assert.deepEqual(
        pages.flatMap((page) => undrawn(page, position)),
        [],
      );
    }
  });

  it('says that no step is left, and tells a digit only on the next page', () => {
    const [{ position }] = readText(BEYOND_STEPS);
    const [offer, told, ...rest] = findHint(position).pages;
    assert.match(offer.text, /^No step that a person would find\D*$/);
    assert.deepEqual([offer.next, offer.cells, offer.place, rest], ['Reveal', [], [], []]);

    assert.match(told.text, /^The solver finds that r\dc\d is \d\.$/);
  });

  it('reveals the digit that helps most', () => {
    const { turns } = play(gameOf(HARD));
    const { position } = turns.find(({ hint }) => hint.steps.length > 1)!;
    const solution = turns.at(-1)!.hint.outcome!.grid;
    const finishes = (truth: Candidate) => {
      const { after } = assume(Grid.of(position), truth);
      return solution.every((_, cell) => !after.isEmpty(cell));
    };
    const open = solution.flatMap((digit, cell) => (position.grid[cell] ? [] : { cell, digit }));
    assert.ok(!open.every(finishes));
    assert.ok(finishes(bySearch(Grid.of(position), solution.map(setOf)).place![0]));
  });

  it("names a jigsaw's region by a cell in it, and tints each region apart", () => {
    const text = readFileSync(join(__dirname, '../../../examples/jigsaw.sudoku'), 'utf8');
    const [{ position }] = readText(text);
    const [where] = findHint(position).pages;
    assert.match(where.text, /^Look at the region at r\dc\d\.$/);
    assert.deepEqual([where.cells, where.houses.length], [[], 1]);

    const { houses, rows } = geometryOf(position.rules);
    const [first, second] = houses.filter(({ kind }) => kind === 'region');
    assert.equal(houseList([first, second]), 'the regions at r1c1 and r1c5');
    assert.deepEqual(tintedCells({ houses: [first, rows[8], second] }), [
      rows[8].cells,
      first.cells,
      second.cells,
    ]);
  });
});
