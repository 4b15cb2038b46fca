import assert from 'node:assert/strict';
import { brokenBy, puzzleText } from './support';
import { examine } from '../../../../src/language/checking/examine';
import { KNOWN_RULES } from '../../../../src/model/rules';
import { readText } from '../../../../src/text/reader';
import { exampleOf } from '../../../../src/text/rules/extras';
import { readRuleLines } from '../../../../src/text/rules/read';
import { ruleLines } from '../../../../src/text/rules/write';
import { SOLUTION } from '../../../support/samples';

// The property tests judge a rule by its own primitives. Here the digits and the words are literal.

/** Rows from the top left, with `/` between them. */
type Picture = string;

interface Meaning {
  readonly holds?: Picture[];
  readonly breaks?: Record<Picture, string>;
  readonly size?: number;
}

const MEANINGS: Record<string, Meaning> = {
  'thermo r1c1 r1c2 r2c3': {
    holds: ['12/..9', '7'],
    breaks: {
      '9': 'The thermometer at r1c1 must rise, but the 9 in r1c1 needs 2 higher digits after it.',
      '74': 'The thermometer at r1c1 must rise, but 7 comes before 4.',
      '4/..5':
        'The thermometer at r1c1 must rise, but 4 and 5 are too close to leave room for 1 digit between them.',
      './..2':
        'The thermometer at r1c1 must rise, but the 2 in r2c3 needs 2 lower digits before it.',
    },
  },
  'thermo r1c3 r2c4': {
    breaks: { '..5/...5': 'The thermometer at r1c3 must rise, but 5 comes twice.' },
  },
  'slow-thermo r1c3 r2c4 r2c5': {
    holds: ['..5/...56'],
    breaks: { '..5/...4': 'The slow thermometer at r1c3 must never fall, but 5 comes before 4.' },
  },
  'arrow r1c1 r2c2 r3c3': {
    holds: ['7/.3/..4'],
    breaks: {
      '1': 'The arrow at r1c1 must add up to its circle, but it cannot with the 1 in r1c1.',
      '9/.3/..4':
        'The arrow at r1c1 must add up to its circle, but r2c2 and r3c3 make 7, and r1c1 is 9.',
      './.5/..6':
        'The arrow at r1c1 must add up to its circle, but r2c2 and r3c3 make 11, and r1c1 cannot match that.',
      '4/.5':
        'The arrow at r1c1 must add up to its circle, but r2c2 and r3c3 make 5 with 1 cell still empty, and r1c1 is 4.',
    },
  },
  'arrow r3c2 r3c3 r4c4': { holds: ['//.21/...1'] },
  'arrow r1c1 r1c2 = r2c1 r3c2': {
    holds: ['13/6/.7'],
    breaks: {
      '31': 'The arrow at r1c1 must add up to its pill, but r1c1 and r1c2 make 31, and r2c1 and r3c2 cannot match that.',
      '13/6/.8':
        'The arrow at r1c1 must add up to its pill, but r2c1 and r3c2 make 14, and r1c1 and r1c2 make 13.',
    },
  },
  'whisper r1c1 r1c2 r1c3': {
    holds: ['172', '938'],
    breaks: {
      '5': 'The whisper line at r1c1 must have neighbours that differ by at least 5, but no digit is that far from 5.',
      '37': 'The whisper line at r1c1 must have neighbours that differ by at least 5, but 3 and 7 are neighbours.',
      '1.9':
        'The whisper line at r1c1 must have neighbours that differ by at least 5, but it cannot with the 1 in r1c1 and the 9 in r1c3.',
    },
  },
  'whisper 4 r1c1 r1c2': {
    holds: ['37', '5'],
    breaks: {
      '36': 'The whisper line at r1c1 must have neighbours that differ by at least 4, but 3 and 6 are neighbours.',
    },
  },
  'whisper r1c1 r1c2': {
    size: 6,
    holds: ['14'],
    breaks: {
      '46': 'The whisper line at r1c1 must have neighbours that differ by at least 3, but 4 and 6 are neighbours.',
    },
  },
  'whisper r1c1 r1c2 r2c2 r2c1 r1c1': {
    holds: ['17/82'],
    breaks: {
      '39/71':
        'The whisper line at r1c1 must have neighbours that differ by at least 5, but 3 and 7 are neighbours.',
    },
  },
  'renban r1c3 r2c4 r2c5': {
    holds: ['..5/...34'],
    breaks: {
      '..5/...2':
        'The renban line at r1c3 must hold 3 consecutive digits, but 2 and 5 are too far apart.',
      '..5/...5': 'The renban line at r1c3 must hold 3 consecutive digits, but 5 is on it twice.',
    },
  },
  'renban r1c1 r1c3 r1c2 r2c2': { holds: ['697/.8'] },
  'palindrome r1c3 r1c4 r2c5': {
    holds: ['..47/....4'],
    breaks: {
      '..4/....5':
        'The palindrome at r1c3 must read the same from both ends, but r1c3 is 4 and r2c5 is 5.',
    },
  },
  'between r1c1 r1c2 r1c3 r1c4': {
    holds: ['2546', '8341'],
    breaks: {
      '27.6':
        'The between line at r1c1 must keep its inner digits between its ends, but 7 is not between 2 and 6.',
      '4..5':
        'The between line at r1c1 must keep its inner digits between its ends, but no digit lies between 4 and 5.',
      '.9': 'The between line at r1c1 must keep its inner digits between its ends, but 9 is never between two digits.',
    },
  },
  'between r1c3 r2c4 r3c5': {
    breaks: {
      '..3/...3':
        'The between line at r1c3 must keep its inner digits between its ends, but 3 is both inside and at an end.',
    },
  },
  'region-sum r1c2 r1c3 r1c4': {
    holds: ['.347'],
    breaks: {
      '.348':
        'The region sum line at r1c2 must have the same sum in each stretch, but r1c2 and r1c3 make 7, and r1c4 is 8.',
      '.56':
        'The region sum line at r1c2 must have the same sum in each stretch, but r1c2 and r1c3 make 11, and r1c4 cannot match that.',
    },
  },
  'region-sum r1c3 r1c4 r2c4 r2c3 r3c2': {
    holds: ['..72/..15/.6'],
    breaks: {
      '..72/..15/.3':
        'The region sum line at r1c3 must have the same sum in each stretch, but r2c3 and r3c2 make 4, and r1c3 is 7.',
    },
  },
  'region-sum r1c3 r1c4 r2c4 r2c3 r1c3': {
    holds: ['..12/..43'],
    breaks: {
      '..12/..53':
        'The region sum line at r1c3 must have the same sum in each stretch, but r1c4 and r2c4 make 5, and r1c3 and r2c3 make 6.',
    },
  },
  'entropic r1c1 r1c2 r1c3 r1c4': {
    holds: ['1473', '9627'],
    breaks: {
      '1.3':
        'The entropic line at r1c1 must take low, middle and high digits in turn, but the 1 in r1c1 and the 3 in r1c3 are both low.',
      '1..4':
        'The entropic line at r1c1 must take low, middle and high digits in turn, but the 1 in r1c1 is low, so the 4 in r1c4 should be too.',
    },
  },
  'entropic r1c1 r1c2 r1c3': {
    size: 6,
    holds: ['235'],
    breaks: {
      '34': 'The entropic line at r1c1 must take low, middle and high digits in turn, but the 3 in r1c1 and the 4 in r1c2 are both middle.',
    },
  },
  'modular r1c1 r1c2 r1c3 r1c4': {
    holds: ['1234', '9516'],
    breaks: {
      '1.7':
        'The modular line at r1c1 must take the remainders of division by 3 in turn, but the 1 in r1c1 and the 7 in r1c3 are both 1 modulo 3.',
      '1..5':
        'The modular line at r1c1 must take the remainders of division by 3 in turn, but the 1 in r1c1 is 1 modulo 3, so the 5 in r1c4 should be too.',
    },
  },
  'modular 2 r1c1 r1c2 r1c3': {
    holds: ['127'],
    breaks: {
      '13': 'The modular line at r1c1 must take the remainders of division by 2 in turn, but the 1 in r1c1 and the 3 in r1c2 are both 1 modulo 2.',
    },
  },
  'zipper r1c1 r1c2 r1c3 r1c4 r1c5': {
    holds: ['12756'],
    breaks: {
      '12758':
        'The zipper line at r1c1 needs each pair around its middle to add up to the middle digit, but r1c1 and r1c5 make 9, and r1c3 is 7.',
      '..1':
        'The zipper line at r1c1 needs each pair around its middle to add up to the middle digit, but it cannot with the 1 in r1c3.',
    },
  },
  'zipper r1c1 r1c2 r1c3 r1c4': {
    holds: ['1278'],
    breaks: {
      '1279':
        'The zipper line at r1c1 needs the same sum in each pair around its middle, but r1c2 and r1c3 make 9, and r1c1 and r1c4 make 10.',
    },
  },

  'white-dot r1c1 r1c2': {
    holds: ['45', '54'],
    breaks: {
      '46': 'The white dot between r1c1 and r1c2 must join digits that differ by 1, but r1c1 is 4 and r1c2 is 6.',
    },
  },
  'white-dot 2 r1c1 r2c1': {
    holds: ['4/6'],
    breaks: {
      '4/5':
        'The white dot between r1c1 and r2c1 must join digits that differ by 2, but r1c1 is 4 and r2c1 is 5.',
    },
  },
  'black-dot r1c1 r1c2': {
    holds: ['36', '21'],
    breaks: {
      '7': 'The black dot between r1c1 and r1c2 must join a digit and its double, but it cannot with the 7 in r1c1.',
      '39': 'The black dot between r1c1 and r1c2 must join a digit and its double, but r1c1 is 3 and r1c2 is 9.',
    },
  },
  'black-dot 3 r1c1 r1c2': {
    holds: ['93'],
    breaks: {
      '36': 'The black dot between r1c1 and r1c2 must join a digit and 3 times that digit, but r1c1 is 3 and r1c2 is 6.',
    },
  },
  'x r1c1 r1c2': {
    holds: ['37'],
    breaks: {
      '36': 'The X between r1c1 and r1c2 must join digits that add up to 10, but r1c1 is 3 and r1c2 is 6.',
    },
  },
  'v r1c1 r1c2': {
    holds: ['41'],
    breaks: {
      '6': 'The V between r1c1 and r1c2 must join digits that add up to 5, but it cannot with the 6 in r1c1.',
      '42': 'The V between r1c1 and r1c2 must join digits that add up to 5, but r1c1 is 4 and r1c2 is 2.',
    },
  },
  'greater r1c2 r1c1': {
    holds: ['38'],
    breaks: {
      '9': 'The sign between r1c2 and r1c1 must have the greater digit in r1c2, but it cannot with the 9 in r1c1.',
      '83': 'The sign between r1c2 and r1c1 must have the greater digit in r1c2, but r1c2 is 3 and r1c1 is 8.',
    },
  },
  'non-consecutive': {
    holds: ['13/.5', '1/.2'],
    breaks: {
      '1/2': 'The neighbours r1c1 and r2c1 must not be consecutive, but r1c1 is 1 and r2c1 is 2.',
    },
  },
  'non-consecutive, black-dot r1c1 r1c2, white-dot r2c1 r3c1': { holds: ['12/4/5'] },
  'non-consecutive, v r1c1 r1c2': {
    breaks: {
      '23': 'The neighbours r1c1 and r1c2 must not be consecutive, but r1c1 is 2 and r1c2 is 3.',
    },
  },
  'non-double': {
    holds: ['23'],
    breaks: {
      '63': 'The neighbours r1c1 and r1c2 must not be a digit and its double, but r1c1 is 6 and r1c2 is 3.',
    },
  },
  'non-double, white-dot r1c2 r1c1': { holds: ['12'] },
  'all-dots, white-dot r1c1 r1c2': {
    holds: ['127'],
    breaks: {
      '124':
        'The neighbours r1c2 and r1c3 have no dot, so must be neither consecutive nor a digit and its double, but r1c2 is 2 and r1c3 is 4.',
      '12/.3':
        'The neighbours r1c2 and r2c2 have no dot, so must be neither consecutive nor a digit and its double, but r1c2 is 2 and r2c2 is 3.',
    },
  },
  'all-xv, x r1c1 r1c2': {
    holds: ['192'],
    breaks: {
      '19/4':
        'The neighbours r1c1 and r2c1 have no X or V, so must not add up to 5 or 10, but r1c1 is 1 and r2c1 is 4.',
      './28':
        'The neighbours r2c1 and r2c2 have no X or V, so must not add up to 5 or 10, but r2c1 is 2 and r2c2 is 8.',
    },
  },

  'odd r1c1 r2c2': {
    holds: ['1/.9'],
    breaks: { '1/.4': 'The marked cell r2c2 must be odd, but it is 4.' },
  },
  'even r1c1': { holds: ['8'], breaks: { '7': 'The marked cell r1c1 must be even, but it is 7.' } },
  'one-of 1 2 9 r1c1 r1c2': {
    holds: ['91'],
    breaks: { '93': 'The marked cell r1c2 must be 1, 2 or 9, but it is 3.' },
  },
  'minimum r2c2': {
    holds: ['13/425/.6'],
    breaks: {
      '.3/.4':
        'The minimum at r2c2 must be lower than its neighbours, but r2c2 is 4 and r1c2 is 3.',
      './.9':
        'The minimum at r2c2 must be lower than its neighbours, but it cannot with the 9 in r2c2.',
    },
  },
  'minimum r1c1, minimum r1c2': {
    holds: ['213/45'],
    breaks: {
      '31/2': 'The minimum at r1c1 must be lower than its neighbours, but r1c1 is 3 and r2c1 is 2.',
    },
  },
  'maximum r1c1': {
    holds: ['54/19'],
    breaks: {
      '56': 'The maximum at r1c1 must be higher than its neighbours, but r1c1 is 5 and r1c2 is 6.',
    },
  },
  'maximum r1c1, minimum r1c2': {
    holds: ['53'],
    breaks: {
      '35': 'The minimum at r1c2 must be lower than its neighbours, but r1c2 is 5 and r1c1 is 3. The maximum at r1c1 must be higher than its neighbours, but r1c1 is 3 and r1c2 is 5.',
    },
  },
  'quad 1 4 4 r1c3': {
    holds: ['..41/..24'],
    breaks: {
      '..41/..23':
        'The quadruple at r1c3 must hold 1, 4 and 4, but the 2 and 3 in it leave too few cells for that.',
      '..23':
        'The quadruple at r1c3 must hold 1, 4 and 4, but the 2 and 3 in it leave too few cells for that.',
    },
  },
  'clone r1c1 r1c2 = r2c4 r2c5': {
    holds: ['12/...12'],
    breaks: { '12/...13': 'The clones r1c2 and r2c5 must be equal, but r1c2 is 2 and r2c5 is 3.' },
  },
  'sum 10 r1c1 r2c4': {
    holds: ['5/...5'],
    breaks: { '5/...6': 'The sum at r1c1 must add up to 10, but its digits make 11.' },
  },
  'sum 20 r1c1 r2c4 r3c7': {
    breaks: {
      '1': 'The sum at r1c1 must add up to 20, but it cannot with the 1 in r1c1.',
      '4/...6':
        'The sum at r1c1 must add up to 20, but its digits make 10 with 1 cell still empty.',
    },
  },

  'sandwich 10 r1': {
    holds: ['21469', '92351'],
    breaks: {
      '19': 'The sandwich in row 1 must have a sum of 10 between the 1 and the 9, but they are side by side.',
      '1459':
        'The sandwich in row 1 must have a sum of 10 between the 1 and the 9, but the digits there make 9.',
      '1.......9':
        'The sandwich in row 1 must have a sum of 10 between the 1 and the 9, but it cannot with the 1 in r1c1 and the 9 in r1c9.',
    },
  },
  'sandwich 0 c1': {
    holds: ['2/9/1'],
    breaks: {
      '9/2/1':
        'The sandwich in column 1 must have a sum of 0 between the 1 and the 9, but the digits there make 2.',
    },
  },
  'sandwich 5 r1': {
    size: 6,
    holds: ['1236'],
    breaks: {
      '1246':
        'The sandwich in row 1 must have a sum of 5 between the 1 and the 6, but the digits there make 6.',
    },
  },
  'x-sum 12 r1 left': {
    holds: ['3457'],
    breaks: {
      '1': 'The X-sum at the left of row 1 must reach 12 in as many cells as its first digit says, but a 1 counts only itself.',
      '9': 'The X-sum at the left of row 1 must reach 12 in as many cells as its first digit says, but it cannot with the 9 in r1c1.',
      '346':
        'The X-sum at the left of row 1 must reach 12 in as many cells as its first digit says, but the first 3 make 13.',
    },
  },
  'x-sum 6 c1 bottom': {
    size: 4,
    holds: ['3/1/4/2'],
    breaks: {
      '4/1/3/2':
        'The X-sum at the bottom of column 1 must reach 6 in as many cells as its first digit says, but the first 2 make 5.',
    },
  },
  'skyscraper 3 r1 left': {
    holds: ['21539'],
    breaks: {
      '8': 'The skyscraper clue at the left of row 1 must see 3 digits, but it cannot with the 8 in r1c1.',
      '219': 'The skyscraper clue at the left of row 1 must see 3 digits, but it sees 2.',
      '1234':
        'The skyscraper clue at the left of row 1 must see 3 digits, but it cannot with the 1 in r1c1, the 2 in r1c2 and the 3 in r1c3.',
    },
  },
  'skyscraper 2 r1 right': {
    size: 4,
    holds: ['4123'],
    breaks: {
      '1234': 'The skyscraper clue at the right of row 1 must see 2 digits, but it sees 1.',
    },
  },
  'little-killer 9 r1c3 down-left': {
    holds: ['..2/.3/4'],
    breaks: {
      '..2/.3/5': 'The little killer from r1c3 down-left must add up to 9, but its digits make 10.',
      '..8':
        'The little killer from r1c3 down-left must add up to 9, but it cannot with the 8 in r1c3.',
    },
  },
  'little-killer 4 r3c1 up-right': { size: 4, holds: ['..1/.2/1'] },

  x: {
    size: 4,
    breaks: {
      '1//..1': '1 is repeated in the falling diagonal.',
      '...1//.1': '1 is repeated in the rising diagonal.',
    },
  },
  'diagonal-down': {
    size: 4,
    holds: ['...1//.1'],
    breaks: { '1//..1': '1 is repeated in the falling diagonal.' },
  },
  'diagonal-up': {
    size: 4,
    holds: ['1/...1'],
    breaks: { '...1//.1': '1 is repeated in the rising diagonal.' },
  },
  'disjoint-groups': {
    size: 6,
    holds: ['1/...1'],
    breaks: { '1/.2/2..1': "1 is repeated in the group of each box's first cell." },
  },
};

