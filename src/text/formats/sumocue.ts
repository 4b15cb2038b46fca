/** The killer line of SumoCue and JSudoku: `3x3::k:`, then for each cell its cage and a colon. */
import { blankGrid } from '../../model/digits';
import { startOf } from '../../model/position';
import { bareExtra, CLASSIC } from '../../model/rules';
import { cage } from '../../model/rules/cage';
import { diagonal } from '../../model/rules/diagonal';
import { countOf, quoted } from '../../model/words';
import { cellsBySymbol } from '../rules/map';
import type { LineText } from '../rules/sections';
import { ruleLines } from '../rules/write';
import { checkedRules, undecodable, type EncodedPuzzle } from './encoded';

const KILLER_LINE = /(?<![^\s"',])(\d+x\d+):(\w*):k:([^\s"',]*)/;
/** A cell's number is its cage's sum times this, plus the cage's own number. */
const SUM_UNIT = 256;

export function readSumoCue({ line, start, text }: LineText): EncodedPuzzle | undefined {
  const match = text.includes(':k:') && KILLER_LINE.exec(text);
  if (!match) return undefined;
  const { 0: whole, 1: boxes, 2: options, 3: data, index } = match;
  const span = { line, start: start + index, end: start + index + whole.length };
  if (boxes !== '3x3' || !/^d?$/.test(options))
    return undecodable('unsupported', 'A killer line must start with 3x3::k: or 3x3:d:k:.', span);
  const fields = data === '' ? [] : data.replace(/:$/, '').split(':');
  const stray = fields.find((field) => !/^\d+$/.test(field));
  if (stray !== undefined)
    return undecodable('bad-cell', `${quoted(stray)} in this killer line is not a number.`, span);
  if (fields.length !== 81) {
    const message = `This killer line has ${countOf(fields.length, 'cell')}; it needs 81.`;
    return undecodable('row-length', message, span);
  }
  const cages = [...cellsBySymbol(fields)]
    .map(([code, cells]) => ({ kind: cage.name, number: Math.floor(+code / SUM_UNIT), cells }))
    .filter(({ number }) => number > 0);
  const extras = options === 'd' ? [bareExtra(diagonal), ...cages] : cages;
  const { rules, problems } = checkedRules(ruleLines({ ...CLASSIC, extras }), CLASSIC.shape, span);
  return { span, position: startOf(blankGrid(9), rules), problems, notices: [] };
}
