import assert from 'node:assert/strict';
import type { Action } from '../../../src/board/actions';
import { TOOLS } from '../../../src/board/draft';
import { actionOfKey, type Key } from '../../../src/board/keys';
import { cellsAlong } from '../../../src/board/pointer';
import { initialState, savedOf } from '../../../src/board/state';
import { Board } from './support';
import type { Place } from '../../../src/model/places';
import { bareExtra, KNOWN_RULES } from '../../../src/model/rules';
import { editsOfMove } from '../../../src/play/board-moves';
import { viewOf } from '../../../src/play/board-view';
import { isRequest } from '../../../src/play/requests';
import { readText } from '../../../src/text/reader';
import { readRuleLines } from '../../../src/text/rules/read';
import { ruleLines } from '../../../src/text/rules/write';
import { applyEdits } from '../../../src/text/write/edits';
import { documentOf } from '../../support/documents';

const EMPTY = `${'.........\n'.repeat(9)}`;
const at = (name: string) => 9 * (Number(name[0]) - 1) + Number(name[1]) - 1;

/** A board in Edit puzzle, whose moves go into a text as the host would write them. */
class Setter extends Board {
  constructor(
    public text: string = EMPTY,
    private readonly index = 0,
  ) {
    super({}, { selected: 0, isMarking: false, isEditing: true });
    this.refresh();
  }

  /** The page starts afresh, as after a reload or when its tab was hidden. */
  rebuild() {
    const saved = JSON.parse(JSON.stringify(savedOf(this.state)));
    assert.ok(isRequest({ type: 'ready', saved }));
    this.state = initialState(saved, 0);
    this.refresh();
    return this;
  }

  override do(action: Action) {
    const said = super.do(action);
    for (const request of this.requests.splice(0)) {
      assert.ok(isRequest(JSON.parse(JSON.stringify(request))));
      if (request.type !== 'move') continue;
      this.text = applyEdits(
        this.text,
        editsOfMove(documentOf(this.text), this.index, request.move),
      );
      this.refresh();
    }
    return said;
  }

  choose(tool: string) {
    this.do({ type: 'chooseTool', tool });
    return this;
  }

  /** Cells are written as `12` for r1c2. One alone is a click. */
  drag(names: string, adds = false) {
    const [first, ...rest] = names.split(' ').map(at);
    this.do({ type: 'press', cell: first, adds });
    for (const cell of rest) this.do({ type: 'drag', cell, byPointer: true });
    this.do({ type: 'release' });
    return this;
  }

  keys(...keys: string[]) {
    for (const name of keys) {
      const key = name.replace('Shift+', '');
      const event = { key, code: '', shiftKey: key !== name } as Key;
      this.do(actionOfKey(event, this.state.confirmed, this.state.selected, true)!);
    }
    return this;
  }

  get lines() {
    return ruleLines(readText(this.text)[this.index].position.rules);
  }

  private refresh() {
    this.show(viewOf(documentOf(this.text), this.index, { name: 'a', isReadOnly: false }));
  }
}

