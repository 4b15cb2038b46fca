import type { Puzzle } from '../../text/puzzle';
import type { Problem } from '../../text/problem';
import { piecesOf } from '../../model/neighbours';
import { oncePer } from '../../model/memo';
import type { Position } from '../../model/position';
import type { Cells } from '../../model/primitives/primitive';
import type { Extra } from '../../model/rule';
import { cage, nameOfCage } from '../../model/rules/cage';
import { nameOfCell, range } from '../../model/shape';
import { capitalised, listOf } from '../../model/words';
import type { Span } from '../../text/problem';
import { isReadable } from '../../text/puzzle';
import { placeOfSection, sectionOn, spanOfClue } from '../../text/rules/sections';

/** Signs of a slip that need no search, where cages cover all or nearly all of the grid. */

export interface CageSign {
  readonly message: string;
  /** None if it is about all of them. */
  readonly cages: readonly Extra[];
}

/** More overlaps or broken cages than this are the puzzle's style, and no slip. */
const MOST_ODDITIES = 2;

export function cageSigns({ rules, givens }: Position): CageSign[] {
  const { shape, extras, unknown } = rules;
  const cages = extras.filter(({ kind }) => kind === cage.name);
  if (cages.length === 0 || unknown?.length) return [];
  const owners = givens.map((): Extra[] => []);
  for (const one of cages) for (const cell of one.cells) owners[cell].push(one);
  const bare = range(givens.length).filter((cell) => owners[cell].length === 0);
  const shared = range(givens.length).filter((cell) => owners[cell].length > 1);
  if (bare.length > shape.size / 2 || shared.length > MOST_ODDITIES) return [];

  const signs: CageSign[] = [];
  const names = (cells: Cells): string => listOf(cells.map((cell) => nameOfCell(shape, cell)));
  const are = (cells: Cells): string => `${names(cells)} ${cells.length > 1 ? 'are' : 'is'}`;
  // A given often stands for a cage of one cell.
  const gaps = bare.filter((cell) => givens[cell] === 0);
  if (shared.length > 0) {
    const many = shared.every((cell) => owners[cell].length === 2) ? 'two' : 'several';
    const message = `${are(shared)} in ${many} cages${gaps.length > 0 ? ` and ${names(gaps)} in none` : ''}.`;
    signs.push({ message, cages: [...new Set(shared.flatMap((cell) => owners[cell]))] });
  } else if (gaps.length > 0) signs.push({ message: `${are(gaps)} in no cage.`, cages: [] });
  else {
    const total = cages.reduce((sum, { number = NaN }) => sum + number, 0);
    const whole = (shape.size ** 2 * (shape.size + 1)) / 2;
    const due = bare.reduce((sum, cell) => sum - givens[cell], whole);
    const message = `The cages add up to ${total}, but their cells must add up to ${due}.`;
    if (!Number.isNaN(total) && total !== due) signs.push({ message, cages: [] });
  }

  const broken = cages.filter(({ cells }) => piecesOf(cells, shape.size).length > 1);
  for (const one of broken.length > MOST_ODDITIES ? [] : broken) {
    const pieces = piecesOf(one.cells, shape.size).length;
    const message = `${capitalised(nameOfCage(one, shape))} is in ${pieces === 2 ? 'two' : pieces} pieces.`;
    signs.push({ message, cages: [one] });
  }
  return signs;
}

/** One problem for each place, in the puzzle's own text. Its summary and its squiggles both ask. */
export const layoutProblems: (puzzle: Puzzle) => readonly Problem[] = oncePer(placeSigns);

function placeSigns(puzzle: Puzzle): Problem[] {
  const { rulesText, position } = puzzle;
  const first = rulesText?.declarations.find(({ extra }) => extra?.kind === cage.name);
  const section = rulesText && first && sectionOn(rulesText.sections, first.spans[0].line);
  if (!section || !isReadable(puzzle)) return [];
  const header = placeOfSection(section);
  const messages = new Map<Span, string[]>();
  for (const { message, cages } of cageSigns(position)) {
    const spans = cages.flatMap((one) => spanOfClue(rulesText, one) ?? []);
    for (const span of spans.length > 0 ? spans : [header])
      messages.set(span, [...(messages.get(span) ?? []), message]);
  }
  return [...messages].map(([span, all]) => ({
    code: 'cage-layout',
    message: all.join(' '),
    span,
  }));
}
