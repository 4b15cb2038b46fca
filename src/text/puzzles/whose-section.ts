/** Whether a section of rules that stands under a grid belongs to it, or to what follows. */
import { END, LineWindow } from '../lines/window';
import type { SectionName } from '../rules/sections';
import { bareMapAt, bodyOfRules, squareOfRows, type Body } from '../segments/sections';
import type { Carried } from './context';
import type { Draft } from './draft';
import { hasCages, isRules, MAX_CAPTIONS, MAX_SECTIONS, partOf } from './parts';
import { hasTitle } from './titles';

/** What comes after a section, and after any further sections of rules that follow it. */
interface Below {
  readonly hasGrid: boolean;
  /** No empty line and no title stands between. */
  readonly touches: boolean;
  readonly isTitled: boolean;
}

/** @param from The line after the puzzle's last part. The section starts at `at`. */
export function belongsAbove(
  lines: LineWindow,
  [from, at]: readonly [number, number],
  draft: Draft,
  { firstUse, governing }: Carried,
): boolean {
  const { name, rows, end } = sectionAt(lines, at) as Section;
  const between = lines.slice(from, at);
  const below = lookBelow(lines, end);
  // An empty section cancels the inherited one of that name, so it belongs to the grid below.
  const inForce = [...(governing ?? []), ...(draft.sections ?? [])].filter((one) => !one.isUnder);
  if (rows.length === 0 && below.hasGrid && inForce.some((one) => one.name === name)) return false;
  const isKiller = hasCages([{ name, lines: rows.map(({ body }) => body) }]);
  if (!below.hasGrid && !isKiller) return true;
  const hasOneAbove = draft.sections?.some((one) => one.name === name && !one.isUnder);
  if (hasOneAbove && !(draft.startsAfresh && hasTitle(draft.within ?? []))) return false;
  if (hasTitle(between)) {
    if (below.hasGrid && !below.isTitled) return false;
    if (isKiller && draft.sections) return false;
  }
  const touchesAbove = between.every(({ kind }) => kind !== 'empty');
  if (touchesAbove !== below.touches) return touchesAbove;
  const first = firstUse?.[name] ?? 'under';
  return (
    first === 'under' ||
    (first === 'above' && (below.isTitled || !below.hasGrid) && hasTitle(draft.above))
  );
}

interface Section extends Body {
  readonly name: SectionName;
}

function sectionAt(lines: LineWindow, at: number): Section | undefined {
  const name = partOf(lines.at(at));
  if (isRules(name)) return { name, ...bodyOfSection(lines, at, name, true) };
  const map = name ? undefined : bareMapAt(lines, at);
  return map && { name: 'regions', ...map };
}

function lookBelow(lines: LineWindow, from: number): Below {
  let [touches, isTitled] = [true, false];
  for (let at = from, sections = 0; at < from + MAX_CAPTIONS * (sections + 1);) {
    const line = lines.at(at);
    const section = !isTitled && sections < MAX_SECTIONS && sectionAt(lines, at);
    if (section) {
      sections++;
      at = section.end;
      continue;
    }
    const part = partOf(line);
    if (
      part === 'givens' ||
      isRules(part) ||
      ['run', 'cells', 'scanned', 'record'].includes(line.kind)
    )
      return { hasGrid: true, touches, isTitled };
    if (part || line === END) break;
    isTitled ||= hasTitle([line]);
    touches &&= !isTitled && line.kind !== 'empty';
    at++;
  }
  return { hasGrid: false, touches: false, isTitled };
}

export function bodyOfSection(
  lines: LineWindow,
  header: number,
  name: SectionName,
  isUnderGrid: boolean,
): Body {
  return name === 'rules'
    ? bodyOfRules(lines, header + 1, isUnderGrid)
    : squareOfRows(lines, header + 1);
}