const BAD_RULES: Record<string, string> = {
  'thermo r1c1 r1c2 r2c2 r1c1': 'A thermometer rises, so it cannot come back to one of its cells.',
  'thermo r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 r2c9':
    'A thermometer rises, so it has at most 9 cells.',
  'thermo r1c1': 'A line needs at least two cells.',
  thermo: '"thermo" needs its cells, as in "thermo r1c3 r1c4 r2c5".',
  'arrow r1c1 r1c2 r1c3 r1c4 r1c5':
    'The arrow at r1c1 must add up to its circle, which would repeat a digit in a row, a column or a box.',
  'palindrome r1c1 r1c2 r1c3':
    'The palindrome at r1c1 must read the same from both ends, which would repeat a digit in a row, a column or a box.',
  'clone r1c1 = r2c2':
    'The clones r1c1 and r2c2 must be equal, which would repeat a digit in a row, a column or a box.',
  'clone r1c1 r1c2 = r5c5': 'This rule needs as many cells before "=" as after it.',
  'whisper 9 r1c1 r1c2':
    'The whisper line at r1c1 must have neighbours that differ by at least 9, which no digits from 1 to 9 can do.',
  'modular 1 r1c1 r1c2': "A modular line's number is from 2 to 9.",
  'white-dot r1c1 r2c2': 'r2c2 does not share a side with r1c1.',
  'white-dot 0 r1c1 r1c2':
    'The white dot between r1c1 and r1c2 must join digits that differ by 0, which would repeat a digit in a row, a column or a box.',
  'black-dot 10 r1c1 r1c2':
    'The black dot between r1c1 and r1c2 must join a digit and 10 times that digit, which no digits from 1 to 9 can do.',
  'quad 1 1 1 r3c3': 'A 2x2 square can hold 1 at most twice.',
  'quad 1 2 3 4 5 r1c1': 'Four cells cannot hold 5 digits.',
  'quad 1 r9c1': 'No 2x2 square has r9c1 as its top left cell.',
  'one-of 0 r1c1': 'The digits are 1 to 9, so there is no 0.',
  'sum 5 r1c1 r1c2 r1c3':
    'The sum at r1c1 must add up to 5, which would repeat a digit in a row, a column or a box.',
  'sum r1c1 r1c2': '"sum" needs its number, as in "sum 9 r1c1 r1c2".',
  'sandwich 1 r1': 'No different digits from 2 to 8 add up to 1.',
  'sandwich 36 r1': 'No different digits from 2 to 8 add up to 36.',
  'x-sum 2 r1 left':
    'The X-sum at the left of row 1 must reach 2 in as many cells as its first digit says, which no digits from 1 to 9 can do.',
  'x-sum 20 r1 top': 'Write "left" or "right" after r1.',
  'skyscraper 10 c1 top':
    'The skyscraper clue at the top of column 1 must see 10 digits, which no digits from 1 to 9 can do.',
  'little-killer 18 r1c2 down-left':
    'The little killer from r1c2 down-left must add up to 18, which would repeat a digit in a row, a column or a box.',
  'little-killer 20 r2c2 down-left':
    'A diagonal that runs down-left does not enter the grid at r2c2.',
};

