import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import LZString from 'lz-string';
import { findErrors } from '../../../src/language/checking/errors';
import { examine } from '../../../src/language/checking/examine';
import { fixesIn } from '../../../src/language/features/fixes';
import { formatText } from '../../../src/language/features/format';
import { ruleFixes } from '../../../src/language/features/rule-fixes';
import { fromLine, toLine } from '../../../src/model/digits';
import { rulesKey } from '../../../src/model/rules';
import { classify } from '../../../src/text/lines/classify';
import { LineWindow } from '../../../src/text/lines/window';
import { severityOf } from '../../../src/text/problem';
import { isReadable, withDoubts, type Puzzle } from '../../../src/text/puzzle';
import { BlockReader } from '../../../src/text/puzzles/block';
import { readText } from '../../../src/text/reader';
import { applyEdits, linesOf } from '../../../src/text/write/edits';
import { linkOf } from '../../../src/text/write/link';
import { gameText } from '../../../src/text/write/new-text';
import { documentOf, editable } from '../../support/documents';
import { holds } from '../../support/property';
import { PUZZLE, SOLUTION } from '../../support/samples';
import { anyJumble, write } from '../../support/written-grids';
import { reads, text } from './support';

const FULL = ['1234', '3412', '2143', '4321'];
const OPEN = ['12..', '3.1.', '.1.3', '4..1'];
const examined = (source: string) => readText(source).map((puzzle) => examine(puzzle));
const verdicts = (source: string) => examined(source).map(({ verdict }) => verdict);
const problems = (source: string) =>
  examined(source).flatMap((one) =>
    one.problems.map((it) => `${it.span.line + 1} ${severityOf(it)} ${it.code}`),
  );
const link = (
  fields: object,
  cell = (digit: number): object => ({ value: digit, given: true }),
  rows = FULL,
) => {
  const grid = rows.map((row) => [...row].map((char) => (char === '.' ? {} : cell(+char))));
  return `https://sudokupad.app/fpuzzles${LZString.compressToBase64(JSON.stringify({ size: 4, grid, ...fields }))}`;
};

/** The text that each quick fix on a line leaves, by its title. */
function fixesOn(source: string, line: number) {
  const fixes = fixesIn(documentOf(source), { line, character: 0 }, { line, character: 99 });
  return Object.fromEntries(fixes.map(({ title, edits }) => [title, applyEdits(source, edits)]));
}

describe('a line that no puzzle claims', () => {
  for (const line of [
    '[Ruels]',
    '[Rules',
    'Rules:',
    '[Rules] x',
    'diagonal',
    'diagnoal',
    'cgae 3 r1c1 r1c2',
    '3 r1c1 r1c2',
    'AABB',
  ]) {
    it(`puts the grids on both sides in doubt: ${line}`, () => {
      const source = text(FULL, '', FULL, '', line, '', FULL, '', FULL);
      assert.deepEqual(verdicts(source), ['solved', 'unverified', 'unverified', 'solved']);
      assert.deepEqual(problems(source), ['11 warning unclaimed-line']);
    });
  }

  it('is prose if it has none of the makings of a puzzle', () => {
    const lines = [
      '[Puzzle 2]',
      'Puzzle:',
      'naked-single ==> r8c6 = 4',
      '2024-05-06',
      '0.25',
      '49158',
      'nodes: 123456789',
      '# cage 3 r1c1',
      'Page',
      'Even better',
    ];
    for (const line of lines)
      assert.deepEqual(problems(text(line, '', SOLUTION, '', line)), [], line);
  });

  it('is a header if it differs only in spaces, case or a colon', () => {
    for (const header of ['[ rules ]', '[RULES]:', '[Rules:]'])
      assert.deepEqual(verdicts(text(header, 'x', FULL)), ['conflict'], header);
  });

  it('is reported however far it is from a grid', () => {
    const prose = Array(450).fill('Some words');
    assert.deepEqual(problems(text(FULL, prose, 'windoku', prose, FULL)), [
      '455 error unclaimed-line',
    ]);
  });

  it('has a quick fix where its meaning is plain', () => {
    const grid = text('[Puzzle]', FULL);
    assert.deepEqual(fixesOn(`[Ruels]\nx\n${grid}`, 0), {
      'Change to [Rules]': `[Rules]\nx\n${grid}`,
    });
    assert.deepEqual(fixesOn(`${grid}windoku\n`, 5), {
      'Put it under [Rules]': `${grid}[Rules]\nwindoku\n`,
    });
  });

  it('stays a doubt in a copy of the puzzle', () => {
    const [puzzle] = readText(text(FULL, 'cage 7 r1c1 r1c2'));
    assert.deepEqual(verdicts(gameText(withDoubts(puzzle))), ['unverified']);
  });

  it('gets exactly one role, like every other line', () => {
    holds(
      fc.property(anyJumble, (lines) => {
        const window = new LineWindow();
        lines.forEach((text, line) =>
          window.push(Object.assign(classify({ line, start: 0, text }), { resumeAt: line + 1 })),
        );
        window.isEnded = true;
        const reader = new BlockReader(window, {});
        const roles = [];
        for (let context = {}; window.length > 0;) {
          const block = reader.read(context);
          roles.push(...block.roles);
          window.drop(block.roles.length);
          context = block.context;
        }
        assert.equal(roles.length, lines.length);
      }),
    );
  });
});

