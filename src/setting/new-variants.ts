import { bareExtra, KNOWN_RULES } from '../model/rules';
import { hasBoxes, MIN_SIZE, range, type Shape, shapeOf } from '../model/shape';

/** The variants that the pickers offer, and the sizes in which they can be made. */

export interface Variant {
  /** As `generate --rules` takes them. */
  readonly rules: readonly string[];
  readonly group: string;
  /** Smaller grids cannot obey it. */
  readonly smallest?: number;
  /** Larger puzzles take too long to make. */
  readonly largest?: number;
}

/** These need no clue to be placed, so an empty grid can have them too. */
export const GRID_VARIANTS: readonly Variant[] = [
  { rules: ['killer'] },
  { rules: ['jigsaw'] },
  { rules: ['diagonal'] },
  { rules: ['windoku'] },
  { rules: ['anti-knight'] },
  { rules: ['anti-king'], smallest: 6 },
  { rules: ['non-consecutive'], smallest: 6, largest: 9 },
].map((variant) => ({ ...variant, group: 'whole grid' }));

export const PUZZLE_VARIANTS: readonly Variant[] = [
  ...GRID_VARIANTS,
  ...withClues('lines', ['thermo'], ['arrow'], ['whisper'], ['renban']),
  ...withClues('between cells', ['kropki'], ['xv']),
  ...withClues('outside the grid', ['sandwich'], ['little-killer']),
  ...withClues('mixes', ['thermo', 'arrow'], ['killer', 'thermo'], ['kropki', 'anti-knight']),
];

function withClues(group: string, ...variants: string[][]): Variant[] {
  return variants.map((rules) => ({ rules, group, smallest: 6, largest: 9 }));
}

/** The sizes with boxes up to the largest, 9 first. */
export function sizesUpTo(largest: number, variant?: Variant): number[] {
  const { rules = [], smallest = MIN_SIZE } = variant ?? {};
  const bare = KNOWN_RULES.filter(({ name, place }) => !place && rules.includes(name));
  const fits = (shape: Shape): boolean =>
    hasBoxes(shape) && !bare.some((rule) => rule.fault?.(bareExtra(rule), shape));
  return [
    9,
    ...range(largest + 1).filter((size) => size >= smallest && size !== 9 && fits(shapeOf(size))),
  ];
}
