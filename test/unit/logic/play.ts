import assert from 'node:assert/strict';
import type { Hint, HintPage } from '../../../src/logic/hint';
import { geometryOf } from '../../../src/model/geometry';
import { isSamePosition } from '../../../src/model/moves';
import type { Position } from '../../../src/model/position';
import { findHint } from '../../../src/play/hints';

/** Applies hints until there is none. Each must change the position. */
export function play(first: Position) {
  const turns: { hint: Hint; position: Position }[] = [];
  for (let position = first; ;) {
    const hint = findHint(position);
    if (!hint.outcome)
      return { turns, steps: turns.flatMap((turn) => turn.hint.steps), end: hint.message };
    assert.ok(!isSamePosition(hint.outcome, position), hint.message);
    turns.push({ hint, position });
    position = hint.outcome;
  }
}

const CELL = String.raw`r\d+c\d+`;
const DIGIT = String.raw`\b[\dA-Y]\b`;
const listOf = (item: string) => `${item}(?:(?:, | and | or )${item})*`;
const [CELLS, DIGITS] = [listOf(CELL), listOf(DIGIT)];

/** The ways in which a text names candidates. */
const PHRASES = [
  `(?<cells>${CELL}) is (?:not )?(?<digits>${DIGITS})`,
  `(?:one of )(?<cells>${CELLS}) is (?<digits>${DIGIT})`,
  `(?<cells>${CELLS}) are not (?<digits>${DIGIT})`,
  `(?<digits>${DIGITS}) from (?<cells>${CELLS})`,
  `the (?<digits>${DIGIT}) in (?<cells>${CELLS})`,
  `(?<cells>${CELL}) as the only place for (?<digits>${DIGIT})`,
].map((phrase) => new RegExp(phrase, 'g'));

/** What the page's text names and the page does not draw. */
export function undrawn(page: HintPage, { rules, symbols }: Position) {
  const geometry = geometryOf(rules);
  const candidates = [...page.candidates, ...page.ruledOut, ...page.place, ...page.remove];
  const cells = [...page.cells, ...candidates.map(({ cell }) => cell)];
  const drawn = new Set([
    ...cells.map((cell) => geometry.cellName(cell)),
    ...candidates.map(({ cell, digit }) => `${symbols[digit]} in ${geometry.cellName(cell)}`),
    ...page.houses.map(({ name }) => name.toLowerCase()),
  ]);
  const cage = new RegExp(String.raw`the (?:region|cage(?: of \d+)?) at ${CELL}`, 'gi');
  const text = page.text
    .replace(cage, 'an area')
    .replace(new RegExp(`regions at ${CELLS}`), 'areas');
  const named = [
    ...(page.text.match(cage) ?? []).map((name) => name.toLowerCase()),
    ...(text.match(new RegExp(CELL, 'g')) ?? []),
    ...[
      ...text.matchAll(/\b(row|column|box|window)(?:e?s)? (\d+(?:(?:, | and )\d+\b)*)/gi),
    ].flatMap(([, kind, numbers]) =>
      numbers.match(/\d+/g)!.map((number) => `${kind.toLowerCase()} ${number}`),
    ),
  ];
  // Where to look gives no candidate away, and a repair speaks of entries.
  for (const phrase of page.stage === 'why' && page.next !== 'Clear' ? PHRASES : []) {
    for (const { groups } of text.matchAll(phrase)) {
      for (const digit of groups!.digits.match(new RegExp(DIGIT, 'g'))!) {
        named.push(
          ...groups!.cells.match(new RegExp(CELL, 'g'))!.map((cell) => `${digit} in ${cell}`),
        );
      }
    }
  }
  return named.filter((name) => !drawn.has(name));
}
