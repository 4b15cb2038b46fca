import { withClue, withoutClue } from '../../model/clues';
import type { Extra } from '../../model/rule';
import { extraKey, ruleOf, type Rules, rulesKey } from '../../model/rules';
import type { Span } from '../problem';
import type { Puzzle } from '../puzzle';
import { readText } from '../reader';
import { NO_CAGE } from '../rules/cages';
import { readExtra } from '../rules/extras';
import { type Declaration, placeOfSection, sectionOn, spanOfClue } from '../rules/sections';
import { statementsIn } from '../rules/statements';
import { isProblem } from '../rules/words';
import { extraLine, sizeLine } from '../rules/write';
import { appendSection, insertSection } from './declare';
import {
  applyEdits,
  insertUnder,
  type Lines,
  replaceSpan,
  sliceLines,
  type TextEdit,
} from './edits';
import { readsAlike } from './read-back';
import { UnwritableError } from './unwritable';

/** Edits that add a clue to a puzzle's rules or take one out, and leave all other text as it is. */

/** The line goes into the puzzle's own [Rules] or, if it has none to itself, into a new one. */
export function addClue(lines: Lines, puzzle: Puzzle, clue: Extra): TextEdit[] {
  const { rules } = puzzle.position;
  const line = extraLine(clue, rules.shape);
  const own = puzzle.rulesText?.sections.filter(({ name }) => name === 'rules') ?? [];
  const ends = own.map(
    (section) => section.lines.findLast(({ text }) => text.trim()) ?? placeOfSection(section),
  );
  const section = `[Rules]\n${line}`;
  const ways = [
    ...ends.map((end) => insertUnder(lines, end.line, line)).reverse(),
    insertSection(puzzle, section),
    appendSection(lines, puzzle, section),
  ];
  return verified(
    lines,
    puzzle,
    withClue(rules, clue),
    ways.map((edit) => [edit]),
  );
}

/** The reader's verdict on the line that a clue would get. */
export function faultOfLine(clue: Extra, { shape, regions }: Rules): string | undefined {
  const lines = [{ line: 0, start: 0, text: extraLine(clue, shape) }];
  const [statement] = statementsIn([{ name: 'rules', lines }]);
  const read = readExtra(ruleOf(clue), statement, { shape, regions, extras: [] });
  return isProblem(read) ? read.message : undefined;
}

export function removeClue(lines: Lines, puzzle: Puzzle, clue: Extra): TextEdit[] {
  return writeFewerClues(lines, puzzle, withoutClue(puzzle.position.rules, clue));
}

/** `wanted` is the puzzle's rules, less some clues and the numbers of some others. */
export function writeFewerClues(lines: Lines, puzzle: Puzzle, wanted: Rules): TextEdit[] {
  const kept = new Set(wanted.extras.map(extraKey));
  const changes = ({ extra }: Declaration): boolean => !!extra && !kept.has(extraKey(extra));
  const inherited = puzzle.inherited?.declarations.find(changes);
  if (inherited)
    throw new UnwritableError(
      `Other puzzles share this rule, so it was left. It is on line ${inherited.spans[0].line + 1}.`,
    );
  const { declarations = [], sections = [] } = puzzle.rulesText ?? {};
  const cuts = declarations.filter(changes).flatMap((declaration): Cut[] => {
    const { spans, extra } = declaration;
    if (!extra) return [];
    const isInMap = sectionOn(sections, spans[0].line)?.name === 'cages';
    if (kept.has(extraKey({ ...extra, number: undefined }))) {
      const number = spanOfNumber(lines, declaration);
      return [{ ...number, filler: isInMap ? '?' : undefined }];
    }
    return spans.map((span, at) => {
      const width = [...lines.at(span.line).slice(span.start, span.end)].length;
      const isMapCell = isInMap && at < extra.cells.length;
      return { ...span, filler: isMapCell ? NO_CAGE.padEnd(width) : undefined };
    });
  });
  const edits = [...new Set(cuts.map(({ line }) => line))].map((line) =>
    cutFrom(
      lines,
      line,
      cuts.filter((cut) => cut.line === line),
    ),
  );
  return verified(lines, puzzle, wanted, [edits]);
}

