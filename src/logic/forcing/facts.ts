/**
 * The classic 9x9 as tables of small integers, since one rating follows millions of links.
 *
 * - A candidate is `9 * cell + digit - 1`.
 * - A fact is `2 * candidate` for "is not", and one more for "is".
 * - A choice is nine candidates of which exactly one is true: the digits of a cell (0 to 80), or
 *   the places of a digit in a house (from 81).
 */
import type { Candidate } from '../../model/bits';
import { geometryOf } from '../../model/geometry';
import type { House } from '../../model/rule';
import { CLASSIC } from '../../model/rules';
import type { Grid } from '../grid';

export type Fact = number;

export const CANDIDATES = 729;
export const FACTS = 2 * CANDIDATES;
export const CELL_CHOICES = 81;
const CHOICES = 324;
/** A candidate is an option of its cell, and then of its box, its row and its column. */
export const CHOICES_EACH = 4;

const { cells, boxes, rows, columns } = geometryOf(CLASSIC);
const HOUSES = [...boxes, ...rows, ...columns];

/** At `9 * choice + index`: the candidate that is this option of the choice. */
export const OPTIONS = new Int16Array(9 * CHOICES).map((_, at) => {
  const choice = Math.floor(at / 9);
  const house = houseOf(choice);
  return house ? 9 * house.cells[at % 9] + (choice % 9) : at;
});

/** At `CHOICES_EACH * candidate + n`: the candidate's nth choice, and its bit among the options. */
export const CHOICE_OF = new Int16Array(CHOICES_EACH * CANDIDATES);
export const BIT_OF = new Int16Array(CHOICES_EACH * CANDIDATES);
OPTIONS.forEach((candidate, at) => {
  const slot = CHOICES_EACH * candidate + Math.floor(at / CANDIDATES);
  CHOICE_OF[slot] = Math.floor(at / 9);
  BIT_OF[slot] = 1 << (at % 9);
});

export function isTrue(fact: Fact): boolean {
  return (fact & 1) === 1;
}

export function opposite(fact: Fact): Fact {
  return fact ^ 1;
}

export function candidateOf(fact: Fact): Candidate {
  const candidate = fact >> 1;
  return { cell: Math.floor(candidate / 9), digit: (candidate % 9) + 1 };
}

/** Undefined for the choice of a cell's digit. */
export function houseOf(choice: number): House | undefined {
  return choice < CELL_CHOICES ? undefined : HOUSES[Math.floor((choice - CELL_CHOICES) / 9)];
}

/** By choice: a bit for each option that the grid still has. */
export function openOptions(grid: Grid): Int16Array {
  const open = new Int16Array(CHOICES);
  for (const { cell, digit } of grid.candidatesIn(cells)) {
    const first = CHOICES_EACH * (9 * cell + digit - 1);
    for (let slot = first; slot < first + CHOICES_EACH; slot++)
      open[CHOICE_OF[slot]] |= BIT_OF[slot];
  }
  return open;
}
