import assert from 'node:assert/strict';
import { chain } from '../../../src/logic/classic/chain';
import { toStep } from '../../../src/logic/finding';
import type { Grid } from '../../../src/logic/grid';
import { pagesOf } from '../../../src/logic/hints/pages';
import { ladderOf } from '../../../src/logic/ladder';
import type { Candidate } from '../../../src/model/bits';
import { blankGrid } from '../../../src/model/digits';
import { startOf } from '../../../src/model/position';
import { nameOfCell, shapeOf } from '../../../src/model/shape';
import { undrawn } from './play';
import { candidatesNamed, gridWhere, readPosition } from './positions';

interface Case {
  /** The technique and its rating. */
  name: string;
  grid: string;
  place?: string;
  remove?: string;
  /** The one change to `grid` that spoils the pattern. */
  miss: [string, string];
}

const FILLED = [1, 2, 3, 4, 5, 6, 7, 8].map((digit) => `r1c${digit} is ${digit}`).join('; ');

// prettier-ignore
const CASES: Case[] = [
  { name: 'Full House 1.0', grid: FILLED, place: '9 at r1c9', miss: ['r1c8 is', 'r1c8 only'] },
  { name: 'Hidden Single 1.2', grid: 'box 5 has 3 at r4c4', place: '3 at r4c4', miss: ['r4c4', 'r4c45'] },
  { name: 'Hidden Single 1.5', grid: 'row 2 has 3 at r2c4', place: '3 at r2c4', miss: ['r2c4', 'r2c49'] },
  { name: 'Naked Single 2.3', grid: 'r5c5 only 7', place: '7 at r5c5', miss: ['7', '78'] },
  { name: 'Direct Pointing 1.7', grid: 'box 1 has 1 at r1c12; box 2 has 1 at r1c4 r2c5',
    place: '1 at r2c5', miss: ['r2c5', 'r23c5'] },
  // Without the last clause, box 3 would point along row 3 to the same digit first.
  { name: 'Direct Claiming 1.9', grid: 'row 1 has 1 at r1c12; row 2 has 1 at r2c15; no 1 at r3c456',
    place: '1 at r2c5', miss: ['r2c15', 'r2c159'] },
  { name: 'Direct Hidden Pair 2.0', grid: 'row 1 has 12 at r1c15; row 1 has 3 at r1c19',
    place: '3 at r1c9', miss: ['r1c19', 'r1c189'] },
  { name: 'Direct Hidden Triple 2.5', grid: 'row 1 has 123 at r1c147; row 1 has 4 at r1c149',
    place: '4 at r1c9', miss: ['r1c149', 'r1c159'] },
  { name: 'Pointing 2.6', grid: 'box 1 has 1 at r12c1', remove: '1 at r456789c1', miss: ['r12c1', 'r12c1 r3c2'] },
  { name: 'Claiming 2.8', grid: 'row 1 has 1 at r1c12', remove: '1 at r23c123', miss: ['r1c12', 'r1c124'] },
  { name: 'Naked Pair 3.0', grid: 'r1c15 only 12', remove: '12 at r1c2346789', miss: ['12', '123'] },
  { name: 'Naked Triple 3.6', grid: 'r1c1 only 12; r1c4 only 23; r1c7 only 13',
    remove: '123 at r1c235689', miss: ['13', '14'] },
  { name: 'Naked Quad 5.0', grid: 'r1c14 only 123; r1c78 only 234', remove: '1234 at r1c23569', miss: ['234', '2345'] },
  { name: 'Hidden Pair 3.4', grid: 'row 1 has 12 at r1c15', remove: '3456789 at r1c15', miss: ['r1c15', 'r1c159'] },
  { name: 'Hidden Triple 4.0', grid: 'row 1 has 12 at r1c147; row 1 has 3 at r1c14',
    remove: '456789 at r1c147', miss: ['3 at r1c14', '3 at r1c15'] },
  { name: 'Hidden Quad 5.4', grid: 'row 1 has 1234 at r1c1479', remove: '56789 at r1c1479', miss: ['1234', '123'] },
  { name: 'X-Wing 3.2', grid: 'row 1 has 1 at r1c15; row 5 has 1 at r5c15',
    remove: '1 at r2346789c15', miss: ['r5c15', 'r5c16'] },
  { name: 'Swordfish 3.8', grid: 'column 1 has 1 at r14c1; column 4 has 1 at r47c4; column 7 has 1 at r17c7',
    remove: '1 at r147c235689', miss: ['r17c7', 'r18c7'] },
  { name: 'Jellyfish 5.2',
    grid: 'row 1 has 1 at r1c14; row 4 has 1 at r4c47; row 7 has 1 at r7c79; row 9 has 1 at r9c19',
    remove: '1 at r23568c1479', miss: ['r9c19', 'r9c29'] },
  { name: 'Skyscraper 4.0', grid: 'row 1 has 1 at r1c15; row 4 has 1 at r4c16',
    remove: '1 at r23c6 r56c5', miss: ['r4c16', 'r4c26'] },
  { name: 'Two-String Kite 4.1', grid: 'row 1 has 1 at r1c27; column 1 has 1 at r27c1',
    remove: '1 at r7c7', miss: ['r27c1', 'r47c1'] },
  { name: 'Turbot Fish 4.1', grid: 'box 1 has 1 at r1c1 r2c2; column 7 has 1 at r17c7',
    remove: '1 at r7c2', miss: ['r17c7', 'r37c7'] },
  { name: 'Empty Rectangle 4.3', grid: 'box 1 has 1 at r1c23 r23c1; column 7 has 1 at r17c7',
    remove: '1 at r7c1', miss: ['r23c1', 'r23c1 r2c2'] },
  { name: 'Grouped Two-String Kite 4.3', grid: 'row 1 has 1 at r1c237; column 1 has 1 at r27c1',
    remove: '1 at r7c7', miss: ['r1c237', 'r1c247'] },
  { name: 'Grouped Skyscraper 4.3', grid: 'row 1 has 1 at r1c145; row 4 has 1 at r4c16',
    remove: '1 at r23c6', miss: ['r1c145', 'r1c147'] },
  { name: 'Three Strong Links 5.4', grid: 'row 1 has 1 at r1c14; row 4 has 1 at r4c47; row 7 has 1 at r7c27',
    remove: '1 at r23c2 r89c1', miss: ['r4c47', 'r4c48'] },
  { name: 'Four Strong Links 5.8',
    grid: 'row 1 has 1 at r1c14; row 4 has 1 at r4c47; row 7 has 1 at r7c57; row 9 has 1 at r9c25; no 1 at r2356c45 r8c4',
    remove: '1 at r23c2 r8c1', miss: ['r4c47', 'r4c48'] },
  { name: 'XY-Wing 4.2', grid: 'r1c1 only 12; r1c5 only 13; r5c1 only 23', remove: '3 at r5c5', miss: ['23', '24'] },
  { name: 'XYZ-Wing 4.4', grid: 'r1c1 only 123; r1c5 only 13; r2c2 only 23', remove: '3 at r1c23', miss: ['r2c2', 'r5c1'] },
  { name: 'WXYZ-Wing 5.6', grid: 'r1c1 only 123; r1c45 only 234; r2c2 only 14',
    remove: '4 at r1c23 r2c456', miss: ['r1c45 only 234', 'r1c45 only 1234'] },
  { name: 'VWXYZ-Wing 6.3', grid: 'r1c1 only 123; r1c456 only 2345; r2c2 only 15',
    remove: '5 at r1c23 r2c456', miss: ['r2c2', 'r4c2'] },
  { name: 'UVWXYZ-Wing 6.6', grid: 'r1c1 only 12; r1c456 only 23456; r1c7 only 345; r2c2 only 16',
    remove: '6 at r1c23 r2c456', miss: ['only 345', 'only 1345'] },
  { name: 'Unique Rectangle Type 1 4.5', grid: 'r1c14 r2c1 only 12', remove: '12 at r2c4', miss: ['r2c1', 'r4c1'] },
  { name: 'Unique Rectangle Type 2 4.5', grid: 'r12c1 only 12; r12c4 only 123',
    remove: '3 at r123c56 r3456789c4', miss: ['123', '1234'] },
  { name: 'Unique Rectangle Type 3 4.6', grid: 'r12c1 only 12; r12c4 only 1234; r9c4 only 34',
    remove: '34 at r345678c4', miss: ['only 34', 'only 35'] },
  { name: 'Unique Rectangle Type 4 4.5', grid: 'r12c1 only 12; column 4 has 1 at r12c4',
    remove: '2 at r12c4', miss: ['r12c4', 'r129c4'] },
  { name: 'Unique Loop Type 1 4.6', grid: 'r1c14 r2c17 r3c4 only 12; no 1 at r2c4 r1c7 r3c1',
    remove: '12 at r3c7', miss: ['r3c4', 'r3c5'] },
  { name: 'Unique Loop Type 2 4.6', grid: 'r1c14 r2c1 r3c4 only 12; r23c7 only 123; no 1 at r2c4 r1c7 r3c1',
    remove: '3 at r1456789c7 r123c89', miss: ['123', '1234'] },
  { name: 'Unique Loop Type 3 4.7', grid: 'r1c14 r2c1 r3c4 only 12; r23c7 only 1234; r9c7 only 34; no 1 at r2c4 r1c7 r3c1',
    remove: '34 at r145678c7', miss: ['only 34', 'only 35'] },
  { name: 'Unique Loop Type 4 4.6', grid: 'r1c14 r2c1 r3c4 only 12; column 7 has 1 at r23c7; no 1 at r2c4 r3c1',
    remove: '2 at r23c7', miss: ['r23c7', 'r239c7'] },
  { name: 'X-Cycle 6.5', grid: 'row 1 has 1 at r1c14; row 4 has 1 at r4c47; row 7 has 1 at r7c17',
    remove: '1 at r235689c147', miss: ['r7c17', 'r7c27'] },
  { name: 'X-Chain 6.6', grid: 'row 1 has 1 at r1c15; row 4 has 1 at r4c16',
    remove: '1 at r23c6 r56c5', miss: ['r4c16', 'r4c169'] },
  { name: 'Y-Cycle 6.6', grid: 'r1c1 only 12; r1c5 only 23; r5c5 only 34; r5c1 only 14',
    remove: '2 at r1c2346789; 3 at r2346789c5; 4 at r5c2346789; 1 at r2346789c1', miss: ['14', '15'] },
  { name: 'Alternating Chain 7.1', grid: 'r1c1 r5c5 only 12; row 9 has 1 at r9c15',
    remove: '2 at r1c5 r5c1', miss: ['r9c15', 'r9c16'] },
  { name: 'Alternating Cycle 7.0', grid: 'r1c1 only 12; column 5 has 1 at r15c5; row 5 has 2 at r5c15',
    remove: '1 at r1c2346789; 2 at r2346789c1', miss: ['r5c15', 'r5c16'] },
];

