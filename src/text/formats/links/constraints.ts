/** Sorts a link's constraints into lines of `[Rules]` and the names of all others. */
import { LINE_NAME, OUTSIDE_WORDS } from '../../../model/outside-places';
import { CELL_NAME, JUMP } from '../../../model/places';
import type { ListField, Rule } from '../../../model/rule';
import { bareExtra, KNOWN_RULES } from '../../../model/rules';
import { cage } from '../../../model/rules/cage';
import { nameOfCell, range, type Shape } from '../../../model/shape';
import { listOf, quoted, shortened } from '../../../model/words';
import { readRuleLines } from '../../rules/read';
import { ITEM_FORMATS, textsIn } from './items';
import { isObject, isUsed, itemsOf, type Json, type JsonObject, textOf } from './json';

/** The field for any cells that must differ. */
export const EXTRA_REGIONS = 'extraregion';

/** Our own field, for what f-puzzles has none. */
export const OWN_FIELD = 'sudokuAnalyzer';
/** The list of the marks of which all are given. */
export const NEGATIVES = 'negative';

const DRAWINGS = ['line', 'circle', 'rectangle', 'text', 'cage'];

/** Fields that say nothing about which digits go where. */
const NO_CONSTRAINT = [
  ...['size', 'grid', 'title', 'author', 'ruleset', 'solution', 'successMessage'],
  ...['highlightConflicts', 'disabledlogic', 'truecandidatesoptions', OWN_FIELD],
];
const NO_CELL_CONSTRAINT = [
  ...['value', 'given', 'region', 'centerPencilMarks', 'cornerPencilMarks', 'candidates'],
  ...['c', 'cArray', 'highlight'],
  ...KNOWN_RULES.flatMap(({ link }) =>
    typeof link === 'object' && 'inCell' in link ? link.inCell : [],
  ),
];

export interface LinkConstraints {
  readonly lines: string[];
  readonly unknown: string[];
  /** Its drawings and the labels of its cages, in words. */
  readonly words: string[];
}

export function constraintsOf(
  board: JsonObject,
  written: readonly JsonObject[],
  shape: Shape,
): LinkConstraints {
  // Each field is taken out as it is understood, so that whatever is left gets named.
  const left = new Map(Object.entries(board).filter(([, value]) => isUsed(value)));
  for (const field of NO_CONSTRAINT) left.delete(field);
  left.delete(NEGATIVES);
  for (const entry of textsIn(board[NEGATIVES])) left.set(`${NEGATIVES}:${entry}`, true);
  const drawn = DRAWINGS.filter((field) =>
    itemsOf(board[field]).some((item) => !isObject(item) || !item.fromConstraint),
  );
  for (const field of DRAWINGS) left.delete(field);
  const words = drawn.length > 0 ? [`It has drawings, which are not read: ${listOf(drawn)}.`] : [];
  const cages = itemsOf(board.killercage).map((item) => {
    const label = isObject(item) ? textOf(item.value) : '';
    if (!isObject(item) || /^0*[1-9]\d*$/.test(label)) return item;
    if (!/^0*$/.test(label)) words.push(`A cage is labelled ${quoted(label)}.`);
    return { ...item, value: undefined };
  });
  keep(left, 'killercage', cages);
  const cells = withoutMarks(written, left, shape);
  const own = board[OWN_FIELD];
  const lines = KNOWN_RULES.flatMap((rule) => take(rule, left, cells, shape));
  lines.push(...itemsOf(isObject(own) && own.rules).map(textOf));
  lines.push(...takeList(cage, { list: EXTRA_REGIONS }, left, shape));
  const inCells = cells.flatMap((cell) =>
    Object.keys(cell).filter((field) => isUsed(cell[field]) && !NO_CELL_CONSTRAINT.includes(field)),
  );
  const fields = new Set([...left.keys(), ...inCells]);
  return { lines, words: [...new Set(words)], unknown: [...new Set([...fields].map(unknownName))] };
}

