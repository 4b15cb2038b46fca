/** A puzzle's rules as the fields of an f-puzzles link. */
import type { Colour, Figure } from '../../model/figures';
import type { Extra, ListField } from '../../model/rule';
import { ruleOf, type Rules } from '../../model/rules';
import type { Shape } from '../../model/shape';
import { EXTRA_REGIONS, linesOfItem } from '../formats/links/constraints';
import { ITEM_FORMATS, linkNames } from '../formats/links/items';
import { itemsOf, type Json, type JsonObject } from '../formats/links/json';
import { extraLine } from '../rules/write';
import type { Coordinates } from '../../model/figures';

const LINK_COLOURS: Record<Colour, string> = {
  ink: '#000000',
  paper: '#FFFFFF',
  grey: '#CFCFCF',
  'dark grey': '#A0A0A0',
};

/** What no field can say is left over as lines of `[Rules]`, and is drawn. */
export function constraintFields({ shape, extras, isComplete }: Rules): {
  fields: JsonObject;
  ownLines: string[];
} {
  const fields: JsonObject = {};
  const ownLines = isComplete ? ['classic'] : [];
  const add = (field: string, item: Json): void => {
    fields[field] = [...itemsOf(fields[field]), item];
  };
  for (const extra of extras) {
    const rule = ruleOf(extra);
    const { link } = rule;
    if (link === 'groups') {
      for (const { cells } of rule.groups?.(extra, shape) ?? [])
        add(EXTRA_REGIONS, { cells: linkNames(cells, shape) });
    } else if (link && 'flags' in link) {
      for (const flag of link.flags) fields[flag] = true;
    } else {
      const items = link ? itemsFor(extra, link, shape) : [];
      if (link) for (const item of items) add(link.list, item);
      if (items.length === 0) ownLines.push(extraLine(extra, shape));
      if (items.length > 0 && !link?.needsDrawing) continue;
      for (const [field, drawing] of (rule.figures?.(extra, shape) ?? []).flatMap(drawingsOf))
        add(field, { ...drawing, fromConstraint: rule.name });
    }
  }
  return { fields, ownLines };
}

/** None if they would read back as something else, as a pill that reads from the right would. */
function itemsFor(extra: Extra, link: ListField, shape: Shape): JsonObject[] {
  const rule = ruleOf(extra);
  if (!rule.place) return [];
  const value = link.value ?? extra.number?.toString();
  const item = { ...ITEM_FORMATS[rule.place.kind].write(extra, shape), value };
  const isSame =
    linesOfItem(rule, link, item, shape).join().toLowerCase() === extraLine(extra, shape);
  return isSame ? [item] : [];
}

function drawingsOf(figure: Figure): [field: string, drawing: JsonObject][] {
  if (figure.kind === 'stroke') {
    const cells = figure.points.map(nearestCell).filter((cell, at, all) => cell !== all[at - 1]);
    const look = { outlineC: LINK_COLOURS[figure.colour], width: 2 * figure.width };
    return cells.length > 1 ? [['line', { lines: [cells], ...look }]] : [];
  }
  if (figure.kind !== 'oval') return [];
  const { at, to = at, radius, fill = 'paper', edge = fill } = figure;
  const [width, height] = [0, 1].map((axis) => Math.abs(to[axis] - at[axis]) + 2 * radius);
  const cells = [...new Set([at, to].flatMap(cellsAround))];
  return [
    ['circle', { cells, baseC: LINK_COLOURS[fill], outlineC: LINK_COLOURS[edge], width, height }],
  ];
}

function nearestCell([x, y]: Coordinates): string {
  return `R${Math.floor(y) + 1}C${Math.floor(x) + 1}`;
}

/** A link places a drawing midway between the cells that it names. */
function cellsAround([x, y]: Coordinates): string[] {
  return [-0.01, 0.01].flatMap((down) =>
    [-0.01, 0.01].map((right) => nearestCell([x + right, y + down])),
  );
}
