/** Steps as the pages of a hint. */
import { type Candidate, setOf } from '../../model/bits';
import type { Geometry } from '../../model/geometry';
import type { Group } from '../../model/rule';
import { Wording } from '../../model/wording';
import { BLANK_PAGE, type HintPage } from '../hint';
import { type Argument, cellsOf, digitsOf, isSame, type Step } from '../step';

/** Where to look for a step. */
export function wherePage({ where, houses }: Step, geometry: Geometry): HintPage {
  // The cell in "the region at r1c1" is only a name, and no place to look.
  const outsideNames = where.replace(/\bregions? at r\d+c\d+((, | and )r\d+c\d+)*/g, '');
  const names = new Set(outsideNames.match(/r\d+c\d+/g));
  const isNamed = ({ kind, name }: Group): boolean =>
    new RegExp(`\\b(${name}|${kind}e?s)\\b`).test(where);
  return {
    ...BLANK_PAGE,
    stage: 'where',
    heading: 'Hint',
    text: where,
    next: 'Show Why',
    houses: houses.filter(isNamed),
    cells: geometry.cells.filter((cell) => names.has(geometry.cellName(cell))),
  };
}

/** The offer of the solver's digit, and then the digit. */
export function revealPages(step: Step, words: Wording): HintPage[] {
  const offer = `${step.where} The solver can reveal the digit that helps most.`;
  const digit = `The solver finds that ${words.being(step.place[0])}.`;
  return [
    { ...BLANK_PAGE, stage: 'where', heading: 'Hint', text: offer, next: 'Reveal' },
    { ...pagesOf([step])[0], heading: 'Revealed digit', text: digit },
  ];
}

/** A page for each branch of each step, and one for the step itself; `byLink`, for each link. */
export function pagesOf(steps: readonly Step[], { byLink = false } = {}): HintPage[] {
  const pages = steps.flatMap((step, index) => {
    const count = steps.length > 1 ? `Step ${index + 1} of ${steps.length}: ` : '';
    const earlier = steps.slice(0, index).flatMap(({ remove }) => remove);
    const sections = sectionsOf(step, `${count}${step.technique}`, byLink);
    return sections.map((section) =>
      pageOf(section, section === sections.at(-1) ? step : BLANK_PAGE, earlier),
    );
  });
  return pages.map((page, index) => (index < pages.length - 1 ? page : { ...page, next: 'Apply' }));
}

type Section = Argument & Pick<HintPage, 'heading'>;

/** In the order in which they are read. The last draws the conclusion. */
function sectionsOf(step: Step, title: string, byLink: boolean): Section[] {
  const numbered = (noun: string, parts: readonly Argument[], heading: string): Section[] =>
    parts.map((part, index) => ({
      ...part,
      heading: parts.length > 1 ? `${heading}, ${noun} ${index + 1} of ${parts.length}` : heading,
      links: part.links.map((link) => ({ ...link, directed: true })),
    }));
  const branches = numbered('part', step.branches ?? [], title).flatMap((branch) =>
    byLink && branch.parts ? numbered('link', branch.parts, branch.heading) : branch,
  );
  const own = (byLink && step.parts) || [step];
  const conclusion = { ...own[own.length - 1], heading: title };
  return [...branches, ...numbered('link', own.slice(0, -1), title), conclusion];
}

function pageOf(
  section: Section,
  { place, remove }: Pick<Step, 'place' | 'remove'>,
  earlier: readonly Candidate[],
): HintPage {
  const { heading, text, houses, candidates, links } = section;
  // The text editor can mark only whole cells.
  const cells = [...new Set([...section.cells, ...cellsOf(candidates)])];
  const linked = links.flatMap(({ from, to }) => [...from, ...to]);
  const digits = digitsOf([...candidates, ...linked, ...place]);
  // Any other earlier removal would only clutter the picture.
  const bearsOnPage = ({ cell, digit }: Candidate): boolean =>
    cells.includes(cell) ||
    ((digits & setOf(digit)) !== 0 && houses.some((house) => house.cells.includes(cell)));
  const ruledOut: Candidate[] = [];
  for (const each of [...earlier.filter(bearsOnPage), ...linked]) {
    if (![...candidates, ...ruledOut].some((known) => isSame(known, each))) ruledOut.push(each);
  }
  const drawn = { cells, houses, candidates, links, ruledOut, place, remove };
  return { stage: 'why', heading, text, next: 'Next', ...drawn };
}
