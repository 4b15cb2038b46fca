/**
 * An overlay as options after a fenced block's language, as in
 * `highlight=r1c2 remove=5r1c1 links=5r1c2=5r1c9,5r1c9-5r4c9+5r5c9`.
 */
import type { Link } from '../logic/step';
import type { Candidate } from '../model/bits';
import { geometryOf } from '../model/geometry';
import type { Position } from '../model/position';
import type { Overlay } from './overlay';
import { tintedCells } from './tints';

const OPTION =
  /(?<!\S)(highlight|shade|candidates|false|place|remove|links|arrows)=((?:,\s*(?![a-z]+=)|\S)*)/gi;

class UnreadableOption extends Error {}

/** Empty if the overlay points at nothing. */
export function writeOverlay({ rules, symbols }: Position, overlay: Overlay): string {
  const geometry = geometryOf(rules);
  const { cells = [], candidates = [], place = [], remove = [], links = [] } = overlay;
  const name = (cell: number): string => geometry.cellName(cell);
  const one = ({ cell, digit }: Candidate): string => `${symbols[digit]}${name(cell)}`;
  const link = ({ from, to, strong }: Link): string =>
    [from, to].map((end) => end.map(one).join('+')).join(strong ? '=' : '-');
  const shades = tintedCells(overlay).map((area): [string, string[]] => ['shade', area.map(name)]);
  const options = {
    highlight: cells.map(name),
    candidates: candidates.map(one),
    false: (overlay.ruledOut ?? []).map(one),
    place: place.map(one),
    remove: remove.map(one),
    links: links.filter(({ directed }) => !directed).map(link),
    arrows: links.filter(({ directed }) => directed).map(link),
  };
  return Object.entries(options)
    .toSpliced(1, 0, ...shades)
    .filter(([, items]) => items.length > 0)
    .map(([option, items]) => `${option}=${[...new Set(items)].join(',')}`)
    .join(' ');
}

/** Other words are left alone. Undefined if there is no option; a string says what is wrong. */
export function readOverlay(position: Position, info: string): Overlay | string | undefined {
  const options = [...info.matchAll(OPTION)];
  if (options.length === 0) return undefined;
  const listsOf = (option: string): string[][] =>
    options
      .filter(([, name]) => name.toLowerCase() === option)
      .map(([, , list]) => list.match(/[^\s,"']+/g) ?? []);
  const itemsOf = (option: string): string[] => listsOf(option).flat();
  const cellsOf = (option: string): number[] =>
    itemsOf(option).map((item) => readCell(position, item));
  const candidatesOf = (option: string): Candidate[] =>
    itemsOf(option).map((item) => readCandidate(position, item));
  try {
    return {
      cells: cellsOf('highlight'),
      // Each `shade` is tinted as a region is: differently from the others.
      houses: listsOf('shade').map((items) => ({
        kind: 'region',
        cells: items.map((item) => readCell(position, item)),
      })),
      candidates: candidatesOf('candidates'),
      ruledOut: candidatesOf('false'),
      place: candidatesOf('place'),
      remove: candidatesOf('remove'),
      links: [
        ...itemsOf('links').map((item) => readLink(position, item)),
        ...itemsOf('arrows').map((item) => ({ ...readLink(position, item), directed: true })),
      ],
    };
  } catch (error) {
    if (error instanceof UnreadableOption) return error.message;
    throw error;
  }
}

function readCell({ rules }: Position, text: string): number {
  const { size } = rules.shape;
  const [row, column] = /^r(\d+)c(\d+)$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (row < 1 || column < 1) {
    throw new UnreadableOption(`Cannot highlight "${text}". Name a cell as in r3c5.`);
  }
  if (row > size || column > size) {
    throw new UnreadableOption(`Cannot highlight "${text}": the grid is ${size}x${size}.`);
  }
  return (row - 1) * size + column - 1;
}

function readCandidate(position: Position, text: string): Candidate {
  const { rules, symbols } = position;
  const [, symbol, cell] = /^(.+)(r\d+c\d+)$/i.exec(text) ?? ['', '', ''];
  const digit = geometryOf(rules).digits.find(
    (each) => symbols[each].toLowerCase() === symbol.toLowerCase(),
  );
  if (digit) return { cell: readCell(position, cell), digit };
  throw new UnreadableOption(`Cannot draw "${text}". Name a candidate as in ${symbols[2]}r3c4.`);
}

function readLink(position: Position, text: string): Link {
  const ends = text.split(/[=-]/);
  if (ends.length !== 2) {
    throw new UnreadableOption(`Cannot draw "${text}". Join two candidates with = or -.`);
  }
  const [from, to] = ends.map((end) => end.split('+').map((one) => readCandidate(position, one)));
  return { from, to, strong: text.includes('=') };
}
