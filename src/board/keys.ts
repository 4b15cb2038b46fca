import { symbolsInUse } from '../model/digits';
import { geometryOf, type Geometry } from '../model/geometry';
import type { Position } from '../model/position';
import type { Command } from '../play/protocol';
import type { Action } from './actions';

export type Key = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey' | 'getModifierState'
>;

const PLAIN_KEYS: Partial<Record<string, Action>> = {
  backspace: { type: 'takeBack' },
  delete: { type: 'erase' },
  escape: { type: 'cancel' },
  h: { type: 'hint' },
  enter: { type: 'finish' },
  '=': { type: 'divide' },
  n: { type: 'toggleMarking' },
  z: { type: 'chooseMode', mode: 'digits' },
  x: { type: 'chooseMode', mode: 'marks' },
  v: { type: 'chooseMode', mode: 'colours' },
  '?': { type: 'showKeys' },
  r: { type: 'read', house: 'row' },
  c: { type: 'read', house: 'column' },
  b: { type: 'read', house: 'box' },
};

const HINT_BACK: Action = { type: 'command', command: 'hintBack' };

/** What a key does with this cell selected. Any other key is left to the workbench. */
export function actionOfKey(
  event: Key,
  position: Position,
  selected: number,
  isPicking: boolean = false,
): Action | undefined {
  const geometry = geometryOf(position.rules);
  const letters = lettersOf(position);
  const name = nameOf(event);
  const plain = name === 'h' && event.shiftKey ? HINT_BACK : PLAIN_KEYS[name];
  if (event.ctrlKey || event.metaKey)
    return event.altKey
      ? undefined
      : (shortcutOf(event, geometry) ?? selectionKeyOf(event, geometry, selected));
  // Where letters are digits, the letters' commands move to Alt.
  if (event.altKey) return letters.length > 0 && name.length === 1 ? plain : undefined;
  if (letters.includes(name)) return { type: 'type', text: name, asMark: event.shiftKey };
  // Some layouts have "=" on a digit's key.
  if (isPicking && name === '=') return plain;
  if (isPicking && name === ' ') return { type: 'pick' };
  if (event.key === ' ') return { type: 'seekBlank', direction: event.shiftKey ? -1 : 1 };
  return numeralOf(event) ?? travelOf(event, geometry, selected) ?? plain;
}

/** The letters that are digits in this puzzle, in lower case. */
export function lettersOf(position: Position): string[] {
  return symbolsInUse(position)
    .filter((symbol) => !/\d/.test(symbol))
    .map((symbol) => symbol.toLowerCase());
}

/** The workbench would run these at once, ahead of moves that are still queued. */
function shortcutOf(event: Key, { cells }: Geometry): Action | undefined {
  const commands: Partial<Record<string, Command>> = event.shiftKey
    ? { z: 'redo' }
    : { z: 'undo', y: 'redo', s: 'save' };
  const command = commands[nameOf(event)];
  if (command) return { type: 'command', command };
  if (event.key === 'Home') return { type: 'select', cell: 0 };
  return event.key === 'End' ? { type: 'select', cell: cells.length - 1 } : undefined;
}

/** The keys with Ctrl that select and colour. Ctrl and a digit alone stays the workbench's. */
function selectionKeyOf(event: Key, geometry: Geometry, cell: number): Action | undefined {
  if (event.key.startsWith('Arrow')) return travelOf(event, geometry, cell);
  const name = nameOf(event);
  const plain: Partial<Record<string, Action>> = {
    a: { type: 'selectAll' },
    i: { type: 'invertSelection' },
    d: { type: 'selectAlike', cell, adds: false },
  };
  if (!event.shiftKey) return plain[name];
  const figure = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  if (figure) return { type: 'colour', colour: Number(figure) };
  return name === 'a' ? { type: 'select', cell } : undefined;
}

/** On a layout without Latin letters, and with Option on a Mac, a letter key goes by its place. */
function nameOf({ key, code }: Key): string {
  const isForeignLetter = /^Key[A-Z]$/.test(code) && /^([^ -~]|Dead)$/.test(key);
  return (isForeignLetter ? code.slice(-1) : key).toLowerCase();
}

function numeralOf(event: Key): Action | undefined {
  const typesDigit = /^\d$/.test(event.key);
  const place = /^(Digit|Numpad)(\d)$/.exec(event.code);
  if (!typesDigit && !place) return undefined;
  const asMark =
    place?.[1] === 'Numpad'
      ? // Windows hides Shift on the keypad, and sends an arrow in spite of Num Lock.
        event.shiftKey || (!typesDigit && event.getModifierState('NumLock'))
      : // Where Shift gives the digit, as on AZERTY, it asks for no mark.
        event.shiftKey && !typesDigit;
  return { type: 'type', text: place && !typesDigit ? place[2] : event.key, asMark };
}

function travelOf(event: Key, geometry: Geometry, from: number): Action | undefined {
  const { key, shiftKey, ctrlKey, metaKey } = event;
  const [row, column] = [geometry.rowOf(from), geometry.columnOf(from)];
  const last = geometry.size - 1;
  const targets: Partial<Record<string, [number, number]>> = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, last), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, last)],
    Home: [row, 0],
    End: [row, last],
    PageUp: [0, column],
    PageDown: [last, column],
  };
  const target = targets[key];
  if (!target) return undefined;
  const cell = target[0] * geometry.size + target[1];
  return (shiftKey || ctrlKey || metaKey) && key.startsWith('Arrow')
    ? { type: 'drag', cell, byPointer: false }
    : { type: 'select', cell };
}
