import { lowestBit } from '../../model/bits';

/** A set of cells of a 9x9, as a 27-bit mask for each band of three rows. */
export interface CellSet {
  readonly top: number;
  readonly middle: number;
  readonly bottom: number;
}

const FIRST_ROW = 0o777;
const FIRST_COLUMN = 0o001001001;
const FIRST_BOX = 0o007007007;

export function cellSetOf(cells: readonly number[]): CellSet {
  let top = 0;
  let middle = 0;
  let bottom = 0;
  for (const cell of cells) {
    if (cell < 27) top |= 1 << cell;
    else if (cell < 54) middle |= 1 << (cell - 27);
    else bottom |= 1 << (cell - 54);
  }
  return { top, middle, bottom };
}

export function cellsIn({ top, middle, bottom }: CellSet): number[] {
  const cells: number[] = [];
  [top, middle, bottom].forEach((mask, band) => {
    for (let rest = mask; rest; rest &= rest - 1) cells.push(band * 27 + lowestBit(rest));
  });
  return cells;
}

export function peersOf(cell: number): CellSet {
  const index = cell % 27;
  const column = cell % 9;
  const far = FIRST_COLUMN << column;
  const rowAndBox = (FIRST_ROW << (index - column)) | (FIRST_BOX << (column - (column % 3)));
  const near = rowAndBox & ~(1 << index);
  const band = Math.floor(cell / 27);
  return {
    top: band === 0 ? near : far,
    middle: band === 1 ? near : far,
    bottom: band === 2 ? near : far,
  };
}

export function both(a: CellSet, b: CellSet): CellSet {
  return { top: a.top & b.top, middle: a.middle & b.middle, bottom: a.bottom & b.bottom };
}

export function either(a: CellSet, b: CellSet): CellSet {
  return { top: a.top | b.top, middle: a.middle | b.middle, bottom: a.bottom | b.bottom };
}

export function without(a: CellSet, b: CellSet): CellSet {
  return { top: a.top & ~b.top, middle: a.middle & ~b.middle, bottom: a.bottom & ~b.bottom };
}

export function meets(a: CellSet, b: CellSet): boolean {
  return ((a.top & b.top) | (a.middle & b.middle) | (a.bottom & b.bottom)) !== 0;
}

export function isWithin(a: CellSet, b: CellSet): boolean {
  return ((a.top & ~b.top) | (a.middle & ~b.middle) | (a.bottom & ~b.bottom)) === 0;
}
