import type { Position } from './position';

/** The colours that a player gives cells. They mean nothing to the rules. */

export interface CellColour {
  readonly name: string;
  readonly hex: string;
}

/** Colour 1 comes first. */
export const CELL_COLOURS: readonly CellColour[] = [
  { name: 'red', hex: '#e5484d' },
  { name: 'orange', hex: '#f58220' },
  { name: 'yellow', hex: '#e6c700' },
  { name: 'green', hex: '#3fae49' },
  { name: 'teal', hex: '#12b5b0' },
  { name: 'blue', hex: '#3e7bfa' },
  { name: 'purple', hex: '#9558e0' },
  { name: 'pink', hex: '#f06ec1' },
  { name: 'grey', hex: '#8c8c8c' },
];

export function nameOfColour(colour: number): string {
  return CELL_COLOURS[colour - 1].name;
}

export function colourAt({ colours }: Position, cell: number): number {
  return colours?.[cell] ?? 0;
}

export function withColours(position: Position, colours: readonly number[] = []): Position {
  return colours.some(Boolean) || position.colours
    ? { ...position, colours: colours.some(Boolean) ? colours : undefined }
    : position;
}

export function hasSameColours(a: Position, b: Position): boolean {
  return a.colours === b.colours || String(a.colours) === String(b.colours);
}
