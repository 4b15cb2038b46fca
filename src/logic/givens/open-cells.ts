import type { Digits } from '../../model/digits';
import type { Rules } from '../../model/rules';
import { countdown, type Limits } from '../../solver/limits';
import { anySolution } from '../../solver/solve';

/** The cells in which the solutions differ, in reading order; `null` if that is undecided. */
export function openCells(rules: Rules, givens: Digits, limits?: Limits): number[] | null {
  const limitsLeft = countdown(limits);
  const near = anySolution(rules, givens, limitsLeft());
  if (!near) return near === null ? null : [];
  const known = [...givens];
  const open = new Set<number>();
  for (const cell of givens.keys()) {
    if (known[cell] !== 0 || open.has(cell)) continue;
    const other = anySolution(rules, known, { ...limitsLeft(), near, differsAt: cell });
    if (other === null) return null;
    // A digit that every solution has makes the later searches shorter.
    if (!other) known[cell] = near[cell];
    else for (const at of other.keys()) if (other[at] !== near[at]) open.add(at);
  }
  return [...open].sort((a, b) => a - b);
}
