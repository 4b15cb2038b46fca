import { spelledCut, unreadableCut } from '../grids/cut';
import { Line } from '../lines/line';
import { END, LineWindow } from '../lines/window';
import type { Doubt } from '../problem';
import type { Puzzle } from '../puzzle';
import { readBareLine } from './bare-line';
import { contextUnder, type Carried } from './context';
import { addNotes, type Draft } from './draft';
import { finish } from './finish';
import { Gatherer, type Hindsight } from './gather';
import type { LineRole } from './ledger';
import { partOf } from './parts';
import { sectionsFor, sizeDeclaredBy, type DefaultRules } from './puzzle-rules';

export interface ReadOptions {
  readonly rules?: DefaultRules;
  /** The text is what a program printed: it may say anything, and each grid stands by itself. */
  readonly isLog?: boolean;
}

export interface Block {
  readonly puzzles: Puzzle[];
  /** One for each of the window's lines that it takes. */
  readonly roles: readonly LineRole[];
  /** The line of the file at which the next block starts, unless this one ends in the middle of JSON. */
  readonly nextLine: number | undefined;
  readonly context: Carried;
}

/** One puzzle's parts, and what they were gathered from. */
interface Gathered {
  readonly found: Gatherer;
  readonly firstLine: Line;
  readonly before: Carried;
  /** With the puzzle's size, and without its sections. */
  readonly during: Carried;
  readonly after: Carried;
}

export class BlockReader {
  /** A doubt reaches the puzzle above it, so the next puzzle is gathered early, and kept. */
  private recent: Gathered[] = [];

  constructor(
    private readonly lines: LineWindow,
    private readonly options: ReadOptions,
  ) {}

  /** The first puzzle of the window, and any others that share a line of the file with it. */
  read(start: Carried): Block {
    const { lines, options } = this;
    const bare = options.rules === undefined ? readBareLine(lines, start) : undefined;
    if (bare) return bare;
    const parts: Gathered[] = [];
    let [length, context] = [0, start];
    const take = (part: Gathered): void => {
      parts.push(part);
      length += part.found.ledger.free;
      context = part.after;
    };
    do take(this.gather(length, context, length > 0));
    while (lines.at(length - 1).resumeAt === undefined && lines.at(length - 1).kind !== 'record');
    const next = this.mayBeInDoubt(parts, length) ? this.gather(length, context, false) : undefined;
    if (next?.found.drafts.length === 0) take(next);
    const below = next?.found.ledger.doubts.slice(0, next.found.doubtsAbove) ?? [];
    return {
      puzzles: this.puzzlesOf(parts, below, () => lines.at(length) === END),
      roles: parts.flatMap(({ found }) => found.ledger.roles),
      nextLine: lines.at(length - 1).resumeAt,
      context,
    };
  }

  private mayBeInDoubt(parts: readonly Gathered[], end: number): boolean {
    if (this.options.isLog || parts.every(({ found }) => found.drafts.length === 0)) return false;
    const next = this.lines.at(end);
    return (
      next !== END && next.kind !== 'run' && next.kind !== 'record' && partOf(next) === undefined
    );
  }

  private gather(from: number, before: Carried, isMidLine: boolean): Gathered {
    const { lines, options } = this;
    const firstLine = lines.at(from);
    const known = this.recent.find((one) => one.firstLine === firstLine && one.before === before);
    if (known) return known;
    let context = before;
    const attempt = (hindsight?: Hindsight): Gatherer =>
      lines.from(from, () => new Gatherer(lines, context, options, hindsight).gather(isMidLine));
    let found = attempt();
    // A puzzle that starts afresh is no damaged line of the list above it.
    if (
      before.list &&
      found.drafts.some(({ startsAfresh, givens }) => startsAfresh && givens?.grid.problems.length)
    ) {
      context = { ...before, list: undefined };
      found = attempt();
    }
    if (found.mayBeTwoPuzzles) found = attempt({ endsAtTitle: true });
    const draft = found.drafts.at(-1);
    const sections = draft?.sections && sectionsFor(draft, found.context, options.rules);
    if (sections && draft.givens && !draft.record) {
      const size = sizeDeclaredBy(sections.all, options.rules);
      if (size !== found.declaredSize && size !== draft.givens.size)
        found = attempt({ declared: { size } });
    }
    const during = found.context;
    const ruled = sections
      ? contextUnder(during, [...sections.inherited, ...sections.own])
      : during;
    const { state: records, resumeAt } = lines.at(from + found.ledger.free - 1);
    const after =
      resumeAt === undefined || records === ruled.records ? ruled : { ...ruled, records };
    const gathered = { found, firstLine, before, during, after };
    this.recent = [gathered, ...this.recent.slice(0, 1)];
    return gathered;
  }

  /** Lines after the last puzzle go with it. `below` are the doubts that the next one reports. */
  private puzzlesOf(
    parts: readonly Gathered[],
    below: readonly Doubt[],
    isLast: () => boolean,
  ): Puzzle[] {
    const entries: { draft: Draft; context: Carried; own: Doubt[]; near: Doubt[] }[] = [];
    const orphans: Doubt[] = [];
    for (const { found, during: context } of parts) {
      const { drafts, ledger } = found;
      const doubts = this.options.isLog ? [] : ledger.doubts;
      const last = entries.at(-1);
      if (drafts.length === 0) {
        (last?.own ?? orphans).push(...doubts);
        if (last) addNotes(last.draft, ledger.takeCaptions());
      }
      drafts.forEach((draft, at) =>
        entries.push({ draft, context, own: at ? [] : [...doubts], near: at ? [...doubts] : [] }),
      );
    }
    entries.at(-1)?.near.push(...below);
    // A text without any grid is told so, unless there is something better to say.
    const isEmpty = orphans.length > 0 && isLast() && parts[0].before.size === undefined;
    const reported = orphans.filter(({ code }) => !isEmpty || code === 'unsupported');
    return [
      ...(reported.length > 0 ? [withoutGrid(reported)] : []),
      ...entries.map(({ draft, context, own, near }) =>
        finish(draft, context, { own, near }, this.options.rules),
      ),
    ];
  }
}

/** Doubts that are far from every puzzle are reported as one that cannot be read. */
export function withoutGrid(doubts: readonly Doubt[]): Puzzle {
  const [{ span }] = doubts;
  const { grid } = unreadableCut(doubts[0]);
  const problems = doubts.map((doubt) => ({ ...doubt, severity: 'error' as const }));
  const givens = spelledCut({ ...grid, problems });
  return finish(
    { givens, above: [], first: span.line, last: span.line },
    {},
    { own: [], near: [] },
  );
}
