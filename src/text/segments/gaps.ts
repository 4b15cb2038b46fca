import { letterOf, type Slot } from './slots';

/** The gap between each row and the next. A slot that is not one of the rows counts as gap. */
export function gapsBetween(slots: readonly Slot[], rows: readonly Slot[]): string[] {
  if (slots.length === rows.length) return rows.slice(1).map(({ gap }) => gap);
  const gaps: string[] = [];
  let gap = '';
  for (const slot of slots.slice(1)) {
    gap += slot.gap;
    if (slot === rows[gaps.length + 1]) {
      gaps.push(gap);
      gap = '';
    } else gap += letterOf(slot.line);
  }
  return gaps;
}

/** Whether all gaps are the same, except perhaps for those between rows of boxes. */
export function areEven(gaps: readonly string[]): boolean {
  const band = gaps.findIndex((gap) => gap !== gaps[0]) + 1;
  if (band === 0) return true;
  const isBandGap = (at: number): boolean => (at + 1) % band === 0;
  return (
    (gaps.length + 1) % band === 0 &&
    gaps.every((gap, at) => gap === gaps[isBandGap(at) ? band - 1 : 0])
  );
}
