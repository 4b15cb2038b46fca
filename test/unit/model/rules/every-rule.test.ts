// A rule is covered here by being in the list of rules.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { figuresOf } from '../../../../src/drawing/arrangement';
import { drawGrid } from '../../../../src/drawing/grid';
import { examine } from '../../../../src/language/checking/examine';
import { randomSolution } from '../../../../src/logic/generate/solution';
import { redundantRules } from '../../../../src/logic/givens/redundant-rules';
import { trueCandidates } from '../../../../src/logic/givens/true-candidates';
import { type Random, seededRandom, shuffled } from '../../../../src/logic/random';
import { setOf } from '../../../../src/model/bits';
import { withoutClue } from '../../../../src/model/clues';
import { blankGrid } from '../../../../src/model/digits';
import { startOf } from '../../../../src/model/position';
import type { Rule } from '../../../../src/model/rule';
import { KNOWN_RULES, type Rules } from '../../../../src/model/rules';
import { range, shapeOf } from '../../../../src/model/shape';
import { anySolution, countSolutions } from '../../../../src/solver/solve';
import { readText } from '../../../../src/text/reader';
import { readRuleLines } from '../../../../src/text/rules/read';
import { gridText } from '../../../../src/text/write/layouts';
import { linkOf } from '../../../../src/text/write/link';
import { anyLine } from '../../../support/any-line';
import { holds } from '../../../support/property';
import { play } from '../../logic/play';
import { backtrack, breaksNoRule } from '../../solver/backtracker';

const MOST_EMPTY = 22;

/** One or two lines of the rule and perhaps one of another, with a grid that may obey them. */
function anyPuzzle(rule: Rule, random: Random) {
  const shape = shapeOf(random() < 0.5 && anyLine(rule, shapeOf(4), random) ? 4 : 6);
  const [other] = shuffled(
    KNOWN_RULES.filter(({ place }) => place),
    random,
  );
  const lines = [rule, rule, other].flatMap((one, at) =>
    at > 0 && random() < 0.5 ? [] : (anyLine(one, shape, random) ?? []),
  );
  const { rules } = readRuleLines(lines.join('\n'), shape);
  const plain = randomSolution({ shape, extras: [] }, random) as number[];
  const full =
    (random() < 0.8 && anySolution(rules, blankGrid(shape.size), { near: plain })) || plain;
  const empty = shuffled(range(full.length), random).slice(0, 1 + random() * MOST_EMPTY);
  const givens = full.map((digit, cell) => (empty.includes(cell) ? 0 : digit));
  const written = (digits: readonly number[]) =>
    readText(`[Rules]\n${lines.join('\n')}\n[Puzzle]\n${gridText(digits, 'spaced')}\n`)[0];
  return { rules, full, givens, written, about: `${lines.join('\n')}\n${givens.join('')}` };
}

function candidatesOf(solutions: readonly (readonly number[])[], givens: readonly number[]) {
  return givens.map((_, cell) => solutions.reduce((set, one) => set | setOf(one[cell]), 0));
}

function figureKinds(rules: Rules) {
  return new Set(figuresOf(rules).map(({ figure }) => figure.kind));
}

describe('every rule agrees with brute force', () => {
  for (const rule of KNOWN_RULES) {
    it(rule.name, () => {
      const property = fc.property(fc.nat(), (seed) => {
        const { rules, full, givens, written, about } = anyPuzzle(rule, seededRandom(`${seed}`));
        const verdict = breaksNoRule(full, rules) ? 'solved' : 'conflict';
        assert.equal(examine(written(full)).verdict, verdict, about);

        const solutions = backtrack(givens, Infinity, rules);
        assert.equal(countSolutions(rules, givens, Infinity).count, solutions.length, about);
        if (solutions.length > 0)
          assert.equal(examine(written(givens)).verdict, 'incomplete', about);

        const { found, undecided } = trueCandidates(rules, givens);
        assert.deepEqual(found, candidatesOf(solutions, givens), about);
        assert.ok(!undecided.some(Boolean), about);

        if (solutions.length === 1) {
          const canGo = rules.extras.filter(
            (clue) => `${backtrack(givens, 2, withoutClue(rules, clue))}` === `${solutions}`,
          );
          const lines = redundantRules(rules, givens, solutions[0]).found;
          assert.deepEqual(
            lines.flatMap(({ clue, rest }) => (rest ? [] : clue)),
            canGo,
            about,
          );
        }

        const position = startOf(givens, rules);
        for (const { place, remove, text } of play(position).steps) {
          const isTrue = (solution: readonly number[]) =>
            place.every(({ cell, digit }) => solution[cell] === digit) &&
            remove.every(({ cell, digit }) => solution[cell] !== digit);
          assert.ok(solutions.every(isTrue), `${about}\n${text}`);
          assert.doesNotMatch(text, /undefined|NaN/);
        }

        const [linked] = readText(linkOf(position));
        assert.deepEqual([linked.problems, linked.doubts], [[], []], about);
        assert.deepEqual(
          backtrack(linked.position.givens, Infinity, linked.position.rules).sort(),
          solutions.sort(),
          about,
        );
        // A link joins the lines of a rule that marks single cells, so only the kinds are compared.
        assert.deepEqual(figureKinds(linked.position.rules), figureKinds(rules), about);
        assert.doesNotMatch(drawGrid(position), /undefined|NaN/, about);
      });
      holds(property, 12);
    });
  }
});
