import { faultOf, withClue } from '../model/clues';
import { isMisplaced, type Misplaced, type Picking, type Place } from '../model/places';
import type { Position } from '../model/position';
import type { Extra, Rule } from '../model/rule';
import { KNOWN_RULES, type Rules } from '../model/rules';
import { nameOfCell, type Shape } from '../model/shape';
import type { Draft } from '../play/protocol';

/** A clue in the making. Only its rule's place and kind of value matter here, never the rule itself. */

/** A rule whose clues have a place. */
export type Tool = Rule & { readonly place: Place };

export const TOOLS = KNOWN_RULES.filter((rule): rule is Tool => rule.place !== undefined);

export const NO_DRAFT: Draft = { cells: [], typed: [] };

/** A click picks a cell, or lets go of it. */
export function toggled(draft: Draft, cell: number, { mayReturn, count }: Picking): Draft {
  const { cells } = draft;
  const at = mayReturn && cells.at(-1) !== cell ? -1 : cells.lastIndexOf(cell);
  if (at >= 0) return without(draft, at);
  return cells.length === count ? draft : { ...draft, cells: [...cells, cell] };
}

/** A drag picks each cell that it enters. Going back along a line shortens it. */
export function draggedTo(draft: Draft, from: number, cell: number, picking: Picking): Draft {
  // The press has let go of a cell that was picked already, but a drag goes on from it.
  const start = draft.cells.includes(from) ? draft : toggled(draft, from, picking);
  const { cells } = start;
  if (picking.mayReturn && cells.at(-2) === cell) return without(start, cells.length - 1);
  return picking.mayReturn || !cells.includes(cell) ? toggled(start, cell, picking) : start;
}

/** Takes back what came last: a typed figure, the `=`, or a cell. */
export function shortenedDraft(draft: Draft): Draft {
  const { cells, head, typed } = draft;
  if (typed.length > 0) return { ...draft, typed: typed.slice(0, -1) };
  return head === cells.length ? { ...draft, head: undefined } : without(draft, cells.length - 1);
}

function without({ cells, head, ...rest }: Draft, at: number): Draft {
  const left = head && at < head ? head - 1 : head;
  return { ...rest, cells: cells.toSpliced(at, 1), head: left || undefined, isClosed: false };
}

/** The clue, or what is wrong with its place or missing from it. */
export function clueOf(draft: Draft, tool: Tool, shape: Shape): Extra | Misplaced {
  const { name: kind, noun = kind, place, value } = tool;
  const { typed } = draft;
  const words = wordsOf(draft, place.picking, shape);
  const placed = isMisplaced(words) ? words : place.read(words, shape);
  if (isMisplaced(placed)) return placed;
  if (typed.length === 0)
    return value && value !== 'optional number'
      ? { message: `The ${noun} needs its ${value}.` }
      : { kind, ...placed };
  return value === 'digits'
    ? { kind, ...placed, digits: typed.toSorted((a, b) => a - b) }
    : { kind, ...placed, number: Number(typed.join('')) };
}

/** The rules with as much of the draft as can be drawn. Half a number may be an impossible one. */
export function rulesWith(draft: Draft, tool: Tool, rules: Rules): Rules {
  for (const part of [draft, { ...draft, typed: [] }]) {
    const clue = clueOf(part, tool, rules.shape);
    if (!isMisplaced(clue) && !faultOf(clue, rules)) return withClue(rules, clue);
  }
  return rules;
}

/** As in `cage 15 r1c1 r1c2`. */
export function describeDraft(draft: Draft, tool: Tool, { rules, symbols }: Position): string {
  const { typed } = draft;
  const values = tool.value === 'digits' ? typed.map((digit) => symbols[digit]) : [typed.join('')];
  const words = wordsOf(draft, tool.place.picking, rules.shape);
  const place = isMisplaced(words) ? namesIn(draft, rules.shape) : words;
  return [tool.name, ...values, ...place].filter(Boolean).join(' ');
}

function wordsOf(draft: Draft, picking: Picking, shape: Shape): string[] | Misplaced {
  const { cells } = draft;
  if (cells.length < (picking.count ?? 1)) return { message: picking.guide };
  return picking.fromPicked?.(cells, shape) ?? namesIn(draft, shape);
}

function namesIn({ cells, head }: Draft, shape: Shape): string[] {
  const names = cells.map((cell) => nameOfCell(shape, cell));
  return head ? names.toSpliced(head, 0, '=') : names;
}
