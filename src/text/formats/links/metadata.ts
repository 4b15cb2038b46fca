/** SudokuPad keeps a puzzle's title, rules and more under `metadata`, or in cages without cells. */
import { isObject, isUsed, itemsOf, textOf, type JsonObject } from './json';

const FIELDS: Partial<Record<string, string>> = {
  title: 'title',
  author: 'author',
  rules: 'ruleset',
  solution: 'solution',
};
/** What only changes how the puzzle is shown. */
const DISPLAY = /^(?:msg|bg|source$|fog|id$|url$|date$)/;

/** The puzzle with all of that in the fields where f-puzzles has it. */
export function withMetadata(board: JsonObject): JsonObject {
  const { metadata, ...result } = board;
  const entries = isObject(metadata) ? Object.entries(metadata) : [];
  for (const field of ['cage', 'killercage']) {
    result[field] = itemsOf(board[field]).filter((cage) => {
      if (!isObject(cage) || typeof cage.value !== 'string') return true;
      const [, key, value] = /^(\w+):\s*(.+)$/s.exec(cage.value) ?? [];
      const hasCells = itemsOf(cage.cells).length > 0;
      const isNote = key && (!hasCells || FIELDS[key] !== undefined || DISPLAY.test(key));
      if (isNote) entries.push([key, value]);
      return !isNote && (hasCells || cage.value !== '');
    });
  }
  for (const [key, value] of entries) {
    const field = FIELDS[key.toLowerCase()];
    if (DISPLAY.test(key) || !isUsed(value) || value === 'false') continue;
    if (value === true || value === 'true') result[key.toLowerCase()] = true;
    else if (field && field !== 'ruleset') result[field] ||= value;
    else {
      const words = itemsOf(value).map((line) => (field ? line : `${key}: ${textOf(line)}`));
      result.ruleset = [...itemsOf(result.ruleset), ...words];
    }
  }
  return result;
}
