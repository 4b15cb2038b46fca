import { Scanner } from '../formats/scanner';
import { CLASSIC_SIZE, unreadableCut } from '../grids/cut';
import { Line } from '../lines/line';
import { lastLineIn, spanOf } from '../lines/source';
import { END, LineWindow } from '../lines/window';
import { draftsOf } from '../records/drafts';
import type { ReadField } from '../records/field-grids';
import { kindOfField } from '../records/names';
import type { SectionName } from '../rules/sections';
import { variantNamed } from '../rules/undeclared';
import { bareMapAt, squareOfRows, type Body } from '../segments/sections';
import { segmentAt, type LinePlace, type Segment } from '../segments/segment';
import { claimAt } from '../segments/unread';
import type { ReadOptions } from './block';
import { contextAfter, type Carried } from './context';
import { labelledSolution, nextPartAt, notesEnd } from './continuation';
import { rulesInComment } from './doubt';
import { addNotes, gridOf, type Draft, type GridRole } from './draft';
import { Ledger } from './ledger';
import { hasCages, isRules, MAX_CAPTIONS, MAX_SECTIONS, partOf } from './parts';
import { sectionsFor, sizeDeclaredBy } from './puzzle-rules';
import { shareOut } from './share-out';
import { hasTitle } from './titles';
import { bodyOfSection } from './whose-section';

/** Facts that turned up only below the grid, and with which the puzzle is read a second time. */
export interface Hindsight {
  /** The size that its sections declare, if they declare one. */
  readonly declared?: { readonly size: number | undefined };
  /** The cages above a title are a killer without a grid. */
  readonly endsAtTitle?: boolean;
}

/** Finds the parts of the puzzle at the start of the window: its captions, sections and grids. */
export class Gatherer {
  /** The puzzles found. There are several only where they share their lines. */
  readonly drafts: Draft[] = [];
  readonly ledger: Ledger;
  /** How many of the doubts are above the puzzle. Those affect the previous puzzle too. */
  doubtsAbove = 0;
  /** The size that was declared when the grid was read. */
  declaredSize: number | undefined;
  /** There are cages and a title above the grid, and further sections under it. */
  mayBeTwoPuzzles = false;
  private at = 0;
  /** A header whose grid has not come yet. */
  private pending: { readonly header: Line; readonly role: GridRole } | undefined;
  private readonly isFirst: boolean;

  constructor(
    private readonly lines: LineWindow,
    public context: Carried,
    private readonly options: ReadOptions,
    private readonly hindsight: Hindsight = {},
  ) {
    this.ledger = new Ledger(lines);
    if (partOf(lines.at(0)) === 'file') {
      this.context = {};
      this.ledger.claim(++this.at, 'header');
    }
    this.isFirst = this.context.size === undefined && !this.context.firstUse;
  }

  private get draft(): Draft | undefined {
    return this.drafts[this.drafts.length - 1];
  }

  private get size(): number {
    return (this.draft && gridOf(this.draft)?.size) ?? this.context.size ?? CLASSIC_SIZE;
  }

  private get place(): LinePlace {
    const { lines, at, context, draft, hindsight } = this;
    const { rules } = this.options;
    const grid = draft && gridOf(draft);
    if (!grid) {
      this.declaredSize = hindsight.declared
        ? hindsight.declared.size
        : sizeDeclaredBy(sectionsFor(draft, context, rules).all, rules);
    }
    return {
      lines,
      free: this.ledger.free,
      at,
      context,
      declaredSize: grid?.size ?? this.declaredSize,
    };
  }

  /**
   * @param isMidLine We start in the middle of a line. If it has no further puzzle, stop at its
   * end, so that the rest of it stays in the previous puzzle's block.
   */
  gather(isMidLine: boolean): this {
    while (this.step()) {
      const isIdle = !this.draft && this.lines.at(this.at - 1).resumeAt !== undefined;
      if (isIdle && (isMidLine || this.at >= MAX_CAPTIONS)) break;
    }
    this.closeSection();
    if (this.draft) this.takeTrailing(this.draft);
    else this.ledger.judge(this.at, this.size);
    return this;
  }

  /** Takes one part or passes one line. False if the puzzle is complete. */
  private step(): boolean {
    const { lines, draft } = this;
    if (draft && gridOf(draft) && !this.pending) {
      const next = nextPartAt(lines, this.at, draft, this.context);
      if (next === undefined) return this.takeLabelledSolution(draft);
      this.at = next;
    }
    const line = lines.at(this.at);
    const part = partOf(line);
    if (line === END || part === 'file') return false;
    if (line.kind === 'record') return this.takeRecord(line);
    const map = part || this.pending ? undefined : bareMapAt(lines, this.at);
    if (part && this.pending) this.closeSection();
    else if (isRules(part))
      return this.takeRules(part, bodyOfSection(lines, this.at, part, this.hasGrid), line);
    else if (map) return this.takeRules('regions', map);
    else if (this.hindsight.endsAtTitle && this.isAfterKiller) return false;
    else if (part) this.takeSection(line, part);
    else if (line.kind === 'move' && draft?.givens)
      (this.claim(this.at, this.at + 1, 'puzzle').moves ??= []).push(line);
    else this.takeOther();
    return true;
  }

