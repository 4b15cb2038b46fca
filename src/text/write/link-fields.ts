// A puzzle's rules as the fields of an f-puzzles link.
import { type Colour, type Coordinates, type Figure, partsAt } from '../../model/figures';
import type { Extra, ListField, Rule } from '../../model/rule';
import { extraKey, ruleOf, type Rules } from '../../model/rules';
import { range, type Shape } from '../../model/shape';
import { EXTRA_REGIONS, linesOfItem, NEGATIVES } from '../formats/links/constraints';
import { ITEM_FORMATS, linkNameAt, linkNames } from '../formats/links/items';
import { itemsOf, type Json, type JsonObject } from '../formats/links/json';
import { readRuleLines } from '../rules/read';
import { extraLine } from '../rules/write';

const LINK_COLOURS: Record<Colour, string> = {
  ink: '#000000',
  paper: '#FFFFFF',
  black: '#000000',
  white: '#FFFFFF',
  shadow: '#E0E0E0',
  guide: '#CFCFCF',
  grey: '#CFCFCF',
  'dark grey': '#A0A0A0',
  green: '#67F067',
  purple: '#F067F0',
  blue: '#2ECBFF',
  orange: '#FFCCAA',
  teal: '#33BBAA',
  lilac: '#CDB4F0',
};

export interface LinkFields {
  readonly fields: JsonObject;
  /** By cell. */
  readonly inCells: readonly JsonObject[];
  /** What no field can say, as lines of `[Rules]`. It is drawn too. */
  readonly ownLines: string[];
}

export function constraintFields(rules: Rules): LinkFields {
  const { shape, extras, isComplete } = rules;
  const fields: JsonObject = {};
  const inCells = range(shape.size ** 2).map((): JsonObject => ({}));
  const ownLines = isComplete ? ['classic'] : [];
  const add = (field: string, item: Json): void => {
    fields[field] = [...new Set([...itemsOf(fields[field]), item])];
  };
  /** False if its field cannot hold it. */
  const write = (extra: Extra, rule: Rule): boolean => {
    const { link } = rule;
    if (!link) return false;
    if (link === 'groups') {
      for (const { cells } of rule.groups?.(extra, shape) ?? [])
        add(EXTRA_REGIONS, { cells: linkNames(cells, shape) });
    } else if ('flags' in link) {
      for (const [field, entry] of link.flags.map((flag) => flag.split(':'))) {
        if (field === NEGATIVES) add(field, entry);
        else fields[field] = true;
      }
    } else if ('inCell' in link) {
      if (extra.cells.some((cell) => inCells[cell][link.inCell])) return false;
      for (const cell of extra.cells) inCells[cell][link.inCell] = [...(extra.digits ?? [])];
    } else {
      const items = itemsFor(extra, link, rules);
      for (const item of items) add(link.list, item);
      return items.length > 0;
    }
    return true;
  };
  for (const extra of extras) {
    const rule = ruleOf(extra);
    const isWritten = write(extra, rule);
    if (!isWritten) ownLines.push(extraLine(extra, shape));
    if (isWritten && !(typeof rule.link === 'object' && 'needsDrawing' in rule.link)) continue;
    for (const [field, drawing] of (rule.figures?.(extra, shape) ?? []).flatMap((figure) =>
      drawingsOf(figure, shape),
    ))
      add(field, { ...drawing, fromConstraint: rule.name });
  }
  return { fields, inCells, ownLines };
}

/** None if they would read back as something else, as a pill that reads from the right would. */
function itemsFor(extra: Extra, link: ListField, { shape, regions }: Rules): JsonObject[] {
  const rule = ruleOf(extra);
  if (!rule.place) return [];
  if (link.isByCell) return linkNames(extra.cells, shape).map((cell) => ({ cell }));
  const value = link.value ?? extra.number?.toString();
  const values = extra.digits && [...extra.digits];
  const item = { ...ITEM_FORMATS[rule.place.kind].write(extra, shape), value, values };
  const { extras } = readRuleLines(
    linesOfItem(rule, link, item, shape).join('\n'),
    shape,
    regions,
  ).rules;
  return extras.map(extraKey).join() === extraKey(extra) ? [item] : [];
}

function drawingsOf(figure: Figure, shape: Shape): [field: string, drawing: JsonObject][] {
  switch (figure.kind) {
    case 'stroke': {
      const cells = figure.points.map(linkNameAt).filter((cell, at, all) => cell !== all[at - 1]);
      const look = { outlineC: LINK_COLOURS[figure.colour], width: 2 * figure.width };
      return cells.length > 1 ? [['line', { lines: [cells], ...look }]] : [];
    }
    case 'oval':
    case 'square': {
      const { at, radius, fill = 'paper', edge = fill } = figure;
      const to = ('to' in figure && figure.to) || at;
      const [width, height] = [0, 1].map((axis) => Math.abs(to[axis] - at[axis]) + 2 * radius);
      const look = { baseC: LINK_COLOURS[fill], outlineC: LINK_COLOURS[edge], width, height };
      return [
        [figure.kind === 'oval' ? 'circle' : 'rectangle', { cells: cellsAround(at, to), ...look }],
      ];
    }
    case 'text': {
      const { at, text, height, angle } = figure;
      return [
        [
          'text',
          {
            cells: cellsAround(at),
            value: text,
            fontC: LINK_COLOURS.ink,
            size: height / 0.8,
            angle,
          },
        ],
      ];
    }
    case 'dashed-outline': {
      const look = { outlineC: LINK_COLOURS.ink, fontC: LINK_COLOURS.ink };
      return [['cage', { cells: linkNames(figure.cells, shape), value: figure.label, ...look }]];
    }
    case 'sign':
      return partsAt(figure.inLink ?? figure.parts, figure.spots[0]).flatMap((part) =>
        drawingsOf(part, shape),
      );
    case 'shade':
      return [];
  }
}

/** A link places a drawing midway between the cells that it names. */
function cellsAround(...points: Coordinates[]): string[] {
  const near = [-0.2, 0.2];
  const cells = points.flatMap(([x, y]) =>
    near.flatMap((down) => near.map((right) => linkNameAt([x + right, y + down]))),
  );
  return [...new Set(cells)];
}
