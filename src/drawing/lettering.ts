/** Where digits and pencil marks stand in a cell, and how large they are. */
import { countBits, digitsIn, setOf, type DigitSet } from '../model/bits';
import type { Coordinates } from '../model/figures';
import { geometryOf } from '../model/geometry';
import type { Position } from '../model/position';
import { outlinesOf } from './outlines';
import { CELL } from './plane';

export interface PlacedMark {
  readonly digit: number;
  /** Its centre, from the top left corner of its cell. */
  readonly at: Coordinates;
  readonly fontSize: number;
  /** Of the disc on which a hint shows it. */
  readonly radius: number;
}

export interface Lettering {
  readonly digitSize: number;
  placeMarks(marks: DigitSet): PlacedMark[];
}

interface Area {
  readonly centre: Coordinates;
  readonly width: number;
  readonly height: number;
}

const WHOLE_CELL: Area = { centre: [CELL / 2, CELL / 2], width: 35, height: 36 };
/** Inside a dashed outline, and below its label. */
const ENCLOSED: Area = { centre: [CELL / 2, 23.4], width: 30, height: 24.6 };
/** As that, and above the notes at the foot of cells. */
const ENCLOSED_ABOVE_NOTES: Area = { centre: [CELL / 2, 21], width: 30, height: 19.5 };
/** Clear of the dots and letters on a cell's sides. */
const AMONG_SIGNS: Area = { centre: [CELL / 2, CELL / 2], width: 28, height: 27 };
/** Beyond this size, a place for every digit would make each mark too small to read. */
const MOST_FIXED_PLACES = 9;
/** A sign that stands lower in its cell than this is a note at its foot. */
const NOTE_DEPTH = 0.85;
const CHARACTER_WIDTH = 0.6;

export function letteringOf({ rules, symbols }: Position): Lettering {
  const geometry = geometryOf(rules);
  const { dashed, signs } = outlinesOf(geometry);
  const hasSignsInside = signs.some(
    ({ figure }) => 'at' in figure && figure.at.every((at) => at > 0 && at < geometry.size),
  );
  const hasNotes = signs.some(({ figure }) => 'at' in figure && figure.at[1] % 1 > NOTE_DEPTH);
  const enclosed = hasNotes ? ENCLOSED_ABOVE_NOTES : ENCLOSED;
  const area = dashed ? enclosed : hasSignsInside ? AMONG_SIGNS : WHOLE_CELL;
  const characters = Math.max(...geometry.digits.map((digit) => symbols[digit].length));
  const hasFixedPlaces = geometry.size <= MOST_FIXED_PLACES;
  const largest = hasFixedPlaces ? 10 : 13;
  const fontSizeWith = (columns: number, rows: number): number =>
    Math.min(
      largest,
      (1.02 * area.height) / rows,
      area.width / columns / (characters * CHARACTER_WIDTH + 0.3),
    );

  /** About as many as there are rows, or one fewer where that makes the marks larger. */
  function columnsFor(count: number): number {
    const square = Math.ceil(Math.sqrt(count));
    const sizeWith = (columns: number): number => fontSizeWith(columns, Math.ceil(count / columns));
    return square > 2 && sizeWith(square - 1) > sizeWith(square) ? square - 1 : square;
  }

  function placeMarks(marks: DigitSet): PlacedMark[] {
    const places = hasFixedPlaces ? geometry.allDigits : marks;
    const count = countBits(places);
    const columns = columnsFor(count);
    const rows = Math.ceil(count / columns);
    const fontSize = fontSizeWith(columns, rows);
    const across = Math.min(
      area.width / columns,
      fontSize * (characters + (hasFixedPlaces ? 0.5 : 0.1)),
    );
    const down = Math.min(area.height / rows, fontSize * (hasFixedPlaces ? 1.5 : 1.15));
    const radius = characters > 1 ? 0.74 * fontSize : Math.min(0.6 * fontSize, 0.52 * down);
    return digitsIn(marks).map((digit) => {
      const place = countBits(places & (setOf(digit) - 1));
      const x = area.centre[0] + across * ((place % columns) - (columns - 1) / 2);
      const y = area.centre[1] + down * (Math.floor(place / columns) - (rows - 1) / 2);
      return { digit, at: [x, y], fontSize, radius };
    });
  }

  return { digitSize: characters > 1 || dashed ? 21 : 25, placeMarks };
}
