/** A puzzle's rules as a player is told them. */
import { symbolsInUse } from '../model/digits';
import { geometryOf } from '../model/geometry';
import type { Position } from '../model/position';
import { sentencesOf } from '../model/rules';
import { listOf } from '../model/words';

/** A few sentences run on. Among more, a rule is easier to find if each starts a line. */
export function ruleParagraphs(position: Position): string[] {
  const sentences = ruleSentences(position);
  return sentences.length > 3 ? sentences : [sentences.join(' ')];
}

export function ruleSentences(position: Position): string[] {
  const { rules } = position;
  const { boxes } = geometryOf(rules);
  const box = rules.regions ? 'outlined region' : 'box';
  const houses = boxes.length > 0 ? `row, column and ${box}` : 'row and column';
  const unknown = rules.unknown ?? [];
  return [
    `Fill each ${houses} with ${describeSymbols(position)}.`,
    ...sentencesOf(rules),
    ...(rules.words ?? []),
    ...(unknown.length > 0 ? [`Neither drawn nor checked: ${listOf(unknown)}.`] : []),
  ];
}

/** As in `1 to 6`, or `1 to 9 and A to G`. */
export function describeSymbols(position: Position): string {
  const used = symbolsInUse(position);
  const isNumber = (symbol: string): boolean => /^\d/.test(symbol);
  const runs = [used.filter(isNumber), used.filter((symbol) => !isNumber(symbol))];
  return listOf(
    runs
      .filter((run) => run.length > 0)
      .map((run) => (run.length > 1 ? `${run[0]} to ${run[run.length - 1]}` : run[0])),
  );
}
