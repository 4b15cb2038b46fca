/** The subcommands and their options. Each one's code is loaded only when it runs. */
import { Command, Option } from 'commander';
import { version } from '../../package.json';
import { LEVELS } from '../logic/scale';
import { LAYOUTS } from '../text/write/layouts';
import type { GenerateOptions } from './commands/generate';
import type { GradeOptions } from './commands/grade';
import type { Expectation } from './expect';
import { expandPatterns, STANDARD_INPUT } from './io/file-names';
import { printable } from './io/output';
import { oneOf, repeatable, single, wholeNumber } from './options';

const EXPECTATIONS: readonly Expectation[] = ['solved', 'unique', 'unsolvable'];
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

function refuseSecondStandardInput(command: Command): void {
  const { against } = command.opts<{ against?: string }>();
  // The puzzles are read again for each file of answers.
  const reads = command.args.flatMap((file) => [file, against]);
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
  .addOption(
    repeatable(
      '--expect <what>',
      `fail unless all are ${EXPECTATIONS.join('|')}`,
      oneOf(EXPECTATIONS),
    ),
  )
  .option('--json', JSON_HELP);

program
  .command('grade')
  .description("find and judge the answers in a solver's output")
  .argument('<puzzles>', 'the puzzles that it was given')
  .argument('<output...>', `what it printed: files or patterns, or ${STANDARD_INPUT}`)
  .option('--json', 'print one line of JSON for each output')
  .hook('preAction', refuseSecondStandardInput)
  .action(async (puzzles: string, outputs: string[], options: GradeOptions) =>
    (await import('./commands/grade')).run(puzzles, await expandPatterns(outputs), options),
  );

reading('solve', 'print the solution of each puzzle', () => import('./commands/solve')).option(
  '--json',
  JSON_HELP,
);

reading('rate', 'print how hard each puzzle is', () => import('./commands/rate')).option(
  '--json',
  JSON_HELP,
);

reading('explain', 'print each step from the givens on', () => import('./commands/explain')).option(
  '--json',
  JSON_HELP,
);

program
  .command('generate')
  .description('print new symmetric puzzles with one solution')
  .option('--count <n>', 'how many', wholeNumber, 1)
  .addOption(new Option('--level <level>', 'how hard').choices(LEVELS))
  .option('--seed <text>', 'the same seed gives the same puzzles')
  .addOption(new Option('--layout <name>', 'how to write them').choices(LAYOUTS).default('line'))
  .action(async (options: GenerateOptions) => (await import('./commands/generate')).run(options));

reading('format', 'tidy each grid, or convert it to a layout', () => import('./commands/format'))
  .addOption(new Option('--layout <name>', 'the layout to convert to').choices(LAYOUTS))
  .addOption(new Option('--write', 'replace each file instead of printing it').conflicts('check'))
  .option('--check', 'change nothing, and fail if a file would change')
  .hook('preAction', refuseWritingStandardInput);
