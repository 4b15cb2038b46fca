import { extentIn, headerOfCells, headerOver } from '../formats/table';
import { CLASSIC_SIZE, unreadableCut } from '../grids/cut';
import type { Line } from '../lines/line';
import { lastLineIn, slice, spanOf } from '../lines/source';
import { END, type LineWindow } from '../lines/window';
import type { RuleSection } from '../rules/sections';
import { variantNamed } from '../rules/undeclared';
import { bareMapAt, ruleLines, squareOfRows, type Body } from '../segments/sections';
import { segmentAt, type Segment } from '../segments/segment';
import { contextAfter, type Context } from './context';
import { nextPartAt, notesEnd } from './continuation';
import { gridOf, type Draft, type Role } from './draft';
import {
  hasCages,
  isRules,
  knownPart,
  MAX_CAPTIONS,
  namesSolution,
  partAt,
  type Part,
} from './parts';
import { sectionsFor, sizeDeclaredBy, type DefaultRules } from './puzzle-rules';
import { shareOut } from './share-out';

/** No puzzle has so many sections of rules. The limit keeps a text of nothing else linear. */
const MAX_SECTIONS = 50;

/** Finds the parts of the next puzzle: its captions, sections and grids. */
export class Gatherer {
  /** The puzzles found. There are several only where they share their lines. */
  readonly drafts: Draft[] = [];
  /** The first line that no part has claimed. */
  free: number;
  private at: number;
  /** A header whose grid has not come yet. */
  private pending: { readonly header: Line; readonly role: Role } | undefined;

  /** @param size Overrides what the grids show, for a `size` that stands below them. */
  constructor(
    private readonly lines: LineWindow,
    from: number,
    public context: Context,
    private readonly defaults?: DefaultRules,
    private readonly size?: number,
  ) {
    this.at = this.free = from;
  }

  private get draft(): Draft | undefined {
    return this.drafts[this.drafts.length - 1];
  }

  gather(): this {
    const { lines, at: from } = this;
    while (this.step()) {
      // What is left of a line after its last puzzle stays in that puzzle's block.
      const isIdle = !this.draft && lines.at(this.at - 1).resumeAt !== undefined;
      if (isIdle && (from > 0 || this.at >= MAX_CAPTIONS)) break;
    }
    this.closeSection();
    if (this.draft) this.takeTrailing(this.draft);
    else this.free = this.at;
    return this;
  }

  /** Takes one part or passes one caption. False if the puzzle is complete. */
  private step(): boolean {
    const { lines, draft } = this;
    if (draft && gridOf(draft) && !this.pending) {
      const next = nextPartAt(lines, this.at, draft, this.context);
      if (next === undefined) return false;
      this.at = next;
    }
    const line = lines.at(this.at);
    if (line === END) return false;
    const part = partAt(lines, this.at);
    const map = part || this.pending ? undefined : bareMapAt(lines, this.at);
    if (part && this.pending) this.closeSection();
    else if (isRules(part)) {
      const read = part === 'rules' ? ruleLines : squareOfRows;
      return this.takeRules(part, read(lines, this.at + 1), line);
    } else if (part) this.takeSection(line, part);
    else if (map) return this.takeRules('regions', map);
    else if (line.kind === 'move' && draft?.givens)
      (this.claim(this.at, this.at + 1).moves ??= []).push(line);
    else this.takeOther(line);
    return true;
  }

  private takeOther(line: Line): void {
    const { lines, free, at, context, draft, defaults } = this;
    const table = headerOfCells(line);
    if (table) {
      this.context = { ...context, table };
      this.free = ++this.at;
      return;
    }
    const declaredSize =
      (draft && gridOf(draft)?.size) ??
      this.size ??
      sizeDeclaredBy(sectionsFor(draft?.sections, context, defaults), defaults);
    const segment = segmentAt({ lines, free, at, context, declaredSize });
    if (segment && segment.cuts.length > 0) this.takeGrids(segment);
    else this.at = segment?.end ?? at + 1;
  }

  private takeSection(header: Line, part: Exclude<Part, RuleSection['name']>): void {
    const { lines, at } = this;
    const size = (this.draft && gridOf(this.draft)?.size) ?? this.context.size;
    const hasGrid = part !== 'marks' && part !== 'colours';
    const body = hasGrid ? undefined : squareOfRows(lines, at + 1, size ?? CLASSIC_SIZE);
    const draft = this.claim(at, body?.end ?? at + 1);
    draft.headers = { ...draft.headers, [part]: spanOf(header.body) };
    if (hasGrid) this.pending = { header, role: part };
    else if (part === 'marks') draft.marks = body?.rows;
  }

