import type { Blame, Suspect } from '../../logic/slips/blame';
import type { Mend } from '../../logic/slips/mends';
import { nameOfClue } from '../../model/clues';
import type { Position } from '../../model/position';
import type { Extra } from '../../model/rule';
import { ruleOf } from '../../model/rules';
import { cage, nameOfCage } from '../../model/rules/cage';
import type { Shape } from '../../model/shape';
import { capitalised, listOf } from '../../model/words';

/** Which clues are to blame for having no solution, in words. */

/** For a message that does not stand at a clue, and so names each. */
export function describeBlame(position: Position, blame: Blame): string {
  const name = (clue: Extra): string => nameOf(clue, position.rules.shape);
  if (blame.kind === 'together') return describeClash(position, blame.clues.map(name));
  const ways = blame.suspects.map((one) => wayOut(one, name(one.clue)));
  return `It has one ${ways.join(', or ')}.${describeOthers(blame.others)}`;
}

/** What to say at each of the clues, the likeliest first. */
export function accusations(
  position: Position,
  blame: Blame,
): { clue: Extra; text: string; mends: readonly Mend[] }[] {
  const here = (clue: Extra): string => `this ${nounOf(clue)}`;
  if (blame.kind === 'suspects')
    return blame.suspects.map((one) => ({
      ...one,
      text: `It has one ${wayOut(one, here(one.clue))}.${describeOthers(blame.others)}`,
    }));
  return blame.clues.map((clue) => {
    const others = blame.clues.filter((other) => other !== clue);
    const names = [here(clue), ...others.map((other) => nameOf(other, position.rules.shape))];
    return { clue, text: describeClash(position, names), mends: [] };
  });
}

/** The title of a quick fix. */
export function describeMend(typed: Extra, { clue, change }: Mend): string {
  const noun = nounOf(typed);
  if (change.kind === 'number') return `Change ${typed.number} to ${clue.number}`;
  if (change.kind === 'rule') return `Change to "${clue.kind}"`;
  if (change.kind !== 'word') return `Reverse the ${noun}`;
  if (!change.from) return `Add ${change.to} to the ${noun}`;
  return change.to
    ? `Change ${change.from} to ${change.to}`
    : `Take ${change.from} out of the ${noun}`;
}

function wayOut({ clue, mends }: Suspect, name: string): string {
  if (mends.length === 0) return `without ${name}`;
  const numbers = mends.flatMap((mend) =>
    mend.change.kind === 'number' ? (mend.clue.number ?? []) : [],
  );
  if (numbers.length === 0) return `if ${name} ${listOf(mends.map(difference), 'or')}`;
  const verb = clue.kind === cage.name ? 'adds up to' : 'has the number';
  return `if ${name} ${verb} ${listOf(
    numbers.sort((a, b) => a - b),
    'or',
  )}`;
}

function difference({ clue, change }: Mend): string {
  if (change.kind === 'rule') return `is changed to "${clue.kind}"`;
  if (change.kind !== 'word') return 'runs the other way';
  if (!change.from) return `also has ${change.to}`;
  return change.to ? `has ${change.to} in place of ${change.from}` : `leaves out ${change.from}`;
}

function describeOthers(count: number): string {
  if (count === 0) return '';
  return ` It also has one without ${count > 1 ? `any one of ${count} other clues` : 'one other clue'}.`;
}

function describeClash({ givens }: Position, names: readonly string[]): string {
  const parts = [...names, ...(givens.some(Boolean) ? ['the givens'] : [])];
  return `${capitalised(listOf(parts))} cannot hold${parts.length > 1 ? ' together' : ''}.`;
}

function nameOf(clue: Extra, shape: Shape): string {
  return clue.kind === cage.name ? nameOfCage(clue, shape) : nameOfClue(clue, shape);
}

function nounOf(clue: Extra): string {
  const { name, noun = name, place } = ruleOf(clue);
  return place ? noun : 'rule';
}
