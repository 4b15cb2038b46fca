/** A webview is another program, so nothing that it sends is taken on trust. */
import { MAX_SIZE } from '../model/shape';
import { COMMANDS, type Request, type Saved } from './protocol';

const LAST_CELL = MAX_SIZE ** 2 - 1;

export function isRequest(message: unknown): message is Request {
  if (!isObject(message)) return false;
  switch (message.type) {
    case 'ready':
      return message.saved === undefined || isSaved(message.saved);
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
  return isObject(saved) && (saved.number === undefined || isWithin(saved.number, 1, Infinity));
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
    default:
      return move.kind === 'fillMarks' || move.kind === 'restart';
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function isWithin(value: unknown, least: number, most: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}
