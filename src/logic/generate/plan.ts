import type { Extra, Rule } from '../../model/rule';
import {
  bareExtra,
  isClassic,
  KNOWN_RULES,
  plainRules,
  ruleOf,
  type Rules,
} from '../../model/rules';
import { cage } from '../../model/rules/cage';
import { hasBoxes, MIN_SIZE } from '../../model/shape';
import { listOf } from '../../model/words';
import type { Symmetry } from '../givens/symmetry';
import { type Level, LEVELS } from '../scale';
import { type TechniqueName, techniqueNamed } from '../technique-names';
import { FAMILIES, GENERATED_RULES, MAX_GENERATED_SIZE, UnmetWish, type Wish } from './wish';

/** A wish that has been checked, with its defaults filled in. */
export interface Plan {
  /** Without the regions, cages and other clues, which differ from puzzle to puzzle. */
  readonly rules: Rules;
  /** The variants that were asked for. */
  readonly names: readonly string[];
  /** For each variant whose clues must be placed, its rules. */
  readonly families: readonly (readonly Rule[])[];
  readonly isJigsaw: boolean;
  /** Cages cover the grid. Among other clues they do not, and are one of the `families`. */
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
  const names = [...new Set(wish.rules?.map(ruleNamed))];
  const placed = names
    .map((name) => rulesOf(name).filter(({ place }) => place))
    .filter(({ length }) => length > 0);
  const isJigsaw = names.includes('jigsaw');
  const isKiller = names.includes('killer') && placed.length === 0;
  const families = names.includes('killer') && !isKiller ? [...placed, [cage]] : placed;
  const rules = withExtras(plainRules(size), names.flatMap(rulesOf));
  if (!isJigsaw && !hasBoxes(rules.shape)) {
    throw new UnmetWish(`A ${size}x${size} has no boxes, so it can only be made as a jigsaw.`);
  }
  const isPlain = !isJigsaw && !isKiller && families.length === 0 && isClassic(rules);
  const technique = wish.needs === undefined ? undefined : techniqueFor(wish.needs);
  const level = wish.level ?? technique?.level;
  const plan = {
    rules,
    names,
    families,
    isJigsaw,
    isKiller,
    isClassic: isPlain,
    symmetry,
    clues,
    technique,
    level,
  };
  const fault = faultOfClues(plan) ?? faultOfTechnique(plan);
  if (fault) throw new UnmetWish(fault);
  return plan;
}

function ruleNamed(text: string): string {
  const word = text.toLowerCase().replace(/[\s_]/g, '-');
  const name = KNOWN_RULES.find(({ aliases }) => aliases?.includes(word))?.name ?? word;
  if (GENERATED_RULES.includes(name)) return name;
  throw new UnmetWish(`No "${text}" puzzle can be made. Choose ${listOf(GENERATED_RULES, 'or')}.`);
}

function rulesOf(variant: string): Rule[] {
  const names = FAMILIES.get(variant) ?? [variant];
  return KNOWN_RULES.filter(({ name }) => names.includes(name));
}

/** Adds the rules of the whole grid, and throws if any rule cannot hold at this size. */
function withExtras(plain: Rules, wished: readonly Rule[]): Rules {
  const extras = KNOWN_RULES.filter((rule) => wished.includes(rule)).flatMap((rule): Extra[] => {
    const fault = rule.fault?.({ kind: rule.name, cells: rule.place ? [0, 1] : [] }, plain.shape);
    if (fault) throw new UnmetWish(fault);
    return rule.place ? [] : [bareExtra(rule)];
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

function faultOfTechnique(plan: Plan): string | undefined {
  const { technique, level, rules, families, isKiller, isClassic } = plan;
  if (!technique || !level) return undefined;
  const { name, scope } = technique;
  if (scope === 'classic' && !isClassic)
    return `${name} can be asked for only in classic 9x9 puzzles.`;
  const hasClues =
    families.length > 0 || rules.extras.some((extra) => 'conditions' in ruleOf(extra));
  if (scope === 'sums' && !isKiller && !hasClues) return `${name} is only used in killers.`;
  if (scope === 'clues' && !hasClues)
    return `${name} is only used with lines, dots and other clues.`;
  if (LEVELS.indexOf(level) >= LEVELS.indexOf(technique.level)) return undefined;
  return `A puzzle that needs ${name} is at least ${technique.level}, so it cannot be ${level}.`;
}