  private get hasGrid(): boolean {
    return this.draft !== undefined && gridOf(this.draft) !== undefined;
  }

  /** Whether a new title follows a titled killer that has cages but no grid, and so ends it. */
  private get isAfterKiller(): boolean {
    const { draft, lines, ledger, at } = this;
    if (!draft?.startsAfresh || this.hasGrid || !hasCages(draft.sections ?? [])) return false;
    return hasTitle(lines.slice(ledger.free, at));
  }

  /** A record is a whole puzzle, under the sections and comments above it. */
  private takeRecord({ record, cuts }: Line): false {
    const { at, context, options, pending } = this;
    if (this.hasGrid) return false;
    const reading = {
      readField: fieldReader(options),
      previous: context.size,
      isLog: options.isLog,
    };
    const found = record ? draftsOf(record, reading) : [{ givens: cuts?.[0] }];
    if (found.length === 0 && !this.draft) {
      this.at++;
      return false;
    }
    if (found.length > 0 || !pending) this.pending = undefined;
    const { above, sections = [], first, startsAfresh } = this.claim(at, at + 1, 'puzzle');
    const own = this.drafts.pop() as Draft;
    for (const one of found.length > 0 ? found : [{}]) {
      const draft: Draft = { ...own, ...one, above, first, startsAfresh };
      if (sections.length > 0 && draft.sections !== sections)
        draft.sections = [...sections, ...(draft.sections ?? [])];
      this.drafts.push(draft);
    }
    const { size, grid } = this.drafts[0].givens ?? {};
    if (size !== context.size && grid?.problems.length === 0) this.context = { ...context, size };
    return false;
  }

  private takeOther(): void {
    const { ledger } = this;
    const segment = segmentAt(this.place) ?? (this.options.isLog ? claimAt(this.place) : undefined);
    if (segment && segment.cuts.length > 0) return this.takeGrids(segment);
    if (segment?.doubt) {
      ledger.judge(segment.first, this.size);
      ledger.doubt(segment.end, segment.doubt);
    }
    this.at = segment?.end ?? this.at + 1;
  }

  private takeSection(header: Line, part: GridRole | 'marks' | 'colours'): void {
    const { lines, at } = this;
    const hasGrid = part !== 'marks' && part !== 'colours';
    const body = hasGrid ? undefined : squareOfRows(lines, at + 1, this.size);
    const draft = this.claim(at, at + 1, 'header');
    draft.headers = { ...draft.headers, [part]: spanOf(header.body) };
    if (body) this.claim(at + 1, body.end, 'puzzle');
    if (hasGrid) this.pending = { header, role: part };
    else if (part === 'marks') draft.marks = body?.rows;
    else draft.colours = [...(draft.colours ?? []), ...(body?.rows ?? [])];
  }

  /** False if the section starts the next puzzle, after a killer that has no grid. */
  private takeRules(name: SectionName, { rows, end }: Body, header?: Line): boolean {
    const { hasGrid: isUnder, at } = this;
    const earlier = this.draft?.sections ?? [];
    if (earlier.length >= MAX_SECTIONS || this.isAfterKiller) return false;
    if (!isUnder && earlier.some((one) => one.name === name) && hasCages(earlier)) return false;
    const draft = header ? this.claim(at, at + 1, 'header') : this.claim(at, end, 'rule');
    this.claim(this.at, end, 'rule');
    // The grid under a section starts a new list, which may have another size.
    if (!isUnder && this.context.list) this.context = { ...this.context, list: undefined };
    const lines = rows.map(({ body: { line, start, text } }) => ({ line, start, text }));
    draft.sections = [
      ...(draft.sections ?? []),
      { name, ...(header && { header: spanOf(header.body) }), lines, isUnder },
    ];
    const isTitledWithin = hasTitle(draft.within ?? []);
    this.mayBeTwoPuzzles ||= isUnder && isTitledWithin && !!draft.startsAfresh && hasCages(earlier);
    draft.startsAfresh ||= isTitledWithin || hasTitle(draft.above);
    for (const row of name === 'rules' ? rows : []) this.ledger.doubts.push(...rulesInComment(row));
    return true;
  }

  private takeLabelledSolution(draft: Draft): boolean {
    const found = !this.options.isLog && labelledSolution(this.place, draft);
    if (!found) return false;
    const { first, end, cuts } = found.segment;
    this.claim(first, end, 'puzzle').solution = cuts[0];
    draft.headers = { ...draft.headers, solution: found.label };
    return true;
  }

