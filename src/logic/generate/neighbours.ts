/** The cells that share a side with a cell. */
export function neighboursOf(cell: number, size: number): number[] {
  const column = cell % size;
  const beside = [column > 0 ? cell - 1 : -1, column < size - 1 ? cell + 1 : -1];
  return [cell - size, ...beside, cell + size].filter((at) => at >= 0 && at < size * size);
}