  /** False if the section starts the next killer: there is one of its name, and no grid between. */
  private takeRules(name: RuleSection['name'], { rows, end }: Body, header?: Line): boolean {
    const { governing, size } = this.context;
    const earlier = this.draft?.sections ?? [];
    const isAbove = !this.draft || !gridOf(this.draft);
    if (earlier.length >= MAX_SECTIONS) return false;
    if (isAbove && earlier.some((one) => one.name === name) && hasCages(earlier)) return false;
    const lines =
      header && !knownPart(header)
        ? [slice(header.body, header.text.indexOf('[') + 1, header.text.indexOf(']'))]
        : rows.map(({ body }) => body);
    const sections = [...earlier, { name, header: header && spanOf(header.body), lines }];
    this.claim(this.at, end).sections = sections;
    // The first use of a name decides: above the first grid, its sections govern what is below.
    if (isAbove && (size === undefined || governing?.[name])) {
      const own = sections.flatMap((one) => (one.name === name ? one.lines : []));
      const texts = own.map(({ text }) => text);
      this.context = { ...this.context, governing: { ...governing, [name]: texts } };
    }
    return true;
  }

  private takeGrids(segment: Segment): void {
    const { first, end, cuts, line } = segment;
    const captions = this.lines.slice(this.free, first);
    const above = captions.at(-1);
    const header = line && above && headerOver(above, line, extentIn(line, cuts[0]));
    const table = line && (header ?? this.context.table);
    const key = captions.findLast(({ kind, name }) => kind === 'code' && name)?.name;
    const draft = this.claim(first, end, header ? captions.slice(0, -1) : captions);
    const isSolution = draft.givens ?? (this.lines.at(first).isValue && namesSolution(key));
    const role = this.pending?.role ?? (isSolution ? 'solution' : 'givens');
    this.pending = undefined;
    const [own, ...others] = shareOut(cuts, line, table);
    draft[role] = own.givens;
    if (role === 'givens') {
      draft.state ??= own.state;
      draft.solution ??= own.solution;
      if (own.sections) draft.sections = [...(draft.sections ?? []), ...own.sections];
    }
    if (role === 'givens' || !draft.givens) [draft.line, draft.table] = [line, table];
    if (others.length > 0) draft.line = undefined;
    const firstLine = cuts[0].grid.lines[0].line;
    for (const grids of others)
      this.drafts.push({ ...grids, above: [], first: firstLine, last: draft.last });
    const listKey = role === 'givens' ? key : this.context.list?.key;
    this.context = contextAfter(this.context, segment, { captions, table, key: listKey });
  }

  /** A header without a grid is an error, but a solution may be told in words. */
  private closeSection(): void {
    const { pending, draft } = this;
    this.pending = undefined;
    if (!pending || !draft || pending.role === 'solution') return;
    const size = gridOf(draft)?.size ?? CLASSIC_SIZE;
    const message = `The ${pending.header.text.trim()} section has no rows; a grid has ${size}.`;
    const span = spanOf(pending.header.body);
    draft[pending.role] = unreadableCut({ code: 'row-count', message, span }, [span], size);
  }

  /** Notes, a label under a one-line puzzle, and one empty line go with what they follow. */
  private takeTrailing(draft: Draft): void {
    const { lines, context } = this;
    if (lines.at(this.free - 1).resumeAt === undefined) return;
    for (let end; (end = notesEnd(lines, this.free)) !== undefined;) {
      const notes = lines.slice(this.free, end);
      if (!draft.headers && !notes.some(({ text }) => variantNamed(text))) break;
      this.claim(this.free, end).notes = [...(draft.notes ?? []), ...notes];
    }
    const { free } = this;
    if (lines.at(free).kind === 'comment' && lines.at(free - 1) === draft.line) {
      const isLabel = lines.at(free + 1).kind === 'empty' || lines.at(free + 1) === END;
      if (isLabel && !segmentAt({ lines, free, at: free, context }))
        draft.beneath = lines.at(this.free++);
    }
    const { kind, text } = lines.at(this.free);
    // A line of spaces may be the next grid's first row.
    if (kind !== 'empty' || text.length >= CLASSIC_SIZE) return;
    this.free++;
    if (context.list) this.context = { ...context, list: { ...context.list, isApart: true } };
  }

  /** Gives lines to the puzzle, which begins with the first that it is given. */
  private claim(from: number, to: number, captions = this.lines.slice(this.free, from)): Draft {
    const { lines } = this;
    const last = lastLineIn(lines.at(to - 1).whole);
    const draft = this.draft ?? { above: captions, first: lines.at(from).whole.line, last };
    if (!this.draft) this.drafts.push(draft);
    else if (captions.length > 0) {
      const place = gridOf(draft) ? 'notes' : 'within';
      draft[place] = [...(draft[place] ?? []), ...captions];
    }
    draft.last = last;
    this.at = this.free = to;
    return draft;
  }
}
