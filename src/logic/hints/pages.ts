/** Steps as the pages of a hint. */
import type { Candidate } from '../../model/bits';
import type { Geometry } from '../../model/geometry';
import type { Group } from '../../model/rule';
import { BLANK_PAGE, type HintPage } from '../hint';
import { cellsOf, isSame, type Argument, type Step } from '../step';

/** Where to look for a step, after a remark if there is one. */
export function wherePage({ where, houses }: Step, geometry: Geometry, remark = ''): HintPage {
  const names = new Set(where.match(/r\d+c\d+/g));
  const isNamed = ({ kind, name }: Group): boolean =>
    new RegExp(`\\b(${name}|${kind}e?s)\\b`).test(where);
  return {
    ...BLANK_PAGE,
    stage: 'where',
    heading: 'Hint',
    text: `${remark}${where}`,
    next: 'Show Why',
    houses: houses.filter(isNamed),
    cells: geometry.cells.filter((cell) => names.has(geometry.cellName(cell))),
  };
}

/** A page for each branch of each step, and one for the step itself. */
export function pagesOf(steps: readonly Step[]): HintPage[] {
  const pages = steps.flatMap((step, index) => {
    const count = steps.length > 1 ? `Step ${index + 1} of ${steps.length}: ` : '';
    const earlier = steps.slice(0, index).flatMap(({ remove }) => remove);
    return pagesOfStep(step, `${count}${step.technique}`, earlier);
  });
  return pages.map((page, index) => (index < pages.length - 1 ? page : { ...page, next: 'Apply' }));
}

function pagesOfStep(step: Step, heading: string, earlier: readonly Candidate[]): HintPage[] {
  const { branches = [], place, remove } = step;
  const branchPages = branches.map((branch, index): HintPage => {
    const part = branches.length > 1 ? `, part ${index + 1} of ${branches.length}` : '';
    const links = branch.links.map((link) => ({ ...link, directed: true }));
    return pageOf({ ...branch, links }, `${heading}${part}`, earlier);
  });
  return [...branchPages, { ...pageOf(step, heading, earlier), place, remove }];
}

function pageOf(argument: Argument, heading: string, earlier: readonly Candidate[]): HintPage {
  const { text, houses, candidates, links } = argument;
  // The text editor can mark only whole cells.
  const cells = [...new Set([...argument.cells, ...cellsOf(candidates)])];
  const ruledOut: Candidate[] = [];
  for (const each of [...earlier, ...links.flatMap(({ from, to }) => [...from, ...to])]) {
    if (![...candidates, ...ruledOut].some((known) => isSame(known, each))) ruledOut.push(each);
  }
  const drawn = { cells, houses, candidates, links, ruledOut };
  return { ...BLANK_PAGE, stage: 'why', heading, text, next: 'Next', ...drawn };
}