describe('setting clues by pointing', () => {
  const DRAGS: Record<Place['kind'], [drags: string, place: string]> = {
    cells: ['11 12', 'r1c1 r1c2'],
    edge: ['11 12 13', 'r1c1 r1c2'],
    corner: ['22', 'r2c2'],
    twins: ['11 12=55 56', 'r1c1 r1c2 = r5c5 r5c6'],
    path: ['12 13 24 25', 'r1c2 r1c3 r2c4 r2c5'],
    'headed path': ['12 13 24', 'r1c2 r1c3 r2c4'],
    line: ['35 45', 'c5'],
    side: ['39 38', 'r3 right'],
    diagonal: ['12 21', 'r1c2 down-left'],
  };

  it('keeps a half drawn clue for a new page, unless the grid has lost its cells', () => {
    const small = '......\n'.repeat(6);
    const board = new Setter(small).choose('cage').drag('11 12').keys('1');
    assert.deepEqual(board.rebuild().keys('0', 'Enter').lines, ['cage 10 r1c1 r1c2']);

    const shrunk = new Setter().choose('cage').drag('98 99');
    shrunk.text = small;
    assert.equal(shrunk.rebuild().state.draft, undefined);
  });

  for (const { name, place, value } of TOOLS)
    it(`sets and removes ${name}`, () => {
      const [drags, words] = DRAGS[place.kind];
      const [first, second] = drags.split('=');
      const board = new Setter().choose(name).drag(first);
      if (second) board.keys('=').drag(second);
      if (value) board.keys('3', 'Enter');
      assert.equal(board.text, `[Rules]\n${name} ${value ? '3 ' : ''}${words}\n[Puzzle]\n${EMPTY}`);
      board.drag(first.slice(0, 2)).keys('Delete');
      assert.equal(board.text, `[Rules]\n[Puzzle]\n${EMPTY}`);
    });

  it('switches each rule of the whole grid on and off', () => {
    const board = new Setter();
    for (const clue of KNOWN_RULES.filter(({ place }) => !place).map(bareExtra)) {
      board.do({ type: 'changeClue', move: { kind: 'addClue', clue } });
      assert.deepEqual(board.lines, [clue.kind]);
      board.do({ type: 'changeClue', move: { kind: 'removeClue', clue } });
      assert.deepEqual(board.lines, []);
    }
  });

  it('works by keyboard alone, and takes back a figure or a cell', () => {
    const board = new Setter().choose('cage');
    board.keys(' ', 'ArrowDown', ' ', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Backspace');
    board.keys('1', '7', 'Backspace', '0', 'Enter');
    board
      .choose('arrow')
      .keys('ArrowDown', 'Shift+ArrowRight', '=', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Enter');
    assert.deepEqual(board.lines, ['cage 10 r1c1 r2c1 r2c2', 'arrow r3c3 r3c4 = r4c4 r5c4']);
  });

  it('shortens a line that is dragged back, and forgets a stray click before a drag', () => {
    const board = new Setter().choose('thermo').drag('99').drag('11 12 13 12 23');
    assert.deepEqual(board.lines, ['thermo r1c1 r1c2 r2c3']);
  });

  it('writes a clue that may have a number when the next is begun or its rule is left', () => {
    const board = new Setter().choose('cage').drag('11 12').drag('22 23', true);
    board.choose('white-dot').drag('55 56').drag('77').drag('78').keys('2', 'Enter');
    assert.deepEqual(board.lines, [
      'cage r1c1 r1c2 r2c2 r2c3',
      'white-dot r5c5 r5c6',
      'white-dot 2 r7c7 r7c8',
    ]);
  });

  it("refuses a bad clue in the reader's words, and keeps it to be mended", () => {
    const board = new Setter().choose('cage').drag('11 12').keys('1', '8', 'Enter');
    const [{ message }] = readRuleLines('cage 18 r1c1 r1c2').problems;
    assert.deepEqual([board.state.notice?.text, board.text], [message, EMPTY]);
    assert.deepEqual(board.keys('Backspace', '7', 'Enter').lines, ['cage 17 r1c1 r1c2']);
    assert.match(board.drag('12 11').keys('9', 'Enter').state.notice!.text, /already has the cage/);
    assert.match(board.choose('x').drag('11 22').state.notice!.text, /r2c2 does not share a side/);
    assert.match(board.choose('x-sum').drag('12 11').state.notice!.text, /Start at the edge/);
    assert.match(
      board.choose('sandwich').drag('11 12').keys('Enter').state.notice!.text,
      /needs its number/,
    );
    const clue = { kind: 'v', cells: [0, 2] };
    assert.throws(
      () => editsOfMove(documentOf(EMPTY), 0, { kind: 'addClue', clue }),
      /share a side/,
    );
  });

  it('deletes a given before a clue, and does not choose among several clues', () => {
    const board = new Setter(`[Rules]\nx r1c1 r1c2\nv r1c1 r2c1\n[Puzzle]\n1${EMPTY.slice(1)}`);
    assert.deepEqual([board.keys('Delete').state.confirmed.givens[0], board.lines.length], [0, 2]);
    assert.match(board.keys('Delete').state.notice!.text, /2 clues are here/);
    assert.deepEqual(board.choose('v').keys('Delete').lines, ['x r1c1 r1c2']);
  });

  it('leaves comments, neighbours on the line, line endings and the game as they are', () => {
    const game = `[Puzzle]\n${EMPTY}[State]\n5${EMPTY.slice(1)}`;
    const file = (rules: string) => `# Mine\n[Rules]\n${rules}\n\n${game}`.replaceAll('\n', '\r\n');
    const board = new Setter(file('Anti King, V r1c1 r1c2, windoku # why\n- v r1c1 r1c2'));
    board.choose('x').drag('55 56').choose('v').drag('11').keys('Delete');
    assert.equal(board.text, file('Anti King, windoku # why\nx r5c5 r5c6'));
  });

  it('takes a cage and its sum out of a map', () => {
    const file = (row: string, sums: string) =>
      `[Cages]\n${row}\n${EMPTY.slice(10)}${sums}\n[Puzzle]\n${EMPTY}`;
    const board = new Setter(file('aabbcc...', 'a=3 b=7 c=11')).drag('13').keys('Delete');
    assert.equal(board.text, file('aa..cc...', 'a=3 c=11'));
    assert.equal(board.choose('cage').drag('13 23').keys('9', 'Enter').lines.length, 3);
  });

  it('asks for the size before it removes a cage that the size depends on', () => {
    const cages = [1, 2, 3, 4].map((r) => `cage 10 r${r}c1 r${r}c2 r${r}c3 r${r}c4\n`).join('');
    assert.throws(() => new Setter(`[Rules]\n${cages}`).keys('Delete'), /First write "size 4"/);
    assert.equal(new Setter(`[Rules]\nsize 4\n${cages}`).keys('Delete').lines.length, 3);
  });

  it('changes no other puzzle under a shared section', () => {
    const game = `[Puzzle]\n${EMPTY}[State]\n${EMPTY}`;
    const [first, second] = [0, 1].map(
      (index) => new Setter(`[Rules]\nv r1c1 r1c2\n${game}\n${game}`, index),
    );
    assert.throws(() => first.choose('x').drag('55 56'), /Other puzzles share/);
    second.choose('x').drag('55 56');
    const counts = readText(second.text).map(({ position }) => position.rules.extras.length);
    assert.deepEqual(counts, [1, 2]);
    for (const board of [first, second])
      assert.throws(() => board.choose('v').drag('11').keys('Delete'), /Other puzzles share/);
  });

  it('fills in the cells that a fast drag skips, and passes between those beside a diagonal', () => {
    assert.deepEqual(cellsAlong([0.5, 0.5], [3.5, 0.6], 9), [0, 1, 2, 3]);
    assert.deepEqual(cellsAlong([0.6, 0.4], [2.6, 2.4], 9), [0, 10, 20]);
  });
});
