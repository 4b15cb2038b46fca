/** Finds the parts of the next puzzle: its captions, sections and grids. */
import { countEmpty } from '../../model/digits';
import { columnAt, headerOfCells, headerOver } from '../formats/table';
import { CLASSIC_SIZE, unreadableCut, type Cut } from '../grids/cut';
import type { Line } from '../lines/line';
import { lastLineIn, spanOf } from '../lines/source';
import { isBlank } from '../lines/tokens';
import { END, type LineWindow } from '../lines/window';
import type { RuleSection } from '../rules/sections';
import { isNumber, shapeOf } from '../segments/list';
import { bareMapAt, ruleLines, squareOfRows, type Body } from '../segments/sections';
import { segmentAt, type Segment } from '../segments/segment';
import type { Context } from './context';
import { hasGrid, type Draft, type Role } from './draft';
import { hasCages } from './finish';
import { sectionsFor, sizeDeclaredBy, type DefaultRules } from './puzzle-rules';

/** So many lines of prose end a block, which bounds the memory that a text without grids takes. */
const MAX_CAPTIONS = 200;

type Part = Role | 'marks' | 'colours' | RuleSection['name'];

/** Any other header is a title. */
const SECTIONS = new Map<string, Part>([
  ['puzzle', 'givens'],
  ['state', 'state'],
  ['solution', 'solution'],
  ['pencilmarks', 'marks'],
  ['colours', 'colours'],
  ['colors', 'colours'],
  ['rules', 'rules'],
  ['rule', 'rules'],
  ['regions', 'regions'],
  ['cages', 'cages'],
]);
/** The key or column that holds the solution of the puzzle beside it. */
const SOLUTION = /^(?:solutions?|solved|answers?)(?:[ _]?(?:grid|board|string|sudoku|puzzle))?$/i;

function partOf({ kind, name }: Line): Part | undefined {
  return kind === 'section' ? SECTIONS.get(name ?? '') : undefined;
}

function isRules(part: Part | undefined): part is RuleSection['name'] {
  return part === 'rules' || part === 'regions' || part === 'cages';
}

export class Gatherer {
  /** The puzzles found. There are several only where they share their lines. */
  readonly drafts: Draft[] = [];
  /** The first line that no part has claimed. */
  free: number;
  private at: number;
  private draft: Draft | undefined;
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

  gather(): this {
    const { lines, at: from } = this;
    const startsInLine = from > 0 && lines.at(from - 1).resumeAt === undefined;
    while (this.step()) {
      const isIdle = !this.draft && lines.at(this.at - 1).resumeAt !== undefined;
      if (isIdle && (startsInLine || this.at >= from + MAX_CAPTIONS)) break;
    }
    this.closeSection();
    if (this.draft) this.takeTrailing(this.draft);
    else this.free = this.at;
    return this;
  }

  /** Takes one part or passes one caption. False if the puzzle is complete. */
  private step(): boolean {
    const { lines, draft } = this;
    if (draft && hasGrid(draft) && !this.pending && !this.findContinuation(draft)) return false;
    const line = lines.at(this.at);
    if (line === END) return false;
    const part = partOf(line);
    if (part && this.pending) return (this.closeSection(), true);
    if (part) return this.takeSection(line, part);
    if (line.kind === 'move' && draft?.givens) {
      (draft.moves ??= []).push(line);
      return (this.claim(this.at, this.at + 1), true);
    }
    const map = this.pending ? undefined : bareMapAt(lines, this.at);
    if (map) return this.takeRules('regions', undefined, map);
    const table = headerOfCells(line);
    if (table) this.context = { ...this.context, table };
    const segment = table ? undefined : this.segment();
    if (segment && segment.cuts.length > 0) this.takeGrids(segment);
    else if (table) this.free = ++this.at;
    else this.at = segment?.end ?? this.at + 1;
    return true;
  }

  private segment(): Segment | undefined {
    const { lines, free, at, context, draft, defaults } = this;
    const sections = sectionsFor(draft?.sections, context, defaults);
    const sibling = draft?.givens ?? draft?.state ?? draft?.solution;
    const declaredSize = sibling?.size ?? this.size ?? sizeDeclaredBy(sections, defaults);
    return segmentAt({ lines, free, at, context, declaredSize });
  }

