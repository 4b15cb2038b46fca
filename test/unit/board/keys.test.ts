import assert from 'node:assert/strict';
import { actionOfKey } from '../../../src/board/keys';
import { plainRules } from '../../../src/model/rules';
import { position } from '../drawing/support';

function press(key: string, code: string, held = '', selected = 0, size = 9) {
  const has = (modifier: string) => held.includes(modifier);
  const modifiers = {
    shiftKey: has('Shift'),
    ctrlKey: has('Ctrl'),
    metaKey: has('Meta'),
    altKey: has('Alt'),
  };
  return actionOfKey(
    { key, code, ...modifiers, getModifierState: has },
    position('', '', plainRules(size)),
    selected,
  );
}

const ENTRY = { type: 'type', text: '4', asMark: false };
const MARK = { ...ENTRY, asMark: true };

describe('keys of the board', () => {
  it('enters a digit, and marks it with Shift', () => {
    assert.deepEqual(press('4', 'Digit4'), ENTRY);
    assert.deepEqual(press('$', 'Digit4', 'Shift'), MARK);
  });

  it('enters a digit on AZERTY, with or without Shift', () => {
    assert.deepEqual(press('4', 'Digit4', 'Shift'), ENTRY);
    assert.deepEqual(press("'", 'Digit4'), ENTRY);
  });

  it('reads the keypad, and Shift on it as each system reports it', () => {
    assert.deepEqual(press('4', 'Numpad4', 'NumLock'), ENTRY);
    assert.deepEqual(press('4', 'Numpad4', 'Shift'), MARK);
    assert.deepEqual(press('ArrowLeft', 'Numpad4', 'Shift NumLock'), MARK);
    assert.deepEqual(press('ArrowLeft', 'Numpad4', 'NumLock'), MARK);
  });

  it('erases with Backspace and Delete', () => {
    assert.deepEqual(press('Backspace', ''), { type: 'takeBack' });
    assert.deepEqual(press('Delete', ''), { type: 'erase' });
  });

  it('stops at the edge of the grid', () => {
    assert.deepEqual(press('ArrowRight', '', '', 8), { type: 'select', cell: 8 });
    assert.deepEqual(press('ArrowDown', '', '', 8), { type: 'select', cell: 17 });
  });

  it('reaches the far corner of any size', () => {
    assert.deepEqual(press('End', '', 'Ctrl', 0, 16), { type: 'select', cell: 255 });
    assert.deepEqual(press('PageDown', '', '', 1, 6), { type: 'select', cell: 31 });
  });

  it('types a letter that is a digit, and moves its command to Alt', () => {
    assert.deepEqual(press('B', 'KeyB', 'Shift', 0, 16), { type: 'type', text: 'b', asMark: true });
    assert.deepEqual(press('∫', 'KeyB', 'Alt', 0, 16), { type: 'read', house: 'box' });
    assert.deepEqual(press('h', 'KeyH', '', 0, 16), { type: 'hint' });
    assert.equal(press('h', 'KeyH', '', 0, 25)?.type, 'type');
    assert.equal(press('h', 'KeyH', 'Alt'), undefined);
  });

  it('finds a letter by its place on a Cyrillic layout', () => {
    assert.deepEqual(press('т', 'KeyN'), { type: 'toggleMarking' });
  });

  it('takes undo, redo and save, and leaves other shortcuts to the workbench', () => {
    assert.deepEqual(press('z', 'KeyZ', 'Meta'), { type: 'command', command: 'undo' });
    assert.deepEqual(press('Z', 'KeyZ', 'Ctrl Shift'), { type: 'command', command: 'redo' });
    assert.deepEqual(press('s', 'KeyS', 'Ctrl'), { type: 'command', command: 'save' });
    assert.equal(press('S', 'KeyS', 'Ctrl Shift'), undefined);
    assert.equal(press('1', 'Digit1', 'Ctrl'), undefined);
    assert.equal(press('1', 'Digit1', 'Alt'), undefined);
  });
});
