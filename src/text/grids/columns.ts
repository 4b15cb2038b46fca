import { isBar, isSpace, symbolsIn, type Token } from '../lines/symbols';

const MAX_WIDTH = 80;

/** Where each of the nine cells of a row stands. */
type Ruler = readonly number[];

/**
 * Reads a grid whose blanks are spaces, so that a cell is known only by where it stands. That is
 * so only if some space stands for a cell, and spaces outnumber any written blanks.
 */
export function readColumns(bodies: readonly string[]): Token[][] | undefined {
  if (bodies.some((body) => /[\t\n,;]/.test(body) || body.trimEnd().length > MAX_WIDTH))
    return undefined;
  const symbols = bodies.map((body) => symbolsIn(body));
  const bars = bodies.flatMap((body) =>
    body
      .trimEnd()
      .split('')
      .flatMap((char, at) => (isBar(char) ? at : [])),
  );
  const places = symbols.map((row) => row.map(({ start }) => start));
  const ruler =
    findRuler([...new Set(places.flat())], [...new Set(bars)]) ?? rulerDespiteOneRow(places, bars);
  if (!ruler) return undefined;
  const written = symbols.flat().filter(({ digit }) => digit === 0).length;
  if (countSpaceCells(bodies, ruler) <= written) return undefined;
  return symbols.map((row, index) => {
    const onRuler = row.every(({ start }) => ruler.includes(start));
    const cells = ruler.map(
      (start) => row.find((token) => token.start === start) ?? { start, end: start + 1, digit: 0 },
    );
    // A row that overruns keeps all its characters, so that its true length is reported.
    return onRuler ? cells : [...cells, ...overrun(bodies[index], ruler)];
  });
}

/** Spaces at the end of a row count only if no row has any to spare. */
function countSpaceCells(bodies: readonly string[], ruler: Ruler): number {
  const exact = bodies.every((body) => body.length <= ruler[8] + 1);
  const rows = exact ? bodies : bodies.map((body) => body.trimEnd());
  const counts = rows.map((body) =>
    body === '' ? 9 : ruler.filter((at) => at < body.length && isSpace(body[at])).length,
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

function overrun(body: string, ruler: Ruler): Token[] {
  const first = ruler[8] + 1;
  return Array.from({ length: body.trimEnd().length - first }, (_, at) => ({
    start: first + at,
    end: first + at + 1,
    digit: 0,
  }));
}

/** One row that runs past the ninth column of a compact grid is that row's fault alone. */
function rulerDespiteOneRow(
  places: readonly number[][],
  bars: readonly number[],
): Ruler | undefined {
  const long = places.filter((row) => row.some((at) => at > 8));
  return bars.length === 0 && long.length === 1 && places.length > 4 ? rulerAt(0, 1, 0) : undefined;
}

function rulerAt(origin: number, pitch: number, boxGap: number): Ruler {
  return Array.from(
    { length: 9 },
    (_, column) => origin + column * pitch + Math.floor(column / 3) * boxGap,
  );
}

/** The even spacing on which every symbol lies, unless several would read the grid differently. */
function findRuler(places: readonly number[], bars: readonly number[]): Ruler | undefined {
  const fitting: Ruler[] = [];
  const first = Math.min(...places, ...bars.map((bar) => bar + 3), MAX_WIDTH);
  for (let pitch = 1; pitch <= 4; pitch++) {
    for (let boxGap = 0; boxGap <= 4; boxGap++) {
      for (let origin = 0; origin <= first; origin++) {
        const ruler = rulerAt(origin, pitch, boxGap);
        if (places.every((at) => ruler.includes(at)) && fitsBars(ruler, bars)) fitting.push(ruler);
      }
    }
  }
  // Leading spaces count, so without a frame the tightest spacing from the margin is meant.
  const [tightest] = fitting;
  if (bars.length === 0 && tightest?.[0] === 0 && tightest[8] === (tightest[1] - tightest[0]) * 8)
    return tightest;
  const columnsUnder = (ruler: Ruler): string => places.map((at) => ruler.indexOf(at)).join();
  if (new Set(fitting.map(columnsUnder)).size !== 1) return undefined;
  return fitting.find((ruler) => isCentred(ruler, bars)) ?? tightest;
}

/** Bars stand between the boxes, and perhaps around them, never on a cell. */
function fitsBars(ruler: Ruler, bars: readonly number[]): boolean {
  if (bars.length === 0) return true;
  const slots = bars.map((bar) => ruler.filter((at) => at < bar).length);
  const inner = slots.filter((slot) => slot > 0 && slot < 9);
  const betweenBoxes = inner.length === 0 || (inner.includes(3) && inner.includes(6));
  return (
    betweenBoxes &&
    slots.every((slot) => slot % 3 === 0) &&
    !bars.some((bar) => ruler.includes(bar))
  );
}

function isCentred(ruler: Ruler, bars: readonly number[]): boolean {
  return bars.includes((ruler[2] + ruler[3]) / 2) && bars.includes((ruler[5] + ruler[6]) / 2);
}
