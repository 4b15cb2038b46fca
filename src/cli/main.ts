#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { LEVELS } from '../logic/scale';
import { LAYOUTS } from '../text/write/layouts';
import { check } from './check';
import { CANNOT_RUN, causeOf, fail } from './exit';
import { EXPECTATIONS } from './expect';
import { explain } from './explain';
import { format } from './format';
import { generate } from './generate';
import { STANDARD_INPUT } from './input';
import { endOnWriteError, finish, printable, printError } from './output';
import { rate } from './rate';
import { solve } from './solve';

const JSON_HELP = 'print one line of JSON for each puzzle';
const EXIT_HELP = `
Exit code:
  0  nothing is wrong
  1  a puzzle has an error or a warning, or is not what was asked for
  2  the call is wrong, or a file cannot be opened`;

const program = new Command('sudoku')
  .description('Check, solve, rate, explain, generate and format Sudoku puzzles in text files.')
  .version(version)
  .addHelpText('after', EXIT_HELP)
  .configureOutput({
    outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
  })
  .exitOverride();

/** A subcommand that reads files. */
function reading(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<file...>', `files in any layout, or ${STANDARD_INPUT} for standard input`)
    .hook('preAction', refuseSecondStandardInput);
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

function parseCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, 1 or more.');
}

reading('check', 'report the problems of each puzzle')
  .option('--against <puzzles>', "take each file's grids as answers to these puzzles, in order")
  .addOption(new Option('--expect <what>', 'fail unless every puzzle is so').choices(EXPECTATIONS))
  .option('--json', JSON_HELP)
  .action(check);

reading('solve', 'print the solution of each puzzle').option('--json', JSON_HELP).action(solve);

reading('rate', 'print how hard each puzzle is').option('--json', JSON_HELP).action(rate);

reading('explain', 'print each step of a solution').option('--json', JSON_HELP).action(explain);

program
  .command('generate')
  .description('print new symmetric puzzles with one solution')
  .option('--count <n>', 'how many', parseCount, 1)
  .addOption(new Option('--level <level>', 'how hard').choices(LEVELS))
  .option('--seed <text>', 'the same seed gives the same puzzles')
  .addOption(new Option('--layout <name>', 'how to write them').choices(LAYOUTS).default('line'))
  .action(generate);

reading('format', 'tidy each grid, or convert it to a layout')
  .addOption(new Option('--layout <name>', 'the layout to convert to').choices(LAYOUTS))
  .addOption(new Option('--write', 'replace each file instead of printing it').conflicts('check'))
  .option('--check', 'change nothing, and fail if a file would change')
  .hook('preAction', refuseWritingStandardInput)
  .action(format);

async function run(): Promise<void> {
  process.stdout.on('error', endOnWriteError);
  try {
    await program.parseAsync();
  } catch (error) {
    // Commander has printed its own message, or the help that was asked for.
    const isCommanders = error instanceof CommanderError;
    if (!isCommanders) printError(`error: ${printable(causeOf(error))}`);
    if (!isCommanders || error.exitCode !== 0) fail(CANNOT_RUN);
  }
  await finish();
}

void run();
