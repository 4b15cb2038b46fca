/** Finds the records in a value of JSON. */
import { MAX_SIZE, MIN_SIZE } from '../../model/shape';
import type { Json, JsonObject } from '../formats/links/json';
import { MIN_RUN } from '../lines/runs';
import { join, type SourceLine } from '../lines/source';
import { fieldsIn } from '../lines/tokens';
import type { Span } from '../problem';
import { jsonc } from './libraries';
import { holdsGrid, kindOfField } from './names';
import type { DataField, DataRecord } from './record';

/** A value with its place. `from` and `to` count the characters of all the JSON so far. */
export interface JsonNode {
  readonly kind: 'object' | 'array' | 'scalar';
  readonly key: string;
  readonly line: number;
  readonly start: number;
  /** A scalar as it is written, with its quotes. */
  readonly text: string;
  readonly children: JsonNode[];
  readonly from: number;
  to: number;
  last: { readonly line: number };
}

/** Where a record stands in its file. */
export interface Holder {
  /** The rule fields of the enclosing objects, which apply to this record too. */
  readonly rules: readonly JsonNode[];
  readonly header: string;
  readonly footer: string;
  readonly isKeyed: boolean;
}

export const TOP: Holder = { rules: [], header: '', footer: '', isKeyed: false };

/** The `Holder` for the records in a list. `members` are the list's fields that are not records. */
export function inside(outer: Holder, list: JsonNode, members: readonly JsonNode[]): Holder {
  const isKeyed = list.kind === 'object';
  const own = isKeyed ? members : [];
  const key = outer.isKeyed ? `${JSON.stringify(list.key)}: ` : '';
  const fields = own.map(
    (node) => `${JSON.stringify(node.key)}: ${JSON.stringify(valueOf(node))},\n`,
  );
  return {
    rules: [...outer.rules, ...own.filter(({ key }) => kindOfField(key) === 'rules')],
    header: `${outer.header}${key}${isKeyed ? '{' : '['}\n${fields.join('')}`,
    footer: `\n${isKeyed ? '}' : ']'}${outer.footer}`,
    isKeyed,
  };
}

/** Whether a member of a list could be a whole puzzle, unlike a cell or a row. */
export function mayBeRecord({ kind, text, children }: JsonNode): boolean {
  if (kind === 'scalar') return text.startsWith('"') && text.length - 2 >= MIN_SIZE ** 2;
  return (
    kind === 'object' ||
    children.length > MAX_SIZE ||
    children.some((child) => child.kind !== 'scalar' || mayBeRecord(child))
  );
}

/** Whether it has a puzzle of its own, so that the lists in it hold no records. */
export function isRecord({ children }: JsonNode): boolean {
  return children.some(
    (child) =>
      kindOfField(child.key) === 'puzzle' &&
      child.kind !== 'object' &&
      !isList(child) &&
      child.to - child.from > MIN_SIZE ** 2,
  );
}

/** Whether it is a list of records, or an object that only holds such lists or records. */
export function isList(node: JsonNode): boolean {
  const { kind, key, children } = node;
  if (kindOfField(key) === 'rules' || kind === 'scalar') return false;
  if (kind === 'object')
    return !isRecord(node) && (children.some(isList) || children.filter(hasNamedGrid).length > 1);
  const [first] = children as (JsonNode | undefined)[];
  if (first?.kind === 'object')
    return key === '' || children.some((child) => hasNamedGrid(child) || isList(child));
  if (!first || !mayBeRecord(first) || first.children.at(0)?.kind === 'object') return false;
  // Sixteen strings of sixteen cells may be the rows of one grid, and two may be a puzzle and its solution.
  if (first.kind === 'scalar')
    return children.length > 2 && children.length !== first.text.length - 2;
  return (
    first.children.length !== children.length ||
    first.children[0].children.length === children.length ||
    first.children[0].kind === 'scalar'
  );
}

function hasNamedGrid({ kind, children }: JsonNode): boolean {
  return (
    kind === 'object' &&
    children.some((child) => holdsGrid(child.key) && child.to - child.from > MIN_SIZE ** 2)
  );
}

/** @param textOf A value as it is written. */
export function recordsIn(
  node: JsonNode,
  holder: Holder,
  textOf: (node: JsonNode) => string,
): DataRecord[] {
  const isPair = node.kind === 'array' && node.children.length <= 2 && holder !== TOP;
  const isStrings = node.children.every(
    (child) => child.kind === 'scalar' && child.text.length > MIN_RUN,
  );
  if (!isList(node) && (isPair || !isStrings || node.kind !== 'array'))
    return [recordOf(node, holder, textOf(node))];
  const isPart = (child: JsonNode): boolean =>
    node.kind === 'array' || isList(child) || hasNamedGrid(child);
  const inner = inside(
    holder,
    node,
    node.children.filter((child) => !isPart(child)),
  );
  return node.children.filter(isPart).flatMap((child) => recordsIn(child, inner, textOf));
}

