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
  /**
   * The text is a program's output. Stray lines raise no doubt, and each grid is read by itself.
   */
  readonly isLog?: boolean;
}

export interface Block {
  readonly puzzles: Puzzle[];
  /** The role of each line in the block. */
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
  /** The context once the puzzle's size is known, but before its own sections are added. */
  readonly during: Carried;
  readonly after: Carried;
}

export class BlockReader {
  /**
   * A doubtful line also affects the puzzle above it, so we gather one puzzle ahead. This keeps the
   * result, to avoid gathering it twice.
   */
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
    // A puzzle with its own title and rules is not part of the list above, so it is read again
    // without assuming that list's size.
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

  /**
   * Finishes the puzzles. Lines after the last one are added to it.
   * @param below Doubts that the next puzzle reports, but that affect the last one here too.
   */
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
    // A text with no grid at all just gets `no-puzzle`, unless we know which unsupported form it
    // has.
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

/** Doubts with no puzzle nearby are reported through a stand-in puzzle that is unreadable. */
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
