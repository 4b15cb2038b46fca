/** `[Cages]`: a map with a letter for each cage, and then their sums as `A=3 B=15`. */
import { cage } from '../../model/rules/cage';
import type { Shape } from '../../model/shape';
import { quoted } from '../../model/words';
import type { Problem, Span } from '../problem';
import { checked } from './extras';
import { cellsBySymbol, mapRows, readMap } from './map';
import type { Declaration, LineText } from './sections';
import { badRule, isProblem, spanOver, wordsIn, type Word } from './words';

export const NO_CAGE = '.';
const SUM_OR_STRAY = /[^\s,;=:]+(?:\s*[=:]\s*[\d?][^\s,;]*|[=:][^\s,;]*)?/g;
/** `b=?` says that the cage is meant to have no sum. */
const SUM = /^([^\s=:]+)\s*[=:]\s*(\d+|\?)$/;

type Sum = Word & { readonly number?: number };

export function cageRows(lines: readonly LineText[]): LineText[] {
  return mapRows(lines).filter((line) => !holdsSums(line));
}

export function readCages(
  lines: readonly LineText[],
  shape: Shape,
  header: Span,
): (Declaration | Problem)[] {
  const words = readMap(cageRows(lines), shape.size, header);
  if (isProblem(words)) return [words];
  const cages = cellsBySymbol(words.map(({ text }) => text));
  cages.delete(NO_CAGE);
  const { sums, problems } = readSums(mapRows(lines).filter(holdsSums), cages);
  const declarations = [...cages].map(([letter, cells]) => {
    const sum = sums.get(letter);
    if (!sum && sums.size > 0 && problems.length === 0) {
      const message = `Cage ${quoted(letter)} has no sum, though others have. If none is meant, write ${quoted(`${letter}=?`)}.`;
      return badRule(message, words[cells[0]]);
    }
    const number = sum?.number === undefined ? {} : { number: sum.number };
    const extra = checked(
      { kind: cage.name, ...number, cells },
      { shape, extras: [] },
      sum ?? words[cells[0]],
    );
    const places = [...cells.map((cell) => words[cell]), ...(sum ? [sum] : [])];
    return isProblem(extra) ? extra : { extra, spans: places.map((word) => spanOver([word])) };
  });
  return [...declarations, ...problems];
}

function holdsSums({ text }: LineText): boolean {
  return /[=:]/.test(text);
}

function readSums(
  lines: readonly LineText[],
  cages: ReadonlyMap<string, unknown>,
): { sums: Map<string, Sum>; problems: Problem[] } {
  const sums = new Map<string, Sum>();
  const problems: Problem[] = [];
  for (const word of lines.flatMap((line) => wordsIn(line, SUM_OR_STRAY))) {
    const [, letter, number] = SUM.exec(word.text) ?? [];
    if (!letter) problems.push(badRule(`${quoted(word.text)} is not a sum such as A=15.`, word));
    else if (!cages.has(letter))
      problems.push(badRule(`The map has no cage ${quoted(letter)}. Letter case matters.`, word));
    else if (sums.has(letter))
      problems.push(badRule(`Cage ${quoted(letter)} already has a sum.`, word));
    else sums.set(letter, { ...word, number: number === '?' ? undefined : Number(number) });
  }
  return { sums, problems };
}
