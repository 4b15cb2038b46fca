/** Reads JSON as it streams by. A long list hands over its records one by one, and keeps none. */
import { MAX_SIZE } from '../../model/shape';
import { capitalised, quoted } from '../../model/words';
import type { SourceLine } from '../lines/source';
import { countChar } from '../lines/tokens';
import type { Span } from '../problem';
import {
  inside,
  isList,
  isRecord,
  mayBeRecord,
  recordsIn,
  spanOfNode,
  TOP,
  type Holder,
  type JsonNode,
} from './json-tree';
import { jsonc } from './libraries';
import { kindOfField } from './names';
import { brokenRecord, LINE_SIZE, MAX_RECORD, oversizedRecord, type DataRecord } from './record';

/** Where reading stands between two records of a long list. It is plain data. */
export interface JsonState {
  readonly open: readonly JsonNode[];
  readonly holder: Holder;
  readonly expects: Expected;
}

type Expected = 'a value' | 'a name' | 'a colon' | 'a comma';

/** The kinds of jsonc-parser's tokens. Its own names for them exist only at compile time. */
const TOKENS = {
  first: 1,
  lastMark: 6,
  string: 10,
  firstTrivia: 12,
  lastTrivia: 15,
  unknown: 16,
  end: 17,
};
/** What Python writes in JSON's place. */
const PYTHON = /^(?:NaN|None|True|False|-?Infinity)$/;
/** What a value costs in memory, in characters. */
const NODE_SIZE = 8;
const MAX_DEPTH = 100;

export class JsonReader {
  /** Set after a syntax error, beyond which the structure cannot be trusted. */
  isBroken = false;
  private readonly open: JsonNode[];
  /** The holder of each open list that is handing over its records. */
  private readonly holders = new Map<JsonNode, Holder>();
  private expects: Expected;
  private key = '';
  /** The text from `written.from` on, which the records that are still open were read from. */
  private written = { from: 0, text: '' };
  private held = 0;
  private saved: JsonState | undefined;
  private place: Span = { line: 0, start: 0, end: 0 };

  constructor(
    private readonly onRecord: (record: DataRecord) => void,
    state?: JsonState,
  ) {
    this.open = state?.open.map((node) => ({ ...node, children: [] })) ?? [];
    this.expects = state?.expects ?? 'a value';
    if (state) this.holders.set(this.open[this.open.length - 1], state.holder);
    this.saved = state;
  }

  get isDone(): boolean {
    return this.open.length === 0;
  }

  /** Undefined unless reading could start again from here. */
  get state(): JsonState | undefined {
    const { open, expects, saved } = this;
    const holder = this.holders.get(open[open.length - 1]);
    if (!holder || this.key !== '' || open.some(({ children }) => children.length > 0))
      return undefined;
    if (saved?.holder === holder && saved.expects === expects) return saved;
    return (this.saved = {
      open: open.map((node) => ({ ...node, children: [], from: 0 })),
      holder,
      expects,
    });
  }

  /** Returns how many characters it read. If the line `goesOn`, its last token may have to wait. */
  push({ line, start, text }: SourceLine, goesOn: boolean): number {
    const scanner = jsonc().createScanner(text, false);
    const base = this.written.from + this.written.text.length;
    const before = this.written;
    this.written = { from: before.from, text: `${before.text}${text}\n` };
    let read = text.length;
    const nextKind = (): number => scanner.scan();
    for (let kind = nextKind(); !this.isBroken && kind !== TOKENS.end; kind = nextKind()) {
      const [from, to] = [scanner.getTokenOffset(), scanner.getPosition()];
      if (goesOn && to >= text.length - 1) {
        read = from;
        break;
      }
      if (kind >= TOKENS.firstTrivia && kind <= TOKENS.lastTrivia) continue;
      const token = text.slice(from, to);
      this.place = { line, start: start + from, end: start + to };
      if (scanner.getTokenError())
        this.fail(
          kind === TOKENS.string
            ? 'This string is not closed, or has a bad escape.'
            : 'This value is cut short.',
        );
      else if (this.expects === 'a name' && kind === TOKENS.string)
        [this.key, this.expects] = [scanner.getTokenValue() || ' ', 'a colon'];
      else if (kind === TOKENS.unknown && !PYTHON.test(token))
        this.fail(`${quoted(token)} is no value.`);
      else this.take(token, base + from, kind <= TOKENS.lastMark);
    }
    this.forget(base + read + Number(!goesOn));
    return read;
  }

  /** Whether this line starts a record of JSON Lines, while the one on the line before is still open. */
  isCutBefore({ line, start, text }: SourceLine): boolean {
    const [outer] = this.open as (JsonNode | undefined)[];
    const isInList = this.open.at(-1)?.kind === 'array' && this.expects === 'a value';
    return (
      outer?.kind === 'object' &&
      outer.line === line - 1 &&
      start === 0 &&
      text.startsWith('{"') &&
      !isInList
    );
  }

  refuse({ line, start }: SourceLine): void {
    if (!this.isBroken) this.giveUp(oversizedRecord({ line, start, end: start }));
  }

  /** The text has ended, or gone on with something else. */
  end(): void {
    if (!this.isDone) this.fail('It ends here, before its brackets are closed.');
  }

