import type { HintPage } from '../logic/hint';
import { setOf, type Candidate, type DigitSet } from '../model/bits';
import type { Position } from '../model/position';

/** What a picture points at in a position: usually a step, or a page of a hint. */
export interface Overlay extends Partial<
  Pick<HintPage, 'cells' | 'candidates' | 'ruledOut' | 'place' | 'remove' | 'links'>
> {
  readonly houses?: readonly { readonly kind?: string; readonly cells: readonly number[] }[];
}

/** `on` is a candidate to reason from, and `off` one that is false by now or by an assumption. */
export type Role = 'place' | 'remove' | 'on' | 'off';

/** A cell's marks under an overlay, which shows the candidates it names, marked or not. */
export interface ShownMarks {
  marks: DigitSet;
  roles?: Map<number, Role>;
}

export function shownMarks({ marks, grid }: Position, overlay: Overlay = {}): ShownMarks[] {
  const shown = marks.map((set, cell): ShownMarks => ({ marks: grid[cell] ? 0 : set }));
  // A step may reason about a cell as it was before it was filled.
  const reopened = overlay.candidates?.filter(({ cell, digit }) => grid[cell] !== digit) ?? [];
  const isShown = ({ cell }: Candidate): boolean =>
    !grid[cell] || reopened.some((each) => each.cell === cell);
  for (const [role, candidates] of candidatesByRole(overlay)) {
    for (const { cell, digit } of candidates.filter(isShown)) {
      shown[cell].marks |= setOf(digit);
      (shown[cell].roles ??= new Map()).set(digit, role);
    }
  }
  return shown;
}

/** A later role wins. An arrow leads from true to false if it is weak, and back if it is strong. */
function candidatesByRole(overlay: Overlay): [Role, readonly Candidate[]][] {
  const { candidates = [], ruledOut = [], links = [], remove = [], place = [] } = overlay;
  const arrows = links.filter(({ directed }) => directed);
  return [
    ['on', links.flatMap(({ from, to }) => [...from, ...to])],
    ['off', [...ruledOut, ...arrows.flatMap(({ from, to, strong }) => (strong ? from : to))]],
    ['on', candidates],
    ['remove', remove],
    ['place', place],
  ];
}
