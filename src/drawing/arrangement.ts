/** Puts the figures of all clues in layers, so that none hides another. */
import {
  type Colour,
  type Figure,
  type Part,
  partsAt,
  type Sign,
  type Stroke,
  THICK,
} from '../model/figures';
import { remembered } from '../model/memo';
import type { Extra } from '../model/rule';
import { ruleOf, type Rules } from '../model/rules';
import { writePoint } from './plane';

/** A figure, and the clue that draws it. */
export interface Owned<T extends Figure = Figure> {
  readonly figure: T;
  readonly extra: Extra;
}

/** Each layer is in order from the lowest up. */
export interface Arrangement {
  /** Under the lines of the grid. */
  readonly lines: readonly Owned<Part>[];
  /** Over them. */
  readonly signs: readonly Owned<Part>[];
}

const RIM = 0.04;

export function figuresOf({ extras, shape }: Rules): Owned[] {
  return extras.flatMap((extra) =>
    (ruleOf(extra).figures?.(extra, shape) ?? []).map((figure) => ({ figure, extra })),
  );
}

export function arrange(figures: readonly Owned[]): Arrangement {
  const parts = figures.filter((one): one is Owned<Part> => isPart(one.figure));
  const signs = figures.filter((one): one is Owned<Sign> => one.figure.kind === 'sign');
  return {
    lines: layLines(parts.sort((a, b) => levelOf(a.figure) - levelOf(b.figure))),
    signs: placeSigns(signs),
  };
}

function isPart({ kind }: Figure): boolean {
  return kind !== 'shade' && kind !== 'dashed-outline' && kind !== 'sign';
}

/** Shadows lie lowest, then all that is broad, and then all that is fine. */
function levelOf(part: Part): number {
  if (part.kind === 'text') return 2;
  if (part.kind === 'stroke') return part.width > THICK / 2 ? 1 : 2;
  return part.fill === 'shadow' ? 0 : part.fill ? 1 : 2;
}

/** A line that runs along one of another colour is narrower, so that both show. */
function layLines(parts: readonly Owned<Part>[]): Owned<Part>[] {
  const colours = new Map<string, Set<Colour>>();
  return parts.flatMap(({ figure, extra }) => {
    if (figure.kind !== 'stroke' || figure.width < THICK) return { figure, extra };
    const steps = stepsOf(figure).map((step) =>
      remembered(colours, step, () => new Set()).add(figure.colour),
    );
    const layers = Math.max(1, ...steps.map(({ size }) => size));
    const rim: Stroke = { ...figure, colour: 'paper', width: figure.width + 2 * RIM };
    const line = { ...figure, width: figure.width / layers };
    return (figure.isRimmed && layers === 1 ? [rim, line] : [line]).map((one) => ({
      figure: one,
      extra,
    }));
  });
}

/** The same in both directions. */
function stepsOf({ points }: Stroke): string[] {
  return points
    .slice(1)
    .map((point, at) => [writePoint(point), writePoint(points[at])].sort().join());
}

/** Each takes its best spot that is free. Those with the fewest spots choose first. */
function placeSigns(signs: readonly Owned<Sign>[]): Owned<Part>[] {
  const taken = new Set<string>();
  return signs
    .toSorted((a, b) => a.figure.spots.length - b.figure.spots.length)
    .flatMap(({ figure, extra }) => {
      const spot = figure.spots.find((one) => !taken.has(writePoint(one))) ?? figure.spots[0];
      taken.add(writePoint(spot));
      return partsAt(figure.parts, spot).map((part) => ({ figure: part, extra }));
    });
}