  /** Moves on to the next part of a puzzle that has a grid, if it has one. */
  private findContinuation(draft: Draft): boolean {
    const { lines, context } = this;
    let isSameObject = true;
    let key: string | undefined;
    for (let at = this.at; at < this.at + MAX_CAPTIONS; at++) {
      const line = lines.at(at);
      const part = partOf(line);
      const isGrid = line.kind === 'run' || line.kind === 'cells' || line.kind === 'scanned';
      let continues: boolean;
      if (line === END) return false;
      if (isRules(part)) continues = !context.governing?.[part];
      else if (part) continues = part === 'colours' || !draft[part];
      else if (line.kind === 'move') continues = draft.givens?.size === CLASSIC_SIZE;
      else if (isGrid && line.isValue && isSameObject && key !== undefined) {
        const role = SOLUTION.test(key) ? 'solution' : 'givens';
        continues = !draft[role] && (draft.givens ?? draft.solution)?.grid.foreign === true;
        // Other strings of digits in the object, such as an id, do not end it.
        if (!continues && line.kind === 'cells' && lines.at(at - 1).name !== undefined) continue;
      } else if (line.isValue && line.kind === 'run') continues = this.answers(draft, at);
      else if (
        !draft.sections?.some(({ name }) => name === 'regions') &&
        !context.governing?.regions &&
        bareMapAt(lines, at)
      )
        continues = true;
      else if (isGrid) return false;
      else {
        if (line.kind === 'code' && line.text.includes('}')) isSameObject = false;
        if (line.kind === 'code') key = line.name ?? key;
        continue;
      }
      if (continues) this.at = at;
      return continues;
    }
    return false;
  }

  /** In a list of strings, a full grid right after a puzzle on the same line is its solution. */
  private answers({ givens, state, solution }: Draft, at: number): boolean {
    const line = this.lines.at(at);
    if (!givens || state || solution || givens.grid.rows[0].line !== line.body.line) return false;
    return hasBlanks(givens) && !line.symbols.some(({ text }) => isBlank(text));
  }

  private takeSection(header: Line, part: Part): boolean {
    const { lines, at } = this;
    if (isRules(part))
      return this.takeRules(
        part,
        header,
        part === 'rules' ? ruleLines(lines, at + 1) : squareOfRows(lines, at + 1),
      );
    const isGrid = part !== 'marks' && part !== 'colours';
    const size =
      (this.draft?.givens ?? this.draft?.state)?.size ?? this.context.size ?? CLASSIC_SIZE;
    const body = isGrid ? undefined : squareOfRows(lines, at + 1, size);
    const draft = this.claim(at, body?.end ?? at + 1);
    draft.headers =
      part === 'colours' ? { ...draft.headers } : { ...draft.headers, [part]: spanOf(header.body) };
    if (isGrid) this.pending = { header, role: part };
    else if (part === 'marks') draft.marks = body?.rows;
    return true;
  }

  private takeRules(name: RuleSection['name'], header: Line | undefined, body: Body): boolean {
    const earlier = this.draft?.sections ?? [];
    const isAbove = !this.draft || !hasGrid(this.draft);
    // Without a grid between them, the second section of a name starts the next killer.
    if (isAbove && earlier.some((one) => one.name === name) && hasCages(earlier)) return false;
    const draft = this.claim(this.at, body.end);
    const lines = body.rows.map((row) => row.body);
    draft.sections = [...earlier, { name, header: header && spanOf(header.body), lines }];
    if (isAbove && (this.context.size === undefined || this.context.governing?.[name])) {
      const texts = draft.sections
        .flatMap((one) => (one.name === name ? one.lines : []))
        .map(({ text }) => text);
      this.context = { ...this.context, governing: { ...this.context.governing, [name]: texts } };
    }
    return true;
  }