/** A grave needs a whole grid, so each is the end of a real game. */
const GRAVES: Case[] = [
  {
    name: 'Bivalue Universal Grave Type 1 5.6',
    grid: `6 7 1 4 3 9 2 8 5  3 4 8 2 6 5 1 9 7  2 9 5 7 1 8 3 6 4
      89 16 3 69 2 7 5 4 18  48 16 2 36 5 14 9 7 138  49 5 7 39 8 14 6 2 13
      7 8 6 1 9 3 4 5 2  1 2 4 5 7 6 8 3 9  5 3 9 8 4 2 7 1 6`,
    remove: '38 at r5c9',
    miss: ['6 7 1 4', '. 7 1 4'],
  },
  {
    name: 'Bivalue Universal Grave Type 2 5.7',
    grid: `2 7 6 8 4 1 9 5 3  4 9 5 3 6 2 7 1 8  1 8 3 9 7 5 2 4 6
      67 5 78 4 1 9 3 678 2  9 26 1 27 8 3 5 67 4  3 24 478 27 5 6 18 9 17
      8 46 9 1 2 7 46 3 5  67 1 2 5 3 4 68 78 9  5 3 47 6 9 8 14 2 17`,
    remove: '7 at r4c13 r6c9',
    miss: ['2 7 6 8', '. 7 6 8'],
  },
  {
    name: 'Bivalue Universal Grave Type 3 5.8',
    grid: `2 8 5 17 3 9 6 4 17  36 7 36 18 4 5 2 18 9  9 4 1 2 68 67 57 58 3
      34 9 34 5 7 8 1 2 6  1 2 8 6 9 4 3 7 5  5 6 7 3 2 1 4 9 8
      47 15 49 78 18 3 59 6 2  8 15 69 4 156 2 579 3 17  67 3 2 9 15 67 8 15 4`,
    remove: '1 at r8c9',
    miss: ['2 8 5 17', '. 8 5 17'],
  },
  {
    name: 'Bivalue Universal Grave Type 4 5.7',
    grid: `26 4 9 8 1 37 26 37 5  1 67 3 5 9 2 46 47 8  8 27 5 6 4 37 1 9 23
      5 13 7 2 8 6 34 14 9  34 8 46 1 7 9 23 5 26  69 19 2 3 5 4 8 16 7
      269 269 1 7 3 8 5 26 4  7 23 8 4 6 5 9 23 1  34 5 46 9 2 1 7 8 36`,
    remove: '2 at r7c1; 6 at r7c2',
    miss: ['26 4 9 8', '26 . 9 8'],
  },
];

