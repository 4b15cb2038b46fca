import { columnOf, rowOf } from '../model/houses';
import type { Action } from './actions';
import type { Command } from './protocol';

export type Key = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey' | 'getModifierState'
>;

const PLAIN_KEYS: Partial<Record<string, Action>> = {
  backspace: { type: 'erase' },
  delete: { type: 'erase' },
  escape: { type: 'command', command: 'dismissHint' },
  h: { type: 'command', command: 'hint' },
  n: { type: 'toggleMarking' },
  r: { type: 'read', house: 'row' },
  c: { type: 'read', house: 'column' },
  b: { type: 'read', house: 'box' },
};

/** What a key does with this cell selected. Any other key is left to the workbench. */
export function actionOfKey(event: Key, selected: number): Action | undefined {
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return shortcutOf(event);
  if (event.key === ' ') return { type: 'seekBlank', direction: event.shiftKey ? -1 : 1 };
  return digitOf(event) ?? travelOf(event.key, selected) ?? PLAIN_KEYS[nameOf(event)];
}

/** The workbench would run these at once, ahead of moves that are still queued. */
function shortcutOf(event: Key): Action | undefined {
  const commands: Partial<Record<string, Command>> = event.shiftKey
    ? { z: 'redo' }
    : { z: 'undo', y: 'redo', s: 'save' };
  const command = commands[nameOf(event)];
  if (command) return { type: 'command', command };
  if (event.key === 'Home') return { type: 'select', cell: 0 };
  return event.key === 'End' ? { type: 'select', cell: 80 } : undefined;
}

/** On a layout without Latin letters, a letter key goes by its place. */
function nameOf({ key, code }: Key): string {
  const isForeignLetter = /^Key[A-Z]$/.test(code) && /^[^ -~]$/.test(key);
  return (isForeignLetter ? code.slice(-1) : key).toLowerCase();
}

function digitOf(event: Key): Action | undefined {
  const typesDigit = /^\d$/.test(event.key);
  const place = /^(Digit|Numpad)(\d)$/.exec(event.code);
  if (!typesDigit && !place) return undefined;
  const digit = Number(typesDigit ? event.key : place?.[2]);
  if (digit === 0) return { type: 'erase' };
  const asMark =
    place?.[1] === 'Numpad'
      ? // Windows hides Shift on the keypad, and sends an arrow in spite of Num Lock.
        event.shiftKey || (!typesDigit && event.getModifierState('NumLock'))
      : // Where Shift gives the digit, as on AZERTY, it asks for no mark.
        event.shiftKey && !typesDigit;
  return { type: 'digit', digit, asMark };
}

function travelOf(key: string, from: number): Action | undefined {
  const [row, column] = [rowOf(from), columnOf(from)];
  const targets: Partial<Record<string, [number, number]>> = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, 8), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, 8)],
    Home: [row, 0],
    End: [row, 8],
    PageUp: [0, column],
    PageDown: [8, column],
  };
  const target = targets[key];
  return target && { type: 'select', cell: target[0] * 9 + target[1] };
}
