import { joinedTo } from '../../model/neighbours';
import { countOf, listOf, quoted } from '../../model/words';
import type { Problem, Span } from '../problem';
import { cellsBySymbol, mapRows, readMap, sizeOfMap } from './map';
import type { Declaration, LineText } from './sections';
import { isSupported } from './shape';
import { badRule, isProblem, spanOver, type Word } from './words';

export interface WrittenRegions {
  readonly regions: readonly number[];
  readonly declarations: readonly Declaration[];
}

/** One slip makes two regions wrong. More than a few are not worth naming. */
const MAX_NAMED = 4;

/** Regions are numbered in the order of their symbols, so that `C` and `3` are region 3. */
export function readRegions(
  lines: readonly LineText[],
  size: number,
  header: Span,
): WrittenRegions | Problem {
  const words = readMap(mapRows(lines), size, header);
  if (isProblem(words)) return words;
  const symbols = symbolsOf(words, size);
  const parts = [...cellsBySymbol(symbols)].sort(
    ([a], [b]) => a.length - b.length || (a < b ? -1 : 1),
  );
  const wrong = parts.filter(([, cells]) => cells.length !== size);
  if (wrong.length > 0) return sizeProblem(wrong, words, size);
  const order = parts.map(([symbol]) => symbol);
  return {
    regions: symbols.map((symbol) => order.indexOf(symbol)),
    declarations: parts.map(([, cells], region) => ({
      region,
      spans: cells.map((cell) => spanOver([words[cell]])),
    })),
  };
}

/**
 * Whether rows without a header are a map of regions: each of N symbols fills N joined cells.
 * Plain stripes are not, as they add no rule and are what a faulty solver prints.
 */
export function isRegionMap(lines: readonly LineText[]): boolean {
  const size = sizeOfMap(mapRows(lines));
  if (!isSupported(size)) return false;
  const result = readRegions(lines, size, { line: 0, start: 0, end: 0 });
  if (isProblem(result)) return false;
  const { regions } = result;
  const isStriped =
    regions.every((region, cell) => region === regions[cell % size]) ||
    regions.every((region, cell) => region === regions[cell - (cell % size)]);
  return !isStriped && regions.slice(0, size).every((_, region) => isJoined(regions, region, size));
}

function isJoined(regions: readonly number[], region: number, size: number): boolean {
  const cells = [...regions.keys()].filter((cell) => regions[cell] === region);
  return joinedTo(cells, size).size === size;
}

/** Letter case matters only where it is needed to tell the regions apart. */
function symbolsOf(words: readonly Word[], size: number): string[] {
  const folded = words.map(({ text }) => text.toUpperCase());
  return new Set(folded).size === size ? folded : words.map(({ text }) => text);
}

/** It points at the smallest region, which is the stray symbol if there is one. */
function sizeProblem(wrong: [string, number[]][], words: readonly Word[], size: number): Problem {
  const named = wrong.toSorted(([, a], [, b]) => a.length - b.length).slice(0, MAX_NAMED);
  const counts = named.map(
    ([, cells]) => `${quoted(words[cells[0]].text)} has ${countOf(cells.length, 'cell')}`,
  );
  return badRule(`A region needs ${size} cells, but ${listOf(counts)}.`, words[named[0][1][0]]);
}
