/** What New Puzzle and New Empty Grid offer. A choice adds to the wish, and may lead to a question. */
import { MAX_GENERATED_SIZE, type Wish } from '../logic/generate/wish';
import { type Level, LEVELS } from '../logic/scale';
import { techniqueNamed, TECHNIQUES } from '../logic/technique-names';
import { CLASSIC, sentencesOf } from '../model/rules';
import { MAX_SIZE, shapeOf } from '../model/shape';
import { capitalised, listOf } from '../model/words';
import { GRID_VARIANTS, PUZZLE_VARIANTS, sizesUpTo, type Variant } from './new-variants';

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

/** The variants that are no word of `[Rules]`, or whose rule takes too long to tell. */
const SENTENCES: Partial<Record<string, string>> = {
  jigsaw: 'Irregular regions take the place of the boxes.',
  killer: 'Cages with sums take the place of the givens.',
  kropki: 'Dots join consecutive digits, or a digit and its double.',
  xv: 'An X joins digits that add up to 10, and a V to 5.',
  'non-consecutive': 'Cells that share a side do not hold consecutive digits.',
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
  const size = (sizes: readonly number[], isVariant: boolean): Question => ({
    prompt: 'How large a puzzle?',
    choices: sizes.map((each) => ({ ...sizeChoice(each), next: levelQuestion(each, isVariant) })),
  });
  const others = sizesUpTo(MAX_GENERATED_SIZE).slice(1);
  const variant = {
    prompt: 'Which variant?',
    choices: PUZZLE_VARIANTS.map((each) => ({
      ...variantChoice(each),
      next: size(sizesUpTo(each.largest ?? MAX_GENERATED_SIZE, each), true),
    })),
  };
  return {
    prompt: 'How hard a puzzle?',
    choices: [
      ...LEVELS.map((each) => ({ ...levelChoice(each), group: '9x9' })),
      { label: 'Another size…', group: 'more', next: size(others, false) },
      { label: 'A variant…', group: 'more', next: variant },
      { label: 'Practise a technique…', group: 'more', next: techniqueQuestion() },
    ],
  };
}

export function gridQuestion(): Question {
  const sizes = sizesUpTo(MAX_SIZE).slice(1);
  const size = (variant: Variant): Question => ({
    prompt: 'How large a grid?',
    choices: sizesUpTo(MAX_SIZE, variant).map(sizeChoice),
  });
  return {
    prompt: 'Which kind of grid?',
    choices: [
      ...GRID_VARIANTS.map((each) => ({
        ...variantChoice(each),
        group: 'variants',
        next: size(each),
      })),
      ...sizes.map((each) => ({ ...sizeChoice(each), group: 'sizes' })),
    ],
  };
}

/** As in `Hard 6x6 killer puzzle`, or `X-Wing practice`. */
export function titleOf({ level, size = 9, rules = [], needs }: Wish, noun: string): string {
  const technique = needs === undefined ? undefined : techniqueNamed(needs)?.name;
  const kind = [level, size !== 9 && `${size}x${size}`, ...rules.map(spoken)];
  return capitalised([...kind, technique, technique ? 'practice' : noun].filter(Boolean).join(' '));
}

/** Nearly every 4x4 is easy, and some variants have no diabolical 6x6. */
function levelQuestion(size: number, isVariant: boolean): Question | undefined {
  if (size < 6) return undefined;
  const levels = size === 6 && isVariant ? LEVELS.slice(0, -1) : LEVELS;
  const anyLevel = { label: 'Any level', description: 'The quickest to make' };
  return { prompt: 'How hard a puzzle?', choices: [anyLevel, ...levels.map(levelChoice)] };
}

function techniqueQuestion(): Question {
  const choices = TECHNIQUES.filter(
    ({ id, scope }) => (scope === 'all' || scope === 'classic') && !TOO_RARE.includes(id),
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

function variantChoice({ rules, group }: Variant): Choice {
  const sentence = (kind: string): string =>
    SENTENCES[kind] ?? sentencesOf({ ...CLASSIC, extras: [{ kind, cells: [] }] })[0];
  const description = rules.length === 1 ? sentence(rules[0]) : undefined;
  return { label: capitalised(listOf(rules.map(spoken))), description, group, wish: { rules } };
}

function spoken(name: string): string {
  return name === 'xv' ? 'XV' : name.replace('-killer', ' killer');
}
