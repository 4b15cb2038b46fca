import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import which from 'which';
import { AMBIGUOUS, CLASHING, lines, PUZZLE, SOLUTION, TOO_SHORT, useFolder } from './run';

const DOUBTFUL = lines('[Rules]', 'wobbly r1c1 r1c2', '[Puzzle]', SOLUTION);
const WRONG = `${SOLUTION.slice(0, 80)}1`;

/** Prints each suite as its name, its three counts, and each case's name and children. */
const READ_JUNIT = `
import json, sys, xml.etree.ElementTree as tree
print(json.dumps([
  [suite.get('name'), '/'.join(suite.get(n) for n in ('tests', 'failures', 'errors'))]
  + [' | '.join([case.get('name')] + [child.tag for child in case]) for case in suite]
  for suite in tree.parse(sys.stdin.buffer).getroot()]))`;

describe('a report in JUnit', () => {
  const { save, sudoku } = useFolder();
  const suitesOf = (input: Buffer) =>
    JSON.parse(execFileSync('python3', ['-c', READ_JUNIT], { input, encoding: 'utf8' }));

  before(function () {
    if (process.platform === 'win32' || !which.sync('python3', { nothrow: true })) this.skip();
  });

  it('passes no doubt, and no file or puzzle that could not be read', async () => {
    save({ a: lines(PUZZLE, CLASHING, TOO_SHORT, AMBIGUOUS), doubt: DOUBTFUL, true: '' });
    const { code, bytes, stderr } = await sudoku('check --format junit a doubt true gone');
    assert.deepEqual(suitesOf(bytes), [
      [
        'a',
        '4/2/0',
        'Puzzle 1',
        'Puzzle 2 | failure',
        'Puzzle 3 | failure',
        'Puzzle 4 | system-out',
      ],
      ['doubt', '1/1/0', 'Puzzle 1 | failure'],
      ['true', '1/0/1', 'The file | error'],
      ['gone', '1/0/1', 'The file | error'],
    ]);
    assert.equal(code, 2);
    assert.match(stderr, /^gone: error: There is no such file/m);
  });

  it('follows --expect', async () => {
    save({ a: lines(CLASHING, PUZZLE) });
    const { bytes } = await sudoku('check --format junit --expect unsolvable a');
    assert.deepEqual(suitesOf(bytes), [
      ['a', '2/1/0', 'Puzzle 1 | system-out', 'Puzzle 2 | failure'],
    ]);
  });

  it('keeps names and titles as text', async () => {
    const name = '=a<b&,c]]>]]>".log';
    save({
      set: JSON.stringify([{ title: '<&amp;\x01\ud800\uffff', puzzle: PUZZLE }]),
      [name]: WRONG,
    });
    const { code, bytes } = await sudoku(['grade', '--format', 'junit', 'set', name]);
    assert.deepEqual(suitesOf(bytes), [
      [name, '1/1/0', 'Puzzle 1: <&amp;\\u0001\\ud800\\uffff | failure'],
    ]);
    assert.equal(code, 1);
  });

  it('fails each missing answer, and puzzles that cannot be graded', async () => {
    save({ set: lines(PUZZLE, CLASHING, AMBIGUOUS), log: SOLUTION, doubt: DOUBTFUL });
    const [graded, gone, doubt] = await Promise.all(
      ['set', 'gone', 'doubt'].map((set) => sudoku(`grade --format junit ${set} log`)),
    );
    assert.deepEqual(suitesOf(graded.bytes), [
      ['log', '3/2/0', 'Puzzle 1', 'Puzzle 2 | failure', 'Puzzle 3 | failure'],
    ]);
    assert.deepEqual(suitesOf(gone.bytes), [['gone', '1/0/1', 'The file | error']]);
    assert.deepEqual(suitesOf(doubt.bytes), [
      ['doubt', '1/0/1', 'The file | error'],
      ['log', '1/1/0', 'Puzzle 1 | failure'],
    ]);
  });
});

describe('a report in annotations', () => {
  const { save, sudoku } = useFolder();

  it('has the severity and place of each problem, and of a file that is not there', async () => {
    save({ a: lines(CLASHING, AMBIGUOUS), doubt: DOUBTFUL });
    const { code, stdout } = await sudoku(['check', '--format=github', 'a', 'doubt', '5%,\n::x']);
    assert.deepEqual(stdout.match(/^::.*?::/gm), [
      '::error file=a,line=1,col=1,title=duplicate::',
      '::error file=a,line=1,col=2,title=duplicate::',
      '::notice file=a,line=2,col=1,title=many-solutions::',
      '::warning file=doubt,line=2,col=1,title=unknown-rule::',
      '::error file=5%25%2C%0A%3A%3Ax::',
    ]);
    assert.match(stdout, /::5%25,%0A::x: There is no such file\.\n$/);
    assert.equal(code, 2);
  });

  it('is summed up as clean only if every file was checked', async () => {
    const { stderr } = await sudoku('check --format github - gone', PUZZLE);
    assert.equal(stderr, '1 puzzle: 1 incomplete. Not every file was checked.\n');
  });

  it('has one line for a run of missing answers', async () => {
    const { stdout } = await sudoku('generate --count 2 --seed a');
    save({ set: lines(PUZZLE) + stdout, log: SOLUTION });
    const graded = await sudoku('grade --format github set log');
    assert.match(
      graded.stdout,
      /^::notice file=log::log: 1 of 3 solved.*\n::error file=log::log: Puzzles 2 to 3 have no answer\.\n$/,
    );
  });
});

describe('grades as CSV', () => {
  const { save, sudoku } = useFolder();

  it('has a row for each output, and no formula', async () => {
    save({ set: PUZZLE, 'a.log': SOLUTION, '=a,b': SOLUTION, '+1': '' });
    const { code, stdout } = await sudoku('grade --format csv set a.log =a,b +1 @gone -', SOLUTION);
    assert.equal(
      stdout,
      lines(
        'file,solved,unverified,wrong,missing,total,cells',
        'a.log,1,0,0,0,1,1',
        `"'=a,b",1,0,0,0,1,1`,
        `"'+1",0,0,0,1,1,0`,
        `"'@gone",0,0,0,1,1,0`,
        `"'-",1,0,0,0,1,1`,
      ),
    );
    assert.equal(code, 2);
  });
});
