/** The subcommands and their options. Each one's code is loaded only when it runs. */
import { Command, Option } from 'commander';
import { existsSync } from 'node:fs';
import { version } from '../../package.json';
import { SYMMETRIES } from '../logic/givens/symmetry';
import { LEVELS } from '../logic/scale';
import { listOf } from '../model/words';
import { DEFAULT_TIME_LIMIT } from '../solver/limits';
import { LAYOUTS } from '../text/write/layouts';
import type { GenerateOptions } from './commands/generate';
import type { GradeOptions } from './commands/grade';
import type { Expectation } from './expect';
import { expandPatterns, STANDARD_INPUT } from './io/file-names';
import { printable } from './io/output';
import {
  oneOf,
  range,
  repeatable,
  ruleLine,
  seconds,
  single,
  technique,
  wholeNumber,
  wholeRange,
} from './options';

const EXPECTATIONS: readonly Expectation[] = ['solved', 'unique', 'unsolvable'];
const EXPECT_HELP = `fail unless every puzzle is ${listOf(EXPECTATIONS, 'or')}`;
const SYMMETRY_HELP = `${listOf(SYMMETRIES, 'or')} (default: half-turn)`;
const JSON_HELP = 'print one line of JSON for each puzzle';
const EXIT_HELP = `
Exit code:
  0  nothing is wrong
  1  a puzzle has an error or a warning, or is not what was asked for
  2  the call is wrong, or a file cannot be opened`;

export const program = new Command('sudoku')
  .description('Check, solve, rate, make and print Sudoku puzzles in text files.')
  .version(version)
  .addHelpText('after', EXIT_HELP)
  .configureOutput({
    outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
  })
  .exitOverride();

interface Subcommand<Options> {
  run(files: readonly string[], options: Options): Promise<void>;
}

/** A subcommand that reads files. */
function reading<Options>(
  name: string,
  description: string,
  load: () => Promise<Subcommand<Options>>,
): Command {
  return program
    .command(name)
    .description(description)
    .argument('<file...>', `files or patterns, or ${STANDARD_INPUT} for standard input`)
    .hook('preAction', refuseSecondStandardInput)
    .action(async (names: string[], options: Options) =>
      (await load()).run(await expandPatterns(names), options),
    );
}

/** A subcommand that searches, and has one result for each puzzle. */
function answering<Options>(
  name: string,
  description: string,
  load: () => Promise<Subcommand<Options>>,
): Command {
  return reading(name, description, load)
    .addOption(defaultRules())
    .addOption(timeLimit())
    .option('--json', JSON_HELP);
}

function defaultRules(): Option {
  return repeatable('--rules <rules>', 'for puzzles that declare none, as in diagonal', ruleLine);
}

function timeLimit(): Option {
  const help = `for each puzzle (default: ${DEFAULT_TIME_LIMIT})`;
  return single('--time-limit <seconds>', help, seconds);
}

function reportFormat(formats: readonly string[]): Option {
  const help = `print a report: ${listOf(formats, 'or')}`;
  return single('--format <name>', help, oneOf(formats)).conflicts('json');
}

function refuseSecondStandardInput(command: Command): void {
  const { against, exclude } = command.opts<{ against?: string; exclude?: string }>();
  // The puzzles are read again for each file of answers.
  const reads = [exclude, ...command.args.flatMap((file) => [file, against])];
  if (reads.filter((file) => file === STANDARD_INPUT).length > 1) {
    command.error('error: standard input can be read only once');
  }
}

function refuseWritingStandardInput(command: Command): void {
  if (command.opts().write && command.args.includes(STANDARD_INPUT)) {
    command.error("error: option '--write' cannot replace standard input");
  }
}

reading('check', 'report the problems of each puzzle', () => import('./commands/check'))
  .addOption(single('--against <puzzles>', 'take the grids as answers to these, in order', String))
  .addOption(repeatable('--expect <what>', EXPECT_HELP, oneOf(EXPECTATIONS)))
  .addOption(defaultRules())
  .addOption(timeLimit())
  .addOption(reportFormat(['github', 'junit']))
  .option('--json', JSON_HELP);

program
  .command('grade')
  .description("find and judge the answers in a solver's output")
  .argument('<puzzles>', 'the puzzles that it was given')
  .argument('<output...>', `what it printed: files or patterns, or ${STANDARD_INPUT}`)
  .addOption(defaultRules())
  .addOption(reportFormat(['github', 'junit', 'csv']))
  .option('--json', 'print one line of JSON for each output')
  .hook('preAction', refuseSecondStandardInput)
  .action(async (puzzles: string, outputs: string[], options: GradeOptions) =>
    (await import('./commands/grade')).run(puzzles, await expandPatterns(outputs), options),
  );

answering('solve', 'print the solution of each puzzle', () => import('./commands/solve'));

