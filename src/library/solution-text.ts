import type { Digits } from '../model/digits';
import type { Position } from '../model/position';
import { ruleSections, sectionText } from '../text/rules/write';
import { widthOf } from '../text/write/layouts';

/**
 * A solution on one line, in its puzzle's symbols. Regions or unusual boxes follow it, as without
 * them it would be read as full of clashes. It stays a solved grid without any other rule.
 */
export function solutionText(position: Position, solution: Digits): string {
  const { rules, symbols } = position;
  const line = solution.map((digit) => symbols[digit]).join(widthOf(position) > 1 ? ' ' : '');
  const sections = ruleSections({ shape: rules.shape, regions: rules.regions, extras: [] });
  const houses = sections.filter(({ lines }) => lines.length > 0).map(sectionText);
  return `${line}\n${houses.join('')}`.trimEnd();
}
