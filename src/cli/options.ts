/** How the values of options are read. */
import { InvalidArgumentError, Option } from 'commander';
import { listOf } from '../model/words';

type Parser<T> = (text: string) => T;

/** An option that takes one value. Commander by itself would drop the first of two. */
export function single<T>(flags: string, help: string, parse: Parser<T>): Option {
  return new Option(flags, help).argParser((text: string, earlier: T | undefined) => {
    if (earlier !== undefined) throw new InvalidArgumentError('The option can be given only once.');
    return parse(text);
  });
}

/** An option whose values add up, whether it is repeated or they are joined by commas. */
export function repeatable<T>(flags: string, help: string, parse: Parser<T>): Option {
  return new Option(flags, help).argParser((text: string, earlier: T[] = []) => [
    ...new Set([...earlier, ...text.split(',').map((part) => parse(part.trim()))]),
  ]);
}

export function oneOf<T extends string>(choices: readonly T[]): Parser<T> {
  return (text) => {
    const choice = choices.find((known) => known === text);
    if (choice) return choice;
    throw new InvalidArgumentError(`It must be ${listOf(choices, 'or')}.`);
  };
}

export function wholeNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, 1 or more.');
}