answering(
  'count',
  'count the solutions of each puzzle',
  () => import('./commands/count'),
).addOption(single('--limit <n>', 'stop at this many (default: 100000)', wholeNumber));

answering(
  'candidates',
  'print the digits that each cell has in some solution',
  () => import('./commands/candidates'),
);

answering('rate', 'print how hard each puzzle is', () => import('./commands/rate'));

answering('explain', 'print every step from the givens on', () => import('./commands/explain'));

answering('hint', 'print the next step from the entries on', () => import('./commands/hint'))
  .addOption(
    new Option('--step', 'pencil in the candidates, make one step, and print the game').conflicts(
      'json',
    ),
  )
  .option('--reveal', "where no step is left, tell the solver's digit");

program
  .command('generate')
  .description('print new puzzles with one solution')
  .option('--count <n>', 'how many', wholeNumber, 1)
  .addOption(new Option('--level <level>', 'how hard').choices(LEVELS))
  .option('--seed <text>', 'the same seed gives the same puzzles')
  .addOption(single('--size <n>', 'how many cells a row has (default: 9)', wholeNumber))
  .addOption(
    repeatable(
      '--rules <names>',
      'any rules, or killer, jigsaw, kropki or xv, as in thermo,arrow',
      String,
    ),
  )
  .addOption(single('--clues <range>', 'how many givens, as in 36..40', wholeRange))
  .addOption(single('--symmetry <name>', SYMMETRY_HELP, oneOf(SYMMETRIES)))
  .addOption(single('--needs <technique>', 'one that it practises, as in x-wing', technique))
  .addOption(new Option('--layout <name>', 'how to write them').choices(LAYOUTS).default('line'))
  .action(async (options: GenerateOptions) => (await import('./commands/generate')).run(options));

reading('minimize', 'print a file without redundant givens', () => import('./commands/minimize'))
  .option('--all', 'also remove redundant rule lines, and the sums of cages')
  .addOption(single('--symmetry [name]', `keep one: ${SYMMETRY_HELP}`, oneOf(SYMMETRIES)))
  .addOption(defaultRules())
  .addOption(timeLimit());

reading('filter', 'print the puzzles that pass, as written', () => import('./commands/filter'))
  .addOption(single('--rating <range>', 'as in 2.6..3.4', range))
  .addOption(repeatable('--level <level>', `any of ${listOf(LEVELS)}`, oneOf(LEVELS)))
  .addOption(single('--clues <range>', 'as in 17..22', wholeRange))
  .addOption(repeatable('--needs <technique>', 'used at any step, as in x-wing', technique))
  .option('--unique', 'with exactly one solution')
  .option('--distinct', 'not an earlier puzzle turned, shuffled or relabelled')
  .addOption(
    single('--exclude <file>', 'not a puzzle of this file, in any of those disguises', String),
  )
  .addOption(single('--sort <key>', 'by rating or clues', oneOf(['rating', 'clues'])))
  .addOption(defaultRules())
  .addOption(timeLimit());

reading('print', 'write an HTML page that prints as a booklet', () => import('./commands/print'))
  .addOption(single('--per-page <n>', '1, 2, 4 or 6 puzzles', oneOf([1, 2, 4, 6])))
  .option('--answers', 'add the solutions at the back')
  .addOption(single('--page <size>', 'a4, a5, letter, or as in 6x9in or 148x210mm', String))
  .addOption(single('--margin <length>', 'on every side (default: 15mm)', String))
  .addOption(single('--gutter <length>', 'more margin at the binding, as in 0.25in', String))
  .addOption(single('--title <text>', 'at the foot of each page (default: Sudoku)', String))
  .addOption(defaultRules())
  .addOption(timeLimit());

reading(
  'link',
  'print a SudokuPad link for each puzzle',
  () => import('./commands/link'),
).addOption(defaultRules());

reading('format', 'tidy each grid, or convert it to a layout', () => import('./commands/format'))
  .addOption(new Option('--layout <name>', 'the layout to convert to').choices(LAYOUTS))
  .addOption(new Option('--write', 'replace each file instead of printing it').conflicts('check'))
  .option('--check', 'change nothing, and fail if a file would change')
  .hook('preAction', refuseWritingStandardInput);

program
  .command('lsp')
  .description('be a language server for an editor, on standard input and output')
  // Many editors pass this to every server.
  .addOption(new Option('--stdio').hideHelp())
  .action(async () => (await import('./commands/lsp')).run());

/** In `minimize --symmetry a.txt`, Commander would take the file for the symmetry's name. */
export function withSymmetryNamed(args: readonly string[]): string[] {
  return args.map((arg, at) => {
    if (args[0] !== 'minimize' || arg !== '--symmetry') return arg;
    const next = args.at(at + 1) ?? '';
    const isName =
      SYMMETRIES.some((name) => name === next) || (/^\w[\w-]*$/.test(next) && !existsSync(next));
    return isName ? arg : '--symmetry=half-turn';
  });
}