/** Where a clue's number stands: the `15` of `cage 15 r1c1 r1c2`, or of a map's `A=15`. */
export function spanOfNumber(lines: Lines, { spans }: Declaration): Span {
  const last = spans[spans.length - 1];
  const text = lines.at(last.line).slice(last.start, last.end);
  const found = (spans.length > 1 ? /\d+$/ : /\b\d+\b/).exec(text);
  if (!found) return last;
  const start = last.start + found.index;
  return { line: last.line, start, end: start + found[0].length };
}

interface Cut extends Span {
  /** What takes its place in a map. */
  readonly filler?: string;
}

/** Changes only the words that differ. In a map, only a cage's sum can be changed. */
export function replaceClue(lines: Lines, puzzle: Puzzle, typed: Extra, meant: Extra): TextEdit[] {
  const { rules } = puzzle.position;
  const span = spanOfClue(puzzle.rulesText, typed);
  if (!span) throw new UnwritableError("This rule is not in the puzzle's own text.");
  const written = lines.at(span.line).slice(span.start, span.end);
  const [before, after] = [typed, meant].map((clue) => extraLine(clue, rules.shape).split(' '));
  let at = -1;
  const wordByWord = written.replace(/[\w-]+|[=~]/g, (word) =>
    before[++at] === after[at] ? word : (after.at(at) ?? ''),
  );
  const ways = [
    [wordByWord.replace(/[\s,]+$/, ''), ...after.slice(before.length)].join(' '),
    written.replace(/\d+$/, `${meant.number}`),
    after.join(' '),
  ];
  const wanted = withClue(withoutClue(rules, typed), meant);
  return verified(
    lines,
    puzzle,
    wanted,
    ways.map((text) => [replaceSpan(span, text)]),
  );
}

/** A word without a filler goes with its separator, and an emptied line goes too. */
function cutFrom(lines: Lines, line: number, cuts: readonly Cut[]): TextEdit {
  let text = lines.at(line);
  const to = { line, character: text.length };
  for (const { start, end, filler } of cuts.toSorted((a, b) => b.start - a.start)) {
    const [before, after] = [text.slice(0, start), text.slice(end)];
    const rest = after.replace(/^[\s,;]+/, '');
    if (filler) text = before + filler + after;
    else text = rest ? before + rest : before.replace(/[\s,;]+$/, '');
  }
  if (!/^[\s*•-]*$/.test(text)) return { from: { line, character: 0 }, to, text };
  return { from: { line: line - 1, character: lines.at(line - 1).length }, to, text: '' };
}

/**
 * The first way that gives the puzzle these rules and changes no other. The whole text is read, as
 * a section can govern the puzzles below it.
 */
function verified(lines: Lines, puzzle: Puzzle, wanted: Rules, ways: TextEdit[][]): TextEdit[] {
  if (puzzle.record)
    throw new UnwritableError(
      'The rules of a record cannot be changed for you. Change them in the text.',
    );
  const text = sliceLines(lines, 0, lines.count - 1).join('\n');
  const before = readText(text);
  const index = before.findIndex(({ line }) => line === puzzle.line);
  let why = 'The text would not read as this puzzle after that change, so it was not made.';
  for (const edits of ways) {
    const after = readText(applyEdits(text, edits));
    if (
      puzzle.givensText.dialect === 'absent' &&
      after[index]?.position.rules.shape.size !== wanted.shape.size
    )
      why = `Only its cages show this puzzle's size. First write "${sizeLine(wanted.shape)}" under [Rules].`;
    if (after.length !== before.length || !hasOnlyNewRules(puzzle, after[index], wanted)) continue;
    if (before.every((one, at) => at === index || readsAlike(one, after[at]))) return edits;
    why = 'Other puzzles share these rules, so they were left. Change them in the text.';
  }
  throw new UnwritableError(why);
}

/** Unknown rules are not compared, as the word `killer` is one only while there is no cage. */
function hasOnlyNewRules(before: Puzzle, after: Puzzle, wanted: Rules): boolean {
  const { rules } = after.position;
  const keyOf = ({ extras, ...rest }: Rules): string =>
    [rulesKey({ ...rest, extras: [], unknown: [] }), ...extras.map(extraKey).sort()].join();
  return (
    keyOf(rules) === keyOf(wanted) &&
    readsAlike({ ...before, position: { ...before.position, rules }, notices: [] }, after)
  );
}
