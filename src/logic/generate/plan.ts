import type { Extra } from '../../model/rule';
import { bareExtra, isClassic, KNOWN_RULES, plainRules, type Rules } from '../../model/rules';
import { hasBoxes, MIN_SIZE } from '../../model/shape';
import { listOf } from '../../model/words';
import { LEVELS, type Level } from '../scale';
import type { Symmetry } from '../givens/symmetry';
import { techniqueNamed, type TechniqueName } from '../technique-names';
import { GENERATED_RULES, MAX_GENERATED_SIZE, UnmetWish, type Wish } from './wish';

/** A wish that has been checked, with its defaults filled in. */
export interface Plan {
  /** Without the regions and cages, which differ from puzzle to puzzle. */
  readonly rules: Rules;
  readonly isJigsaw: boolean;
  readonly isKiller: boolean;
  readonly isClassic: boolean;
  readonly symmetry: Symmetry;
  readonly level?: Level;
  readonly clues?: Wish['clues'];
  readonly technique?: TechniqueName;
}

const FEWEST_CLASSIC_CLUES = 17;

/** Throws `UnmetWish` for a wish that is plainly impossible. */
export function planFor(wish: Wish): Plan {
  const { size = 9, symmetry = 'half-turn', clues } = wish;
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_GENERATED_SIZE) {
    throw new UnmetWish(`Puzzles can be made in sizes ${MIN_SIZE} to ${MAX_GENERATED_SIZE}.`);
  }
  const names = new Set(wish.rules?.map(ruleNamed));
  const [isJigsaw, isKiller] = [names.has('jigsaw'), names.has('killer')];
  const rules = withExtras(plainRules(size), names);
  if (!isJigsaw && !hasBoxes(rules.shape)) {
    throw new UnmetWish(`A ${size}x${size} has no boxes, so it can only be made as a jigsaw.`);
  }
  const isPlain = !isJigsaw && !isKiller && isClassic(rules);
  const technique = wish.needs === undefined ? undefined : techniqueFor(wish.needs);
  const level = wish.level ?? technique?.level;
  const plan = { rules, isJigsaw, isKiller, isClassic: isPlain, symmetry, clues, technique, level };
  const fault = faultOfClues(plan) ?? faultOfTechnique(plan);
  if (fault) throw new UnmetWish(fault);
  return plan;
}

function ruleNamed(text: string): string {
  const word = text.toLowerCase();
  const name = KNOWN_RULES.find(({ aliases }) => aliases?.includes(word))?.name ?? word;
  if (GENERATED_RULES.includes(name)) return name;
  throw new UnmetWish(`No "${text}" puzzle can be made. Choose ${listOf(GENERATED_RULES, 'or')}.`);
}

function withExtras(plain: Rules, names: ReadonlySet<string>): Rules {
  const extras = KNOWN_RULES.filter(({ name }) => names.has(name)).map((rule): Extra => {
    const fault = rule.fault?.(bareExtra(rule), plain.shape);
    if (fault) throw new UnmetWish(fault);
    return bareExtra(rule);
  });
  return extras.length > 0 ? { ...plain, extras } : plain;
}

function techniqueFor(name: string): TechniqueName {
  const technique = techniqueNamed(name);
  if (!technique) throw new UnmetWish(`There is no technique named "${name}".`);
  return technique;
}

function faultOfClues({ clues, rules, isKiller, isClassic }: Plan): string | undefined {
  if (!clues) return undefined;
  const { size } = rules.shape;
  if (clues.min > clues.max) return `No number of clues is from ${clues.min} to ${clues.max}.`;
  if (isKiller) return clues.min > 0 ? 'A killer is made without clues.' : undefined;
  if (clues.min >= size ** 2) return `A ${size}x${size} puzzle has under ${size ** 2} clues.`;
  if (isClassic && clues.max < FEWEST_CLASSIC_CLUES) {
    return `No classic puzzle with fewer than ${FEWEST_CLASSIC_CLUES} clues has just one solution.`;
  }
  return undefined;
}

function faultOfTechnique({ technique, level, isKiller, isClassic }: Plan): string | undefined {
  if (!technique || !level) return undefined;
  const { name, scope } = technique;
  if (scope === 'classic' && !isClassic) return `${name} is only used in classic 9x9 puzzles.`;
  if (scope === 'sums' && !isKiller) return `${name} is only used in killers.`;
  if (LEVELS.indexOf(level) >= LEVELS.indexOf(technique.level)) return undefined;
  return `A puzzle that needs ${name} is at least ${technique.level}, so it cannot be ${level}.`;
}
