import type { Extra, Rule } from '../rule';
import { type Shape, shapeOf } from '../shape';
import { allDots } from './all-dots';
import { allXv } from './all-xv';
import { antiKing } from './anti-king';
import { antiKnight } from './anti-knight';
import { arrow } from './arrow';
import { between } from './between';
import { blackDot } from './black-dot';
import { cage } from './cage';
import { clone } from './clone';
import { diagonal } from './diagonal';
import { diagonalDown } from './diagonal-down';
import { diagonalUp } from './diagonal-up';
import { disjointGroups } from './disjoint-groups';
import { entropic } from './entropic';
import { even } from './even';
import { greater } from './greater';
import { littleKiller } from './little-killer';
import { maximum } from './maximum';
import { minimum } from './minimum';
import { modular } from './modular';
import { nonConsecutive } from './non-consecutive';
import { nonDouble } from './non-double';
import { odd } from './odd';
import { oneOf } from './one-of';
import { palindrome } from './palindrome';
import { quad } from './quad';
import { regionSum } from './region-sum';
import { renban } from './renban';
import { sandwich } from './sandwich';
import { skyscraper } from './skyscraper';
import { slowThermo } from './slow-thermo';
import { sum } from './sum';
import { thermo } from './thermo';
import { vMark } from './v';
import { whisper } from './whisper';
import { whiteDot } from './white-dot';
import { windoku } from './windoku';
import { xMark } from './x';
import { xSum } from './x-sum';
import { zipper } from './zipper';

/** A new rule is one file and its entry here. */
export const KNOWN_RULES: readonly Rule[] = [
  diagonal,
  diagonalDown,
  diagonalUp,
  windoku,
  disjointGroups,
  antiKnight,
  antiKing,
  cage,
  thermo,
  slowThermo,
  arrow,
  whisper,
  renban,
  palindrome,
  between,
  regionSum,
  entropic,
  modular,
  zipper,
  whiteDot,
  blackDot,
  xMark,
  vMark,
  greater,
  allDots,
  nonConsecutive,
  nonDouble,
  allXv,
  odd,
  even,
  oneOf,
  minimum,
  maximum,
  quad,
  clone,
  sum,
  sandwich,
  xSum,
  skyscraper,
  littleKiller,
];

/** All that a puzzle asks of its digits. It is plain data, so it can be sent to another thread. */
export interface Rules {
  readonly shape: Shape;
  /** Each cell's jigsaw region, from 0. Regions replace the boxes. */
  readonly regions?: readonly number[];
  readonly extras: readonly Extra[];
  /** The names of rules that the text declares and that we cannot check. */
  readonly unknown?: readonly string[];
  /** Those rules in full, where the text says more than their names, so that a copy keeps it. */
  readonly unknownLines?: readonly string[];
  /** What its author says in words. It may only repeat the rules above, or add one. */
  readonly words?: readonly string[];
  /** `classic` was declared: whatever a title says, no other rule is meant. */
  readonly isComplete?: boolean;
}

export const CLASSIC: Rules = { shape: shapeOf(9), extras: [] };

/** Rows, columns and the usual boxes, and nothing more. */
export function plainRules(size: number): Rules {
  return size === 9 ? CLASSIC : { shape: shapeOf(size), extras: [] };
}

/** A 9x9 with 3x3 boxes and no other rule. */
export function isClassic(rules: Rules): boolean {
  return rules === CLASSIC || rulesKey(rules) === rulesKey(CLASSIC);
}

/** Equal for rules that are equal. */
export function rulesKey({ shape, regions = [], extras, unknown = [], words = [] }: Rules): string {
  const lines = [...extras.map(extraKey), ...unknown, ...words];
  return [shape.boxRows, shape.boxColumns, regions.join(), ...lines].join(';');
}

/** Whether the puzzle may have a rule that we cannot check. */
export function hasUncheckedRules({ unknown, words }: Rules): boolean {
  return Boolean(unknown?.length ?? words?.length);
}

/** In the order of `KNOWN_RULES` and each only once, so that equal rules are equal data. */
export function inOrder(extras: readonly Extra[]): Extra[] {
  const distinct = [...new Map(extras.map((extra) => [extraKey(extra), extra])).values()];
  return KNOWN_RULES.flatMap(({ name }) => distinct.filter(({ kind }) => kind === name));
}

export function extraKey({ kind, number, digits, cells, head, step }: Extra): string {
  return `${kind} ${number ?? digits?.join() ?? ''} ${cells.join()} ${head ?? step?.join() ?? ''}`;
}

/** Each different sentence that the rules need, as a player is told them. */
export function sentencesOf({ extras, shape }: Rules): string[] {
  return [...new Set(extras.map((extra) => ruleOf(extra).sentence(extra, shape)))];
}

/** A rule with nothing after its word. */
export function bareExtra({ name }: Rule): Extra {
  return { kind: name, cells: [] };
}

export function ruleOf({ kind }: Extra): Rule {
  const rule = KNOWN_RULES.find(({ name }) => name === kind);
  if (!rule) throw new RangeError(`There is no rule named "${kind}".`);
  return rule;
}
