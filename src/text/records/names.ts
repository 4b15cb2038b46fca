/** What a field holds, as far as its name tells. */
import { LRUCache } from 'lru-cache';
import { remembered } from '../../model/memo';
import { variantNamed } from '../rules/undeclared';
import { ruleNamed } from '../rules/vocabulary';

export type FieldKind = 'puzzle' | 'solution' | 'response' | 'rules' | 'id' | 'title' | 'other';

const GRID = '(?:grid|board|string|str|sudoku|puzzle)?';
/** The first that matches counts. Names are in lower case, and have only their letters. */
const NAMES: readonly (readonly [FieldKind, RegExp])[] = [
  ['id', /^(?:(?:puzzle|task|question|problem|sample|example|custom|doc)?id|idx|index|uuid)$/],
  ['title', /^(?:name|title)$/],
  [
    'solution',
    new RegExp(
      `^(?:solutions?|solved|(?:expected|correct)?answers?|ideal|target|expected\\w*|groundtruth)${GRID}$`,
    ),
  ],
  [
    'response',
    /response|output|completion|predict|generated|reply|attempt|modelanswer|^resps$|^choices$/,
  ],
  [
    'puzzle',
    new RegExp(
      `^(?:puzzle|quiz(?:zes)?|question|problem|givens|initial|unsolved|sudoku|board|grid)${GRID}$`,
    ),
  ],
  [
    'rules',
    /^(?:rule(?:s|set)?|\w*(?:cages|regions|constraints)|visualelements|dots|lines|inequalities)$/,
  ],
];

/** Every record of a file has the same few names. */
const known = new LRUCache<string, FieldKind>({ max: 1000 });

export function kindOfField(name: string): FieldKind {
  return remembered(known, name, (): FieldKind => {
    const letters = name.toLowerCase().replace(/[^a-z]/g, '');
    return (
      NAMES.find(([, pattern]) => pattern.test(letters))?.[0] ??
      (namesRule(name) ? 'rules' : 'other')
    );
  });
}

/** As in `antiknight` or `thermos`. Short words such as `x` or `sum` name too much else. */
function namesRule(name: string): boolean {
  const word = name.replace(/^(?:is|has)_?|s$/gi, '').replaceAll('_', '-');
  return word.length > 4 && word.length < 20 && !!(ruleNamed(word) ?? variantNamed(word));
}

export function holdsGrid(name: string): boolean {
  return ['puzzle', 'solution', 'response'].includes(kindOfField(name));
}