function recordOf(
  node: JsonNode,
  { rules, header, footer, isKeyed }: Holder,
  written: string,
): DataRecord {
  const indent = ' '.repeat(
    written.includes('\n') && !isKeyed ? Math.min(node.start, MAX_SIZE) : 0,
  );
  const text = indent + (isKeyed ? `${JSON.stringify(node.key)}: ` : '') + written;
  const id = isKeyed
    ? [{ name: 'id', span: spanOfNode(node), lines: [{ ...spanOfNode(node), text: node.key }] }]
    : [];
  const isLink = node.children.some(
    ({ key, children }) => key === 'grid' && children.at(0)?.children.at(0)?.kind === 'object',
  );
  return {
    fields: [...fieldsOf(node, ''), ...rules.flatMap((one) => fieldsOf(one, one.key)), ...id],
    syntax: { kind: 'json', text, header, separator: header ? ',\n' : '\n', footer: `${footer}\n` },
    span: spanOfNode(node),
    lastLine: node.last.line,
    link: isLink ? (valueOf(node) as JsonObject) : undefined,
  };
}

/**
 * A record's fields, and then those of the objects nested in it. If a nested object has a name that
 * we know, such as `puzzle`, its fields go by that name.
 */
function fieldsOf(node: JsonNode, name: string): DataField[] {
  const { kind, children } = node;
  const span = spanOfNode(node);
  if (kind === 'scalar') return [{ name, span, lines: linesOfString(node) }];
  const isScalar = (child: JsonNode): boolean => child.kind === 'scalar';
  const isCell = (child: JsonNode): boolean => isScalar(child) && child.text.length <= 4;
  if (kind === 'array' && children.length > 0) {
    if (children.every(isCell) && !/^rule/i.test(name))
      return [{ name, span, lines: [rowOf(node)], cells: cellsOf(children) }];
    if (
      children.every(
        (row) => row.kind === 'array' && row.children.length > 0 && row.children.every(isScalar),
      )
    )
      return [
        {
          name,
          span,
          lines: children.map(rowOf),
          isSquare: children.length === children[0].children.length,
        },
      ];
    if (children.every(isScalar) && (children.length > 2 || name !== ''))
      return [{ name, span, lines: children.flatMap(linesOfString) }];
  }
  if (kindOfField(name) === 'rules')
    return [{ name, span, lines: children.length > 0 ? [{ ...span, text: '{' }] : [] }];
  const keepsName = (key: string): boolean =>
    key === '' ||
    kindOfField(name) === 'response' ||
    (holdsGrid(name) && kindOfField(key) === 'other');
  return [
    ...children.filter((child) => child.kind !== 'object'),
    ...children.filter((child) => child.kind === 'object'),
  ].flatMap((child) => fieldsOf(child, keepsName(child.key) ? name : child.key));
}

export function spanOfNode({ line, start, text }: JsonNode): Span {
  return { line, start, end: start + Math.max(1, text.length) };
}

/** A row starts at its list's bracket. */
function rowOf({ line, start, children }: JsonNode): SourceLine {
  return join([{ line, start, text: '[' }, joined(children)], ' ');
}

function joined(nodes: readonly JsonNode[]): SourceLine {
  return join(
    nodes.map(({ line, start, text }) => ({ line, start, text })),
    ',',
  );
}

function cellsOf(nodes: readonly JsonNode[]): DataField['cells'] {
  const source = joined(nodes);
  return { source, tokens: fieldsIn(source.text, ',') };
}

/** A string's lines, with each escape turned into its character at its place. */
function linesOfString({ line, start, text }: JsonNode): SourceLine[] {
  if (!text.startsWith('"')) return [{ line, start, text }];
  const whole = { line, start: start + 1, text: text.slice(1, -1) };
  if (!text.includes('\\')) return [whole];
  const lines: SourceLine[][] = [[]];
  for (const { 0: part, index } of whole.text.matchAll(/\\u....|\\.|[^\\]+/g)) {
    const piece = {
      line,
      start: whole.start + index,
      text: part[0] === '\\' ? (JSON.parse(`"${part}"`) as string) : part,
    };
    lines[lines.length - 1].push(/^[\r\n]$/.test(piece.text) ? { ...piece, text: '' } : piece);
    if (piece.text === '\n') lines.push([]);
  }
  return lines.filter(({ length }) => length > 0).map((parts) => join(parts, ''));
}

function valueOf(node: JsonNode): Json {
  const { kind, children, text } = node;
  if (kind === 'array') return children.map(valueOf);
  if (kind === 'object')
    return Object.fromEntries(children.map((child) => [child.key, valueOf(child)]));
  return jsonc().parse(text) as Json;
}
