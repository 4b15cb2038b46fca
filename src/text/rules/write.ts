import type { Extra } from '../../model/rule';
import { ruleOf, type Rules } from '../../model/rules';
import { hasBoxes, range, shapeOf, type Shape } from '../../model/shape';

const FIRST_REGION = 'A'.charCodeAt(0);

export interface SectionLines {
  readonly header: string;
  readonly lines: readonly string[];
}

/** The sections that declare the rules. For a classic puzzle, none has any lines. */
export function ruleSections(rules: Rules, statesSize: boolean = false): SectionLines[] {
  return [
    { header: '[Rules]', lines: [...shapeLines(rules, statesSize), ...ruleLines(rules)] },
    { header: '[Regions]', lines: regionRows(rules) },
  ];
}

export function sectionText({ header, lines }: SectionLines): string {
  return `${[header, ...lines].join('\n')}\n`;
}

/** One line of `[Rules]` for each rule beyond rows, columns and boxes or regions. */
export function ruleLines({
  shape,
  extras,
  unknown = [],
  unknownLines = unknown,
  words = [],
  isComplete,
}: Rules): string[] {
  return [
    ...(isComplete ? ['classic'] : []),
    ...extras.map((extra) => extraLine(extra, shape)),
    ...unknownLines,
    ...words.map((line) => `in-words: ${line}`),
  ];
}

function regionRows({ shape: { size }, regions }: Rules): string[] {
  if (!regions) return [];
  const letters = String.fromCharCode(...regions.map((region) => FIRST_REGION + region));
  return range(size).map((row) => letters.slice(row * size, (row + 1) * size));
}

export function boxesLine({ boxRows, boxColumns }: Shape): string {
  return `boxes ${boxRows}x${boxColumns}`;
}

export function sizeLine({ size }: Shape): string {
  return `size ${size}`;
}

/** Whether a grid of this size has these boxes, or its regions, without a `boxes` line. */
export function hasUsualBoxes({ shape, regions }: Rules): boolean {
  return (
    regions !== undefined || (hasBoxes(shape) && shape.boxRows === shapeOf(shape.size).boxRows)
  );
}

function shapeLines(rules: Rules, statesSize: boolean): string[] {
  if (!hasUsualBoxes(rules)) return [boxesLine(rules.shape)];
  return statesSize ? [sizeLine(rules.shape)] : [];
}

export function extraLine(extra: Extra, shape: Shape): string {
  const { kind, number, digits } = extra;
  return [kind, number ?? digits ?? [], ruleOf(extra).place?.write(extra, shape) ?? []]
    .flat()
    .join(' ');
}
