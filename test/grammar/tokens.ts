import assert from 'node:assert/strict';
import { createRegistryFromGrammars } from 'vscode-tmgrammar-test/dist/common';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contributes } from '../../package.json';

/** The letter that a fixture puts under a character of each scope. */
const LETTERS = {
  'constant.numeric.digit.sudoku': 'd',
  'meta.blank.sudoku': 'b',
  'punctuation.definition.tag.rule.sudoku': 'r',
  'comment.line.sudoku': 'c',
  'keyword.control.section.sudoku': 's',
  'support.function.rule.sudoku': 'w',
  'constant.numeric.value.sudoku': 'n',
  'variable.parameter.cell.sudoku': 'p',
  'support.type.region.sudoku': 'm',
};

/** Stands in for the editor's own grammar, which the fenced blocks are injected into. */
const MARKDOWN = { scopeName: 'text.html.markdown', patterns: [] };

const registry = createRegistryFromGrammars([
  {
    grammar: { scopeName: MARKDOWN.scopeName, path: 'markdown.json' },
    content: JSON.stringify(MARKDOWN),
  },
  ...contributes.grammars.map((grammar) => ({
    grammar,
    content: readFileSync(join(__dirname, '../..', grammar.path), 'utf8'),
  })),
]);

/** For each line, the letter of each character's scope, or a space. */
export async function lettersOf(lines: string[], scopeName = 'source.sudoku') {
  const grammar = (await registry.loadGrammar(scopeName))!;
  let state: Parameters<typeof grammar.tokenizeLine>[1] = null;
  return lines.map((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    const letters = tokens.map(({ scopes, startIndex, endIndex }) => {
      const letter = Object.entries(LETTERS).find(([scope]) => scopes.includes(scope))?.[1] ?? ' ';
      return letter.repeat(Math.min(endIndex, line.length) - startIndex);
    });
    return letters.join('').trimEnd();
  });
}

/** Takes pairs of lines, each indented by six spaces: the text, and its letters under it. */
export async function expectTokens(fixture: string, scopeName?: string) {
  const pairs = fixture
    .split('\n')
    .slice(1, -1)
    .map((line) => line.slice(6));
  const lines = pairs.filter((_, index) => index % 2 === 0);
  const letters = await lettersOf(lines, scopeName);
  assert.equal(lines.flatMap((line, index) => [line, letters[index]]).join('\n'), pairs.join('\n'));
}
