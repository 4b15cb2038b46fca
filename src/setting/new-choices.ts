/** What New Puzzle and New Empty Grid offer. A choice adds to the wish, and may lead to a question. */
import { GENERATED_RULES, MAX_GENERATED_SIZE, type Wish } from '../logic/generate/wish';
import { LEVELS, type Level } from '../logic/scale';
import { techniqueNamed, TECHNIQUES } from '../logic/technique-names';
import { CLASSIC, sentencesOf } from '../model/rules';
import { hasBoxes, MAX_SIZE, MIN_SIZE, range, shapeOf } from '../model/shape';
import { capitalised } from '../model/words';

export interface Question {
  readonly prompt: string;
  readonly choices: readonly Choice[];
}

export interface Choice {
  readonly label: string;
  readonly description?: string;
  /** Choices of one group stand together under its name. */
  readonly group?: string;
  readonly wish?: Wish;
  readonly next?: Question;
}

/** The text of a new file, and what to name it after. */
export interface NewText {
  readonly title: string;
  readonly text: string;
}

const WHAT_IT_TAKES: Record<Level, string> = {
  easy: 'Scanning the boxes is enough',
  medium: 'Singles in rows, columns and cells',
  hard: 'Pencil marks: pairs, fish and wings',
  diabolical: 'Long patterns and chains',
};

/** The two variants that are no word of `[Rules]`. */
const SENTENCES: Partial<Record<string, string>> = {
  jigsaw: 'Irregular regions take the place of the boxes.',
  killer: 'Cages with sums take the place of the givens.',
};

/** Generated puzzles need these so seldom that the search would mostly give up. */
const TOO_RARE = [
  'direct-claiming',
  'grouped-turbot-fish',
  'jellyfish',
  'hidden-quad',
  'grouped-four-strong-links',
  'x-cycle',
  'x-chain',
  'dynamic-region-chain',
  'dynamic-double-chain',
  'contradiction',
];

/** A level is all that a classic puzzle is asked. */
export function puzzleQuestion(): Question {
  const anyLevel = { label: 'Any level', description: 'The quickest to make' };
  const level = { prompt: 'How hard a puzzle?', choices: [anyLevel, ...LEVELS.map(levelChoice)] };
  const size = (sizes: readonly number[]): Question => ({
    prompt: 'How large a puzzle?',
    choices: sizes.map((each) => ({ ...sizeChoice(each), next: level })),
  });
  const others = otherSizes(MAX_GENERATED_SIZE);
  const variant = {
    prompt: 'Which variant?',
    choices: variantChoices().map((choice) => ({ ...choice, next: size([9, ...others]) })),
  };
  return {
    prompt: 'How hard a puzzle?',
    choices: [
      ...LEVELS.map((each) => ({ ...levelChoice(each), group: '9x9' })),
      { label: 'Another size…', group: 'more', next: size(others) },
      { label: 'A variant…', group: 'more', next: variant },
      { label: 'Practise a technique…', group: 'more', next: techniqueQuestion() },
    ],
  };
}

export function gridQuestion(): Question {
  const sizes = otherSizes(MAX_SIZE);
  const size = { prompt: 'How large a grid?', choices: [9, ...sizes].map(sizeChoice) };
  return {
    prompt: 'Which kind of grid?',
    choices: [
      ...variantChoices().map((choice) => ({ ...choice, group: 'variants', next: size })),
      ...sizes.map((each) => ({ ...sizeChoice(each), group: 'sizes' })),
    ],
  };
}

/** As in `Hard 6x6 killer puzzle`, or `X-Wing practice`. */
export function titleOf({ level, size = 9, rules = [], needs }: Wish, noun: string): string {
  const technique = needs === undefined ? undefined : techniqueNamed(needs)?.name;
  const kind = [level, size !== 9 && `${size}x${size}`, ...rules];
  return capitalised([...kind, technique, technique ? 'practice' : noun].filter(Boolean).join(' '));
}

function techniqueQuestion(): Question {
  const choices = TECHNIQUES.filter(
    ({ id, scope }) => scope !== 'sums' && !TOO_RARE.includes(id),
  ).map(({ name, id, level }): Choice => ({ label: name, group: level, wish: { needs: id } }));
  return { prompt: 'Which technique should the puzzle need?', choices };
}

function levelChoice(level: Level): Choice {
  return { label: capitalised(level), description: WHAT_IT_TAKES[level], wish: { level } };
}

function sizeChoice(size: number): Choice {
  const { boxRows, boxColumns } = shapeOf(size);
  const description = `Boxes of ${boxRows}x${boxColumns}`;
  return { label: `${size}x${size}`, description, wish: { size } };
}

function variantChoices(): Choice[] {
  return GENERATED_RULES.map((name) => ({
    label: capitalised(name),
    description:
      SENTENCES[name] ?? sentencesOf({ ...CLASSIC, extras: [{ kind: name, cells: [] }] })[0],
    wish: { rules: [name] },
  }));
}

function otherSizes(largest: number): number[] {
  return range(largest + 1).filter(
    (size) => size >= MIN_SIZE && size !== 9 && hasBoxes(shapeOf(size)),
  );
}