const SPELLINGS: Record<string, string> = {
  'Thermometer: R1C1, R1C2': 'thermo r1c1 r1c2',
  'Slow Thermo r1c1 r1c2': 'slow-thermo r1c1 r1c2',
  'little killer 9 r1c3 Down Left': 'little-killer 9 r1c3 down-left',
  'German Whisper r1c1 r1c2': 'whisper r1c1 r1c2',
  'kropki-white r1c1,r1c2': 'white-dot r1c1 r1c2',
  'X Sum 20, R3, LEFT': 'x-sum 20 r3 left',
  'X r1c1 r1c2, X': 'diagonal; x r1c1 r1c2',
  'arrow r1c1 r1c2=r2c1 r3c2': 'arrow r1c1 r1c2 = r2c1 r3c2',
  'Quadruple 4, 1 r1c1 r1c2 r2c1 r2c2': 'quad 1 4 r1c1',
  'nonconsecutive, Disjoint Groups': 'disjoint-groups; non-consecutive',
};

function digitsOf(picture: Picture) {
  const cells = picture
    .split('/')
    .flatMap((row, r) =>
      [...row].map((digit, c) => [`r${r + 1}c${c + 1}`, Number(digit)] as const),
    );
  return Object.fromEntries(cells.filter(([, digit]) => digit > 0));
}