  private takeGrids({ first, end, cuts, line }: Segment): void {
    const captions = this.lines.slice(this.free, first);
    const header =
      line && captions.length > 0
        ? headerOver(captions[captions.length - 1], line, extentIn(line, cuts[0]))
        : undefined;
    const table = header ?? (line ? this.context.table : undefined);
    const key = captions.findLast(({ kind, name }) => kind === 'code' && name !== undefined)?.name;
    const isValue = this.lines.at(first).isValue === true;
    let draft = this.claim(first, end, header ? captions.slice(0, -1) : captions);
    const isOpen = draft.givens !== undefined && !this.pending;
    const role =
      this.pending?.role ??
      (isOpen || (isValue && SOLUTION.test(key ?? '')) ? 'solution' : 'givens');
    this.pending = undefined;
    const named = (cut: Cut): boolean =>
      line !== undefined &&
      SOLUTION.test(columnAt(table, line.text, extentIn(line, cut).start) ?? '');
    const ordered =
      cuts.length === 2 && table && named(cuts[0]) && !named(cuts[1]) ? [cuts[1], cuts[0]] : cuts;
    draft[role] = ordered[0];
    if (role === 'givens' || !draft.givens) [draft.line, draft.table] = [line, table];
    for (const cut of ordered.slice(1)) {
      const isPair =
        line &&
        draft.givens &&
        !draft.state &&
        !draft.solution &&
        (cuts.length === 2 || (hasBlanks(draft.givens) && !hasBlanks(cut)));
      if (isPair) draft[hasBlanks(cut) && !named(cut) ? 'state' : 'solution'] = cut;
      else {
        draft.isShared = true;
        const { line: firstLine } = cut.grid.rows[0];
        this.drafts.push(
          (this.draft = draft =
            { givens: cut, above: [], first: firstLine, last: draft.last, isShared: true }),
        );
      }
    }
    this.remember(cuts, line, role === 'givens' ? key : this.context.list?.key, captions, table);
  }

  private remember(
    cuts: readonly Cut[],
    line: Line | undefined,
    key: string | undefined,
    captions: readonly Line[],
    table: Context['table'],
  ): void {
    const { context } = this;
    const [{ size, grid }] = cuts;
    const isSound = cuts.every((cut) => cut.grid.problems.length === 0);
    let list = line && (isSound ? shapeOf(line, cuts) : context.list);
    const hasNumbers = captions.some(isNumber);
    if (list && (hasNumbers || key !== undefined)) list = { ...list, hasNumbers, key };
    if (list === context.list && size === context.size && table === context.table) return;
    this.context = {
      ...context,
      size: grid.problems.length > 0 ? (context.size ?? size) : size,
      list,
      table,
    };
  }

  /** A header without a grid is an error. A solution may be told in words. */
  private closeSection(): void {
    const { pending, draft } = this;
    this.pending = undefined;
    if (!pending || !draft || pending.role === 'solution') return;
    const size = draft.givens?.size ?? CLASSIC_SIZE;
    const message = `The ${pending.header.text.trim()} section has no rows; a grid has ${size}.`;
    const span = spanOf(pending.header.body);
    draft[pending.role] = unreadableCut({ code: 'row-count', message, span }, [span], size);
  }

  /** One empty line, and a label under a one-line puzzle, go with what they follow. */
  private takeTrailing(draft: Draft): void {
    const { lines, context } = this;
    const [last, next] = [lines.at(this.free - 1), lines.at(this.free)];
    if (last.resumeAt === undefined || (next.kind !== 'comment' && next.kind !== 'empty')) return;
    const after =
      next.kind === 'comment' && last === draft.line ? lines.at(this.free + 1) : undefined;
    if (
      after &&
      (after.kind === 'empty' || after === END) &&
      !segmentAt({ lines, free: this.free, at: this.free, context })
    ) {
      draft.beneath = next;
      this.free++;
    }
    const { kind, text } = lines.at(this.free);
    if (kind !== 'empty' || text.length >= CLASSIC_SIZE) return;
    this.free++;
    if (context.list) this.context = { ...context, list: { ...context.list, isApart: true } };
  }

  /** Gives lines to the puzzle, which begins with the first that it is given. */
  private claim(from: number, to: number, captions = this.lines.slice(this.free, from)): Draft {
    const { lines } = this;
    const last = lastLineIn(lines.at(to - 1).whole);
    if (!this.draft) {
      this.draft = { above: captions, first: lines.at(from).whole.line, last };
      this.drafts.push(this.draft);
    } else if (captions.length > 0 && !hasGrid(this.draft))
      this.draft.within = [...(this.draft.within ?? []), ...captions];
    this.draft.last = last;
    this.at = this.free = to;
    return this.draft;
  }
}

function hasBlanks({ texts, grid }: Cut): boolean {
  return texts.length > 0 ? texts.some((text) => isBlank(text ?? '')) : countEmpty(grid.digits) > 0;
}

function extentIn(line: Line, { grid }: Cut): { start: number; end: number } {
  const [{ start, end }] = grid.rows;
  return { start: start - line.body.start, end: end - line.body.start };
}