  private take(token: string, from: number, isMark: boolean): void {
    const { expects, open, place } = this;
    const parent = open.at(-1);
    const first = parent?.kind === 'object' ? 'a name' : 'a value';
    if (token === ':' && expects === 'a colon') this.expects = 'a value';
    else if (token === ',' && expects === 'a comma') this.expects = first;
    else if (token === ',' && !parent) return;
    else if (
      parent &&
      token === (first === 'a name' ? '}' : ']') &&
      (expects === 'a comma' || expects === first)
    ) {
      Object.assign(parent, { to: from + 1, last: { line: place.line } });
      this.close(open.pop() as JsonNode);
    } else if (expects === 'a value' && (isMark ? '{['.includes(token) : parent)) {
      const kind = !isMark ? 'scalar' : token === '{' ? 'object' : 'array';
      const { line, start } = place;
      const text = isMark ? '' : token;
      const node: JsonNode = {
        kind,
        key: this.key,
        line,
        start,
        text,
        children: [],
        from,
        to: from + token.length,
        last: place,
      };
      this.key = '';
      this.held += NODE_SIZE + token.length + LINE_SIZE * countChar(token, '\\');
      if (this.held > MAX_RECORD || open.length > MAX_DEPTH)
        return this.giveUp(oversizedRecord(place));
      if (!isMark) return this.close(node);
      open.push(node);
      this.expects = kind === 'object' ? 'a name' : 'a value';
    } else this.fail(`${capitalised(expects)} is expected here, not ${quoted(token)}.`);
  }

  private close(node: JsonNode): void {
    const parent = this.open.at(-1);
    this.expects = parent ? 'a comma' : 'a value';
    if (this.holders.delete(node)) {
      // The rest of the object that holds a long list is no record, but may still have rules.
      if (parent && !this.holders.has(parent))
        this.holders.set(parent, this.holderAt(this.open.length - 1));
      parent?.children.splice(0);
      return;
    }
    if (!parent) return this.emit([node], TOP);
    parent.children.push(node);
    const isLong = parent.children.length > MAX_SIZE && parent.children.every(mayBeRecord);
    if (!this.holders.has(parent) && isLong && this.mayHoldRecords())
      this.startList(this.open.length - 1);
    const holder = this.holders.get(parent);
    if (holder) this.emit(parent.children.splice(0), holder);
  }

  private mayHoldRecords(): boolean {
    return this.open.every((node) => kindOfField(node.key) !== 'rules' && !isRecord(node));
  }

  /** Lists that closed before this one opened hand over their records first. */
  private startList(depth: number): void {
    const { open } = this;
    for (let at = 0; at < depth; at++) {
      const lists = open[at].children.filter((child) => open[at].kind === 'array' || isList(child));
      open[at].children.splice(
        0,
        Infinity,
        ...open[at].children.filter((child) => !lists.includes(child)),
      );
      this.emit(lists, this.holderAt(at));
    }
    this.holders.set(open[depth], this.holderAt(depth));
    for (let at = 0; at < depth; at++) this.holders.set(open[at], this.holderAt(at));
    for (let at = 0; at < depth; at++) open[at].children.length = 0;
  }

  private holderAt(depth: number): Holder {
    const node = this.open[depth];
    const members = node.children.filter((child) =>
      child.kind === 'scalar'
        ? !mayBeRecord(child) || node.children.length <= MAX_SIZE
        : kindOfField(child.key) === 'rules',
    );
    return (
      this.holders.get(node) ?? inside(depth > 0 ? this.holderAt(depth - 1) : TOP, node, members)
    );
  }

  private emit(nodes: readonly JsonNode[], holder: Holder): void {
    const { from, text } = this.written;
    for (const node of nodes) {
      if (holder.isKeyed && kindOfField(node.key) === 'rules') {
        const message = `${quoted(node.key)} stands after a long list, whose puzzles were checked without it. Move it above the list.`;
        this.onRecord(brokenRecord('unclaimed-line', message, spanOfNode(node)));
      } else if (!holder.isKeyed || mayBeRecord(node))
        recordsIn(node, holder, (one) => text.slice(one.from - from, one.to - from)).forEach(
          this.onRecord,
        );
    }
    this.held = 0;
  }

  /** Keeps only the text that an open record may need, and none past `end`. */
  private forget(end: number): void {
    const { from, text } = this.written;
    const first = this.open.find((node) => !this.holders.has(node))?.from ?? end;
    if (first > from || end < from + text.length)
      this.written = { from: first, text: text.slice(first - from, end - from) };
  }

  private fail(reason: string): void {
    this.giveUp(
      brokenRecord('syntax', `This JSON cannot be read any further. ${reason}`, this.place),
    );
  }

  /** The whole records before the fault are still read. */
  private giveUp(fault: DataRecord): void {
    const depth = this.open.findLastIndex((node) => node.kind === 'array' && isList(node));
    if (depth >= 0 && this.open.slice(0, depth).every((node) => !isRecord(node))) {
      this.startList(depth);
      this.emit(this.open[depth].children, this.holderAt(depth));
    }
    this.onRecord(fault);
    this.open.length = 0;
    this.isBroken = true;
  }
}