describe('what a rule means', () => {
  for (const [rules, { holds = [], breaks = {}, size }] of Object.entries(MEANINGS)) {
    it(rules, () => {
      for (const picture of holds)
        assert.equal(brokenBy(rules, digitsOf(picture), size), '', picture);
      for (const [picture, message] of Object.entries(breaks))
        assert.equal(brokenBy(rules, digitsOf(picture), size), message);
    });
  }

  for (const [rule, message] of Object.entries(BAD_RULES)) {
    it(`refuses ${rule}`, () => {
      const { problems } = readRuleLines(rule);
      assert.deepEqual(
        problems.map((one) => [one.code, one.message]),
        [['bad-rule', message]],
      );
    });
  }

  it('is the same in the spellings that people type', () => {
    for (const [typed, lines] of Object.entries(SPELLINGS)) {
      const [{ position, problems }] = readText(puzzleText(typed));
      assert.deepEqual([ruleLines(position.rules).join('; '), problems], [lines, []], typed);
    }
  });

  it('is never passed over outside [Rules]', () => {
    const lines = [
      ...KNOWN_RULES.map(exampleOf),
      'sandwich 10 r3, sandwich 5 r4, sandwich 0 c5, sandwich 7 c6',
      'little killer 35 r1c7 down left',
      'thermo r1c1 r1c2 r2c',
      'arrow r1c1 r1c2 r1c3, unicorn r2c2',
    ];
    for (const line of lines) {
      for (const above of ['', '[Rulez]\n', 'Rules:\n', '[Constraints]\n']) {
        for (const text of [`${above}${line}\n${SOLUTION}\n`, `${SOLUTION}\n\n${above}${line}\n`]) {
          const [puzzle] = readText(text);
          const isRead = puzzle.position.rules.extras.length > 0;
          assert.ok(isRead || examine(puzzle).verdict !== 'solved', text);
        }
      }
    }
  });

  it('is shown by an example that holds', () => {
    for (const rule of KNOWN_RULES) assert.deepEqual(readRuleLines(exampleOf(rule)).problems, []);
  });
});
