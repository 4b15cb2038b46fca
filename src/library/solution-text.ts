import type { Digits } from '../model/digits';
import type { Position } from '../model/position';
import { ruleSections, sectionText } from '../text/rules/write';
import { widthOf } from '../text/write/layouts';

/**
 * A solution on one line, in its puzzle's symbols. Regions or unusual boxes are written after it,
 * since it would clash with the usual boxes. Other rules can be left out: it is solved without
 * them.
 */
export function solutionText(position: Position, solution: Digits): string {
  const { rules, symbols } = position;
  const line = solution.map((digit) => symbols[digit]).join(widthOf(position) > 1 ? ' ' : '');
  const sections = ruleSections({ shape: rules.shape, regions: rules.regions, extras: [] });
  const houses = sections.filter(({ lines }) => lines.length > 0).map(sectionText);
  return `${line}\n${houses.join('')}`.trimEnd();
}