/** Moves the marks that cells carry themselves, such as `parity: "Odd"`, to their rules' lists. */
function withoutMarks(
  cells: readonly JsonObject[],
  left: Map<string, Json>,
  shape: Shape,
): JsonObject[] {
  const rest = cells.map((cell) => ({ ...cell }));
  for (const { link } of KNOWN_RULES) {
    if (typeof link !== 'object' || !('list' in link) || !link.alsoInCell) continue;
    const [field, value] = link.alsoInCell;
    const marked = range(rest.length).filter((at) => rest[at][field] === value);
    for (const at of marked) rest[at][field] = undefined;
    const items = marked.map((at) => ({ cell: nameOfCell(shape, at).toUpperCase() }));
    keep(left, link.list, [...itemsOf(left.get(link.list)), ...items]);
  }
  return rest;
}

function take(
  rule: Rule,
  left: Map<string, Json>,
  cells: readonly JsonObject[],
  shape: Shape,
): string[] {
  const { name, link } = rule;
  if (!link) return [];
  if (link === 'groups') {
    const extra = bareExtra(rule);
    if (rule.fault?.(extra, shape) !== undefined) return [];
    const groups = (rule.groups?.(extra, shape) ?? []).map(({ cells }) =>
      keyOf(cells.map((cell) => nameOfCell(shape, cell))),
    );
    const regions = itemsOf(left.get(EXTRA_REGIONS));
    const keys = regions.map((region) => keyOf(isObject(region) ? itemsOf(region.cells) : []));
    if (!groups.every((key) => keys.includes(key))) return [];
    keep(
      left,
      EXTRA_REGIONS,
      regions.filter((_, at) => !groups.includes(keys[at])),
    );
    return [name];
  }
  if ('list' in link) return takeList(rule, link, left, shape);
  if ('inCell' in link) {
    return cells.flatMap((cell, at) =>
      isUsed(cell[link.inCell])
        ? [name, ...textsIn(cell[link.inCell]).map(asNumber), nameOfCell(shape, at)].join(' ')
        : [],
    );
  }
  if (!link.flags.every((flag) => left.has(flag))) return [];
  for (const flag of link.flags) left.delete(flag);
  return [name];
}

/** An item stays behind if it has anything but cells and a number, such as a clue of `<10`. */
function takeList(rule: Rule, link: ListField, left: Map<string, Json>, shape: Shape): string[] {
  const lines: string[] = [];
  const others = itemsOf(left.get(link.list)).filter((item) => {
    const own = isObject(item) && item.unique !== false ? linesOfItem(rule, link, item, shape) : [];
    lines.push(...own);
    return own.length === 0;
  });
  keep(left, link.list, others);
  if (!link.isByCell || lines.length === 0) return lines;
  return [[...new Set(lines.flatMap((line) => line.split(' ')))].join(' ')];
}

/** None unless the whole of the object is understood. */
export function linesOfItem(
  { name, place, value }: Rule,
  link: ListField,
  item: JsonObject,
  shape: Shape,
): string[] {
  const label = textOf(item.value);
  const numbers = value === 'digits' ? textsIn(item.values) : value && label ? [label] : [];
  if (!place || !numbers.every((number) => /^\d+$/.test(number))) return [];
  if (numbers.length === 0 && (value === 'number' || value === 'digits')) return [];
  if (label !== numbers.join() && label.toUpperCase() !== (link.value ?? '')) return [];
  if (link.value && !label) return [];
  const uses = ITEM_FORMATS[place.kind].read(item, shape, place);
  const isPlain = (word: string): boolean =>
    CELL_NAME.test(word) || LINE_NAME.test(word) || [...OUTSIDE_WORDS, '=', JUMP].includes(word);
  if (!uses.flat().every(isPlain)) return [];
  return uses.map((words) => [name, ...numbers, ...words].join(' '));
}

/** Anything but a number becomes 0, which is no digit and so is reported. */
function asNumber(text: string): string {
  return /^\d+$/.test(text) ? text : '0';
}

function keep(left: Map<string, Json>, field: string, items: Json[]): void {
  if (items.length > 0) left.set(field, items);
  else left.delete(field);
}

function keyOf(cells: readonly Json[]): string {
  return cells.map(textOf).sort().join().toLowerCase();
}

/** A name that is still unknown when it is written under `[Rules]` and read back. */
function unknownName(field: string): string {
  const name = shortened(field.replace(':', '-').replace(/[^A-Za-z+-]/g, ''));
  return readRuleLines(name).rules.unknown ? name : `other ${name}`.trim();
}
