import type { Line } from './line';

const LEADING = /^(?:row ?|r)?([0-9a-j])(?:[.:)](?=\s)|(?=[\s,;:|│║]))/i;
const TRAILING = /[\s,;|│║]([0-9a-j])$/i;

interface Label {
  readonly start: number;
  readonly end: number;
  readonly name: string;
}

/** What could be a row's label: `3`, `C`, `r3` or `Row 3:`. */
export function leadingLabel(body: string): Label | undefined {
  const start = body.search(/[^\s|"]/);
  const match = start < 0 ? null : LEADING.exec(body.slice(start).replace('"', ' '));
  return match ? { start, end: start + match[0].length, name: match[1] } : undefined;
}

function trailingLabel(body: string): Label | undefined {
  const end = body.trimEnd().length;
  const match = TRAILING.exec(body.slice(Math.max(0, end - 2), end));
  return match ? { start: end - 1, end, name: match[1] } : undefined;
}

/** Spaces take a label's place, so that every cell keeps its position. */
export function blankOut(body: string, { start, end }: Label): string {
  return body.slice(0, start) + ' '.repeat(end - start) + body.slice(end);
}

/**
 * The rows with their labels blanked out: on the left, on both sides, or on the right. Labels
 * count only when every row has one and they run in order.
 */
export function unlabelled(rows: readonly Line[]): string[][] {
  const bodies = rows.map(({ body }) => body);
  const left = withoutLabels(bodies, leadingLabel);
  const readings = [
    left,
    left && withoutLabels(left, trailingLabel),
    withoutLabels(bodies, trailingLabel),
  ];
  return readings.filter((reading) => reading !== undefined);
}

function withoutLabels(
  bodies: readonly string[],
  find: (body: string) => Label | undefined,
): string[] | undefined {
  const labels = bodies.map(find).filter((label) => label !== undefined);
  const steps = labels
    .slice(1)
    .map(({ name }, row) => Math.sign(name.charCodeAt(0) - labels[row].name.charCodeAt(0)));
  const inOrder = steps.every((step) => step !== 0 && step === steps[0]);
  if (labels.length < bodies.length || labels.length < 3 || !inOrder) return undefined;
  return bodies.map((body, row) => blankOut(body, labels[row]));
}

/** `1 2 3 4 5 6 7 8 9`, or the same from 0: a row, or the labels of the columns. */
export function isCountingRow({ symbols, body }: Line): boolean {
  if (symbols.length !== 9) return false;
  return ['123456789', '012345678'].includes(symbols.map(({ start }) => body[start]).join(''));
}
