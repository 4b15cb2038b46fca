/** How the values of options are read. */
import { InvalidArgumentError, Option } from 'commander';
import { techniqueNamed, TECHNIQUES, type TechniqueName } from '../logic/technique-names';
import { listOf } from '../model/words';
import { readRuleLines } from '../text/rules/read';

type Parser<T> = (text: string) => T;

/** Both ends are included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

const RANGE = /^(\d+(?:\.\d+)?)?(\.\.)?(\d+(?:\.\d+)?)?$/;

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

export function oneOf<T extends string | number>(choices: readonly T[]): Parser<T> {
  return (text) => {
    const choice = choices.find((known) => String(known) === text);
    if (choice) return choice;
    throw new InvalidArgumentError(`It must be ${listOf(choices, 'or')}.`);
  };
}

export function wholeNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, 1 or more.');
}

export function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds, more than 0.');
}

export function range(text: string): Range {
  const [, from, dots, to] = (RANGE.exec(text) ?? []) as (string | undefined)[];
  if (dots ? !from && !to : !from || to) {
    throw new InvalidArgumentError('It must be a number, MIN..MAX, MIN.. or ..MAX.');
  }
  const [min, max] = [Number(from ?? 0), Number(dots ? (to ?? Infinity) : from)];
  if (min > max) throw new InvalidArgumentError('The smaller number must come first.');
  return { min, max };
}

export function wholeRange(text: string): Range {
  if (/\d\.\d/.test(text)) throw new InvalidArgumentError('It must have whole numbers.');
  return range(text);
}

export function technique(text: string): TechniqueName {
  const known = techniqueNamed(text);
  if (known) return known;
  const ids = TECHNIQUES.map(({ id }) => id);
  throw new InvalidArgumentError(`It must be ${listOf(ids, 'or')}.`);
}

/** A line of `[Rules]`. */
export function ruleLine(text: string): string {
  const problem = readRuleLines(text).problems.at(0);
  if (problem) throw new InvalidArgumentError(problem.message);
  return text;
}