function stepsNamed(technique: string, grid: Grid) {
  // What comes after the chains is slow on a nearly empty grid, and has tests of its own.
  const ladder = ladderOf(grid.geometry);
  return ladder
    .slice(0, ladder.indexOf(chain) + 1)
    .flatMap((find) => find(grid) ?? [])
    .filter((finding) => finding.technique === technique)
    .map((finding) => toStep(grid, finding));
}

function shown(candidates: readonly Candidate[]) {
  return candidates.map(({ cell, digit }) => `${digit} at ${nameOfCell(shapeOf(9), cell)}`).sort();
}

function check({ name, grid, place = '', remove = '', miss }: Case, read: (text: string) => Grid) {
  const technique = name.slice(0, -4);
  describe(name, () => {
    it('fires', () => {
      const [step] = stepsNamed(technique, read(grid));
      assert.equal(step?.rating, Number(name.slice(-3)));
      assert.deepEqual(shown(step.place), shown(candidatesNamed(place)));
      assert.deepEqual(shown(step.remove), shown(candidatesNamed(remove)));
      for (const page of pagesOf([step]))
        assert.deepEqual(undrawn(page, startOf(blankGrid(9))), []);
    });

    it('does not fire on a near miss', () => {
      assert.deepEqual(stepsNamed(technique, read(grid.replace(...miss))), []);
    });
  });
}

describe('techniques', () => {
  for (const each of CASES) check(each, gridWhere);
  for (const each of GRAVES) {
    check(each, readPosition);
  }
});
