/** A webview is another program, so nothing that it sends is taken on trust. */
import { CELL_COLOURS } from '../model/colours';
import { KNOWN_RULES } from '../model/rules';
import { MAX_SIZE } from '../model/shape';
import { COMMANDS, type Request, type Saved } from './protocol';

const LAST_CELL = MAX_SIZE ** 2 - 1;

export function isRequest(message: unknown): message is Request {
  if (!isObject(message)) return false;
  switch (message.type) {
    case 'ready':
      return message.saved === undefined || isSaved(message.saved);
    case 'tick':
      return true;
    case 'remember':
      return isSaved(message.saved);
    case 'move':
      return isWithin(message.id, 0, Infinity) && isMove(message.move);
    case 'command':
      return (
        isWithin(message.id, 0, Infinity) && COMMANDS.some((command) => command === message.command)
      );
    default:
      return false;
  }
}

function isSaved(saved: unknown): saved is Saved {
  if (!isObject(saved)) return false;
  const { number = 1, others = [], draft } = saved;
  return isWithin(number, 1, Infinity) && areCells(others) && (!draft || isDraft(draft));
}

function isDraft(draft: unknown): boolean {
  return (
    isObject(draft) && areWithin(draft.cells, 0, LAST_CELL) && areWithin(draft.typed, 0, MAX_SIZE)
  );
}

function isMove(move: unknown): boolean {
  if (!isObject(move)) return false;
  switch (move.kind) {
    case 'enter':
    case 'toggleMark':
      return isWithin(move.cell, 0, LAST_CELL) && isWithin(move.digit, 1, MAX_SIZE);
    case 'setGiven':
      return isWithin(move.cell, 0, LAST_CELL) && isWithin(move.digit, 0, MAX_SIZE);
    case 'clear':
      return isWithin(move.cell, 0, LAST_CELL);
    case 'colour':
      return areCells(move.cells) && isWithin(move.colour, 0, CELL_COLOURS.length);
    case 'several':
      return (
        areCells(move.cells) &&
        (move.each === 'clear' ||
          ((move.each === 'enter' || move.each === 'toggleMark') &&
            isWithin(move.digit, 1, MAX_SIZE)))
      );
    case 'addClue':
    case 'removeClue':
      return isClue(move.clue);
    default:
      return move.kind === 'fillMarks' || move.kind === 'restart';
  }
}

/** Only its form. Whether it makes sense is for the reader to say. */
function isClue(clue: unknown): boolean {
  if (!isObject(clue)) return false;
  const { kind, cells, digits = [], step = [], number = 0, head = 0 } = clue;

  return (
    KNOWN_RULES.some(({ name }) => name === kind) &&
    areWithin(cells, 0, LAST_CELL) &&
    areWithin(digits, 1, MAX_SIZE) &&
    areWithin(step, -1, 1) &&
    areWithin([number, head], 0, Infinity)
  );
}

function areCells(list: unknown): boolean {
  return areWithin(list, 0, LAST_CELL) && new Set(list).size === list.length;
}

function areWithin(list: unknown, least: number, most: number): list is number[] {
  return Array.isArray(list) && list.every((value) => isWithin(value, least, most));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function isWithin(value: unknown, least: number, most: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}