describe('a grid that breaks a rule', () => {
  const sections = [
    ['[Rules]', 'diagonal'],
    ['[Rules]', 'x'],
    ['[Rules]', 'anti-king'],
    ['[Rules]', 'cage 3 r1c1 r1c2', 'cage 5 r1c3 r1c4'],
    ['[Regions]', 'AAAB', 'ACBB', 'CCDB', 'CDDD'],
    ['[Cages]', 'aa..', '....', '....', '....', 'a=7'],
  ];

  it('is never solved, whichever character of a header or a word is damaged', () => {
    const anyChar = fc.constantFrom('', ...'aesxR019 .,:;-_=[](){}#%/"\'!?*<|é');
    holds(
      fc.property(
        fc.constantFrom(...sections),
        fc.nat(2),
        fc.nat(),
        fc.nat(),
        anyChar,
        fc.nat(2),
        (section, place, pick, column, char, kind) => {
          const lines = [
            [...section, '[Puzzle]', ...FULL],
            [...FULL, ...section],
            ['# Title', ...section, '', ...FULL],
          ][place];
          const targets = lines.flatMap((line, at) =>
            /^\[|^[a-z][a-z-]*(?: |$)/.test(line) ? at : [],
          );
          const at = targets[pick % targets.length];
          const [word] = lines[at].split(' ');
          const from = column % word.length;
          const damaged =
            lines[at].slice(0, from) + char + lines[at].slice(from + Number(kind > 0));
          const isDeleted = kind === 2 && word[0] === '[';
          // A comment is a comment, and a rule that is wholly gone has left nothing to doubt.
          fc.pre(isDeleted || !/^\s*(?:[#;%]|$)/.test(damaged));
          const source = text(isDeleted ? lines.toSpliced(at, 1) : lines.with(at, damaged));
          assert.ok(!verdicts(source).includes('solved'), source);
          assert.match(problems(source).join(), /error|warning/, source);
        },
      ),
      1500,
    );
  });
});

describe('a title that names a variant', () => {
  it('is information while the puzzle is unfinished and unique, and otherwise a warning', () => {
    assert.deepEqual(problems(text('# Killer', OPEN)), ['1 information undeclared-rule']);
    assert.match(
      problems(text('# Killer', '1...', '....', '....', '...2'))[0],
      /warning undeclared/,
    );
    assert.deepEqual(verdicts(text('# Killer', FULL)), ['unverified']);
    assert.deepEqual(verdicts(text(FULL, '', '# That was a Sudoku X')), ['unverified']);
    assert.deepEqual(verdicts(text('# Killer', '[Rules]', 'classic', FULL)), ['solved']);
  });

  it('can be the page of a SudokuWiki link', () => {
    const page = (name: string) => `https://www.sudokuwiki.org/${name}?bd=${SOLUTION}`;
    assert.deepEqual([page('sudoku.htm'), page('SudokuX.aspx')].flatMap(verdicts), [
      'solved',
      'unverified',
    ]);
  });
});

describe('puzzles pasted into one file', () => {
  const gist = ({ position, problems, doubts }: Puzzle) => [
    rulesKey(position.rules),
    toLine(position.grid),
    problems,
    doubts.filter(({ settledBy }) => settledBy !== 'unambiguous'),
  ];
  const MAP = ['[Regions]', 'AAAB', 'CABB', 'CCDB', 'CDDD'];
  const CAGES = [
    '[Rules]',
    ...FULL.flatMap((_, row) => [1, 3].map((at) => `cage r${row + 1}c${at} r${row + 1}c${at + 1}`)),
  ];
  const anySections = fc.constantFrom(['[Rules]', 'x'], ['[Rules]', 'size 4'], MAP, CAGES, [
    ...MAP,
    '[Rules]',
    'anti-king',
  ]);
  const anyPart = fc.oneof(
    fc.tuple(anySections, fc.constantFrom(OPEN, [OPEN.join('')]), fc.nat(4)).map(
      ([rules, grid, form]) =>
        [
          [...rules, '[Puzzle]', ...grid],
          [...rules, '', '[Puzzle]', ...grid, '[State]', ...grid],
          [...grid, ...rules],
          ['[Puzzle]', ...grid, '', ...rules],
          [...rules, ...grid],
        ][form],
    ),
    fc.constantFrom(CAGES, ['[Rules]', 'windoku', '[Puzzle]', PUZZLE]),
  );

  it('read as they did apart, if each has a title and sections of its own', () => {
    holds(
      fc.property(
        fc.array(anyPart, { minLength: 2, maxLength: 4 }),
        fc.constantFrom('', '\n'),
        (parts, gap) => {
          const texts = parts.map((lines, at) => text(`# Day ${at}`, lines));
          const apart = texts.flatMap((one) => readText(one));
          fc.pre(apart.length === parts.length && apart.every(isReadable));
          assert.deepEqual(readText(texts.join(gap)).map(gist), apart.map(gist), texts.join(gap));
        },
      ),
      400,
    );
  });

  it('are told of an inherited rule, which a quick fix ends', () => {
    const folder = join(__dirname, '../../../examples');
    const texts = readdirSync(folder)
      .filter((name) => name.endsWith('.sudoku'))
      .map((name) => readFileSync(join(folder, name), 'utf8'));
    let pasted = texts.join('\n');
    const wanted = texts.map((one) => gist(readText(one)[0]));
    wanted.forEach((own, at) => {
      const puzzle = readText(pasted)[at];
      if (gist(puzzle)[0] === own[0]) return;
      const problem = examine(puzzle).problems.find(({ inherited }) => inherited)!;
      assert.match(problem.message, /inherit\w+ (?:rules )?from line \d+/);
      pasted = applyEdits(pasted, ruleFixes(linesOf(pasted), puzzle, problem)[0].edits);
    });
    assert.deepEqual(readText(pasted).map(gist), wanted);
  });

  it('keep the heading, and are warned of a rule that lapsed', () => {
    const cage = ['# Two', '[Cages]', 'aa..', '....', '....', '....', 'a=3'];
    const kinds = (source: string) =>
      readText(source)[1].position.rules.extras.map(({ kind }) => kind);
    assert.deepEqual(kinds(text('[Rules]', 'x', '', '# One', OPEN, '', cage, '[Puzzle]', OPEN)), [
      'diagonal',
      'cage',
    ]);
    const lapsed = text(
      '# One',
      '[Rules]',
      'anti-king',
      SOLUTION.replace(/./g, '.'),
      '',
      cage,
      '[Puzzle]',
      '.'.repeat(16),
    );
    assert.match(
      examined(lapsed)[1]
        .problems.map(({ message }) => message)
        .join(),
      /not inherit "anti-king" from line 3/,
    );
  });

  it('name the line of an inherited rule after an edit above it', () => {
    const { document, replace } = editable(
      text('# One', '[Rules]', 'x', OPEN, '', FULL, '', FULL, '', FULL),
    );
    replace(0, 0, ['# More', '# One']);
    document.read();
    assert.match(findErrors(document.puzzleOf(document.summaries[3]))[0].message, /from line 4/);
  });

  it('start afresh after the line that head prints between files', () =>
    assert.deepEqual(verdicts(text('[Rules]', 'x', FULL, '', '==> b.txt <==', FULL)), [
      'conflict',
      'solved',
    ]));
});

describe('a grid that is labelled as the solution', () => {
  it('is checked against the puzzle above it', () => {
    const other = ['2134', '3421', '1243', '4312'];
    assert.deepEqual(verdicts(text(OPEN, 'Solution:', FULL, '', OPEN, '', '# Answer', other)), [
      'solved',
      'conflict',
    ]);
    assert.deepEqual(verdicts(text(PUZZLE, `Solution: ${SOLUTION}`)), ['solved']);
    assert.deepEqual(verdicts(text('# No. 2', OPEN, 'Solution 1', other)), [
      'incomplete',
      'solved',
    ]);
  });
});

describe('a grid has one spelling', () => {
  const rows = write(PUZZLE, 'commas', '0');

  it('so a cell that is spelt otherwise is bad', () => {
    for (const first of ['04,7,0', '4.,7,0', '4,7,'])
      assert.deepEqual(
        problems(text(rows.with(0, rows[0].replace('4,7,0', first)))),
        ['1 error bad-cell'],
        first,
      );
  });

  it('but emphasis is none', () => {
    for (const [open, close = open] of [['**'], ['*'], ['__'], ['<b>', '</b>']]) {
      const spaced = write(PUZZLE, 'spaced', '.').map((row) =>
        row.replace(/[14]/g, `${open}$&${close}`),
      );
      reads(text(spaced), PUZZLE);
      reads(
        text(
          `${open}1${close} 2 . .`,
          `3 . ${open}1${close} .`,
          '. 1 . 3',
          `4 . . ${open}1${close}`,
        ),
        OPEN.join(''),
      );
    }
  });
});

describe('a link', () => {
  it('is in doubt of its words, unless it has one solution without them', () => {
    const ruleset = 'Corners are odd.';
    assert.deepEqual(problems(link({ ruleset }, undefined, OPEN)), [
      '1 information undeclared-rule',
    ]);
    assert.deepEqual(problems(link({ ruleset }, () => ({}))), ['1 warning undeclared-rule']);
    assert.deepEqual(verdicts(link({ line: [{ lines: [['R1C1', 'R1C2']] }] })), ['unverified']);
    assert.deepEqual(
      verdicts(text('[Rules]', `in-words: ${ruleset}`, '[Puzzle]', OPEN, '[State]', FULL)),
      ['solved'],
    );
  });

  it('keeps its words as a grid, and as a link again', () => {
    const ruleset = 'Digits, in 50% of "cages" [all], are #1.';
    const source = link({ metadata: { rules: ruleset, author: 'A setter' } });
    const [grid] = readText(applyEdits(source, formatText(source, 'compact').edits));
    const [again] = readText(linkOf(grid.position, readText(source)[0]));
    assert.deepEqual([again.position.rules.words, again.author], [[ruleset], 'A setter']);
  });

  it('opens unsolved if every cell has a value, and never makes a game the answer', () => {
    const [{ position }] = readText(link({}, (value) => ({ value, given: value < 4 })));
    assert.equal(toLine(position.grid), FULL.join('').replaceAll('4', '.'));
    const played = { ...position, grid: fromLine(FULL.join('')) };
    const written = linkOf(played);
    const { grid } = JSON.parse(
      LZString.decompressFromBase64(decodeURIComponent(written.split('fpuzzles')[1])),
    );
    assert.deepEqual(
      [grid[0][3].value, readText(written)[0].position.grid],
      [undefined, played.grid],
    );
  });

  it('has its stated solution checked', () => {
    const stated = (solution: unknown) => verdicts(link({ solution }, undefined, OPEN));
    assert.deepEqual(
      [stated(FULL.join('')), stated([...'1243341221434321'].map(Number))],
      [['incomplete'], ['conflict']],
    );
  });

  it('is read after its slashes were merged, and beside another', () => {
    const whole = link({ title: 'A\uffff and \u7fff\u3fff' });
    assert.match(whole, /fpuzzles.*\/\//);
    assert.deepEqual(verdicts(whole.replace(/(?<!:)\/\//g, '/')), ['solved']);
    assert.deepEqual(verdicts(`${link({})} or https://sudokumaker.app/?puzzle=N4IgZg`), [
      'solved',
      'unreadable',
    ]);
  });
});
