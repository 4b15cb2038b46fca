/** Makes puzzles of the grids that share their lines. */
import { hasBlanks, type Cut } from '../grids/cut';
import type { Line } from '../lines/line';
import { slice } from '../lines/source';
import { wordsIn } from '../lines/tokens';
import { isRegionMap } from '../rules/regions';
import type { RuleSection } from '../rules/sections';
import { mayBeMap } from '../segments/sections';
import type { Draft } from './draft';

export type Grids = Pick<Draft, 'givens' | 'state' | 'solution' | 'sections'>;

/**
 * Of two grids on one line, the second is the first one's state or solution. Of three or more, a
 * full grid after an unfinished one is its solution. Grids of several rows that stand side by side
 * are separate puzzles.
 */
export function shareOut(all: readonly Cut[], line?: Line): Grids[] {
  if (!line || (line.kind === 'run' && !line.runs)) return all.map((givens) => ({ givens }));
  const map = mapBeside(line, all[0].size);
  const isMap = (cut: Cut): boolean => cut.grid.rows[0].start === map?.lines[0].start;
  const cuts = all.length > 1 ? all.filter((cut) => !isMap(cut)) : all;
  const puzzles: Grids[] = [];
  for (const cut of cuts) {
    const open = puzzles.at(-1);
    const answers =
      open?.givens &&
      !(open.state ?? open.solution) &&
      (cuts.length === 2 || (hasBlanks(open.givens) && !hasBlanks(cut)));
    if (answers) open[hasBlanks(cut) ? 'state' : 'solution'] = cut;
    else puzzles.push({ givens: cut });
  }
  if (map) puzzles[0].sections = [map];
  return puzzles;
}

/** Forums write a jigsaw as its givens and its map, on one line. */
function mapBeside({ text, body }: Line, size: number): RuleSection | undefined {
  if (text.length <= 2 * size * size) return undefined;
  const words = wordsIn(text).filter((word) => word.text.length === size * size);
  const map = words
    .filter((word) => words.length > 1 && mayBeMap(word.text))
    .map(({ start, end }) => slice(body, start, end))
    .find((source) => isRegionMap([source]));
  return map && { name: 'regions', lines: [map], isUnder: true };
}