  private takeGrids(segment: Segment): void {
    const { first, end, cuts, line } = segment;
    const captions = this.lines.slice(this.ledger.free, first);
    const key = captions.findLast(({ kind, name }) => kind === 'code' && name)?.name;
    const draft = this.claim(first, end, 'puzzle', cuts[0].size);
    const isSolution =
      draft.givens ?? (this.lines.at(first).isValue && kindOfField(key ?? '') === 'solution');
    const role = this.pending?.role ?? (isSolution ? 'solution' : 'givens');
    this.pending = undefined;
    const [own, ...others] = shareOut(cuts, line);
    draft[role] = own.givens;
    if (role === 'givens') {
      draft.state ??= own.state;
      draft.solution ??= own.solution;
      if (own.sections) draft.sections = [...(draft.sections ?? []), ...own.sections];
    }
    if (role === 'givens' || !draft.givens) draft.line = line;
    if (others.length > 0) draft.line = undefined;
    const firstLine = cuts[0].grid.lines[0].line;
    for (const grids of others)
      this.drafts.push({ ...grids, above: [], first: firstLine, last: draft.last });
    this.context = contextAfter(this.context, segment, captions);
  }

  /** A header without a grid is an error, except for [Solution], which may be followed by prose. */
  private closeSection(): void {
    const { pending, draft, size } = this;
    this.pending = undefined;
    if (!pending || !draft || pending.role === 'solution') return;
    const message = `The ${pending.header.text.trim()} section has no rows; a grid has ${size}.`;
    const span = spanOf(pending.header.body);
    draft[pending.role] = unreadableCut({ code: 'row-count', message, span }, [span], size);
  }

  /** Notes, a label under a one-line puzzle, and one empty line go with what they follow. */
  private takeTrailing(draft: Draft): void {
    const { lines, context, ledger } = this;
    const { resumeAt, kind: lastKind } = lines.at(ledger.free - 1);
    if (resumeAt === undefined || lastKind === 'record') return;
    for (let end; (end = notesEnd(lines, ledger.free)) !== undefined;) {
      const notes = lines.slice(ledger.free, end);
      if (!draft.headers && !notes.some(({ text }) => variantNamed(text))) break;
      this.claim(end, end, 'puzzle');
    }
    const { free } = ledger;
    const [next, after] = [lines.at(free), lines.at(free).kind === 'comment' && lines.at(free + 1)];
    if (after && (after.kind === 'empty' || after === END)) {
      const isLabel = lines.at(free - 1) === draft.line;
      if ((isLabel || variantNamed(next.text)) && !segmentAt({ lines, free, at: free, context })) {
        ledger.judge(free + 1, this.size);
        if (isLabel) draft.beneath = ledger.takeCaptions().at(0);
      }
    }
    const { kind, text } = lines.at(ledger.free);
    // A line of spaces may be the next grid's first row.
    if (kind === 'empty' && text.length < CLASSIC_SIZE) {
      ledger.judge(ledger.free + 1, this.size);
      if (context.list) this.context = { ...context, list: { ...context.list, isApart: true } };
    }
    addNotes(draft, ledger.takeCaptions());
  }

  /**
   * Adds the lines from `from` to before `to` to the puzzle, and starts the puzzle if there is none
   * yet. Any lines skipped on the way are judged first: each becomes a doubt or a caption.
   */
  private claim(
    from: number,
    to: number,
    role: 'puzzle' | 'rule' | 'header',
    size: number = this.size,
  ): Draft {
    const { lines, ledger } = this;
    ledger.judge(from, size);
    const captions = ledger.takeCaptions();
    const last = lastLineIn(lines.at(to - 1).whole);
    const draft = this.draft ?? { above: captions, first: lines.at(from).whole.line, last };
    if (!this.draft) {
      this.drafts.push(draft);
      this.doubtsAbove = ledger.doubts.length;
    } else if (gridOf(draft)) addNotes(draft, captions);
    else if (captions.length > 0) this.noteGapAboveGrid(draft, captions);
    const remarks = ledger.claim(to, role);
    if (remarks.length > 0) draft.remarks = [...(draft.remarks ?? []), ...remarks];
    draft.last = last;
    this.at = to;
    return draft;
  }

  /**
   * Notes the lines between a puzzle's sections and its grid. At the top of a file, the sections
   * are the file's heading if a title follows them, or if an empty line does and they have no
   * title.
   */
  private noteGapAboveGrid(draft: Draft, captions: readonly Line[]): void {
    draft.within = [...(draft.within ?? []), ...captions];
    if (!this.isFirst || draft.headers) return;
    const isApart = !draft.startsAfresh && captions.some(({ kind }) => kind === 'empty');
    if (hasTitle(captions) || isApart)
      draft.sections &&= draft.sections.map((section) => ({ ...section, isHeading: true }));
  }
}

function fieldReader({ isLog }: ReadOptions): ReadField {
  return (sources, size) => {
    const lines = new LineWindow();
    const scanner = new Scanner((line) => lines.push(line), !!isLog);
    for (const source of sources) scanner.push(source);
    scanner.end();
    lines.isEnded = true;
    const found: ReturnType<ReadField> = { drafts: [], doubts: [] };
    for (let context: Carried = {}; lines.length > 0;) {
      const gatherer = new Gatherer(
        lines,
        context,
        { isLog },
        size ? { declared: { size } } : {},
      ).gather(false);
      found.drafts.push(...gatherer.drafts);
      found.doubts.push(...gatherer.ledger.doubts);
      lines.drop(gatherer.ledger.free);
      ({ context } = gatherer);
    }
    return found;
  };
}
