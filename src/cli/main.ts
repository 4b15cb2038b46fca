#!/usr/bin/env node
import { CommanderError } from 'commander';
import { CANNOT_RUN, causeOf, fail } from './io/exit';
import { endOnWriteError, finish, printable, printError } from './io/output';
import { program, withSymmetryNamed } from './program';

async function run(): Promise<void> {
  process.stdout.on('error', endOnWriteError);
  try {
    await program.parseAsync(withSymmetryNamed(process.argv.slice(2)), { from: 'user' });
  } catch (error) {
    // Commander has printed its own message, or the help that was asked for.
    const isCommanders = error instanceof CommanderError;
    if (!isCommanders) printError(`error: ${printable(causeOf(error))}`);
    if (!isCommanders || error.exitCode !== 0) fail(CANNOT_RUN);
  }
  await finish();
}

void run();
