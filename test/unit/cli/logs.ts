/** What solvers print, in the styles that people write them in. */
import { rows } from './run';

const cellsOf = (line: string, blank: string) =>
  rows(line).map((row) => [...row].map((cell) => (cell === '.' ? blank : cell)));
const spaced = (line: string, blank = '0') => cellsOf(line, blank).map((row) => row.join(' '));
const listed = (line: string) => cellsOf(line, '0').map((row) => `[${row.join(', ')}]`);

function framed(line: string) {
  const rule = '+-------+-------+-------+';
  const barred = spaced(line, '.').map((row) => `| ${row.match(/\S \S \S/g)!.join(' | ')} |`);
  return [rule, ...barred.flatMap((row, index) => (index % 3 === 2 ? [row, rule] : row))];
}

const coloured = (line: string) =>
  spaced(line, '.').map((row) => row.replace(/[1-9]/g, '\x1b[32m$&\x1b[0m'));

type Style = (puzzle: string, answer: string | undefined, number: number) => string[];

function oneAfterAnother(write: (line: string) => string[]): Style {
  return (puzzle, answer, number) => [
    `Puzzle ${number}:`,
    ...write(puzzle),
    ...(answer ? ['Solution:', ...write(answer), `Solved in ${number * 37} ms`] : ['Timed out']),
    '',
  ];
}

export const STYLES: Record<string, Style> = {
  spaces: oneAfterAnother(spaced),
  lists: oneAfterAnother(listed),
  'nested lists': oneAfterAnother((line) => [`[${listed(line).join(', ')}]`]),
  frames: oneAfterAnother(framed),
  colours: oneAfterAnother(coloured),
  'answers alone': (_, answer) => (answer ? [answer] : []),
  'pairs on a line': (puzzle, answer) => [answer ? `${puzzle} -> ${answer}` : puzzle],
  'touching grids': (puzzle, answer) => [...rows(puzzle), ...(answer ? rows(answer) : [])],
  'bare timings': (puzzle, answer, number) => [
    ...spaced(puzzle),
    '',
    ...(answer ? [...spaced(answer), `0.00${number}4172`] : []),
    '',
  ],
  'side by side': (puzzle, answer) => [
    ...spaced(puzzle, '.').map((row, at) => (answer ? `${row}     ${spaced(answer)[at]}` : row)),
    '',
  ],
  'a prompt on the first row': (_, answer) =>
    answer ? [...spaced(answer).map((row, at) => (at ? row : `Enter a puzzle: ${row}`)), ''] : [],
};
