import assert from 'node:assert/strict';
import { elements, position } from './support';
import { drawBooklet } from '../../../src/drawing/booklet';
import { drawGrid } from '../../../src/drawing/grid';
import { outlinesOf } from '../../../src/drawing/outlines';
import { PAPER, THEMED } from '../../../src/drawing/palette';
import { seededRandom } from '../../../src/logic/random';
import { geometryOf } from '../../../src/model/geometry';
import { KNOWN_RULES } from '../../../src/model/rules';
import { shapeOf } from '../../../src/model/shape';
import { readRuleLines } from '../../../src/text/rules/read';
import { anyLine } from '../../support/any-line';

const rulesOf = (...lines: string[]) => readRuleLines(lines.join('\n'), shapeOf(9)).rules;
const outlines = (...lines: string[]) => outlinesOf(geometryOf(rulesOf(...lines)));
const picture = (grid: string, ...lines: string[]) =>
  drawGrid(position('', grid, rulesOf(...lines)));

/** Where each piece of writing stands. */
function spotsOf(...lines: string[]) {
  const texts = outlines(...lines).signs.flatMap(({ figure }) =>
    figure.kind === 'text' ? figure : [],
  );
  return Object.fromEntries(texts.map(({ text, at }) => [text, at]));
}

describe('clues in a picture', () => {
  it('leave room only on the sides where they stand', () => {
    const margins = ['x r1c1 r1c2', 'sandwich 10 r3', 'skyscraper 3 c2 bottom'].map(
      (line) => outlines(line).margin,
    );
    assert.deepEqual(margins, [
      { before: 0, after: 0 },
      { before: 40, after: 0 },
      { before: 0, after: 40 },
    ]);
  });

  it('queue up outside, each in line with its cells', () => {
    const lines = [
      'sandwich 10 c3',
      'x-sum 20 c3 top',
      'little-killer 9 r1c2 down-left',
      'little-killer 30 r1c4 down-right',
    ];
    assert.deepEqual(spotsOf(...lines), {
      9: [2.5, -0.5],
      30: [1.5, -1.5],
      10: [2.5, -1.5],
      20: [2.5, -2.5],
    });
    assert.equal(outlines(...lines).margin.before, 120);
  });

  it("share a side, and a line's letter moves on for them", () => {
    const {
      X,
      W,
      4: dot,
    } = spotsOf('whisper r1c1 r1c2 r1c3', 'white-dot 4 r1c1 r1c2', 'x r1c1 r1c2');
    assert.deepEqual([dot, W, X[0]], [[1, 0.5], [2, 0.5], 1]);
    assert.ok(Math.abs(X[1] - dot[1]) > 0.25);
  });

  it("keep a line's letter off a corner, where another line may cross", () => {
    assert.deepEqual(spotsOf('renban r1c1 r2c2 r2c3').R, [2, 1.5]);
  });

  it('are drawn even where a line steps from a cell to itself', () => {
    const svg = picture('', 'zipper r1c1 ~ r1c1', 'arrow r3c1 r3c2 ~ r3c2');
    assert.equal(elements(svg, 'text')[0].text, 'Z');
    assert.doesNotMatch(svg, /NaN/);
  });

  it('show both of two lines that run together', () => {
    const { lines } = outlines('whisper r1c1 r1c2 r1c3', 'renban r1c3 r1c2');
    const [green, purple] = lines.flatMap(({ figure }) =>
      figure.kind === 'stroke' && figure.colour !== 'paper' ? figure.width : [],
    );
    assert.ok(purple < green);
  });

  it('have lines under the grid, and dots over it in black and white in any theme', () => {
    const rules = rulesOf('thermo r1c1 r1c2', 'black-dot r2c3 r2c4', 'white-dot r3c3 r3c4');
    const paths = elements(drawGrid(position('', '', rules), { palette: THEMED }), 'path');
    const thick = paths.findIndex((path) => path['stroke-width'] === '2.2');
    assert.deepEqual(
      paths.slice(thick + 1).map(({ fill }) => fill),
      ['#fff', '#000'],
    );
    assert.ok(paths.slice(0, thick).some(({ d }) => d === 'M20 20L60 20'));
  });

  it('turn red when broken, but not for the fault of another cell on their line', () => {
    const isRed = (svg: string) =>
      elements(svg, 'path').some(({ stroke, fill }) => [stroke, fill].includes(PAPER.fault));
    assert.deepEqual(
      [
        picture('13', 'white-dot r1c1 r1c2'),
        picture('12', 'white-dot r1c1 r1c2'),
        picture('2', 'odd r1c1 r5c5'),
      ].map(isRed),
      [true, false, false],
    );
  });

  it('print without any hue, whatever the rule', () => {
    const random = seededRandom('print');
    const puzzles = KNOWN_RULES.map((rule) => ({
      position: position('1', '11', rulesOf(anyLine(rule, shapeOf(9), random) ?? '')),
    }));
    const colours = [...drawBooklet(puzzles).matchAll(/(?:fill|stroke)="([^"]*)"/g)].map(
      ([, colour]) => colour,
    );
    assert.ok(colours.length > 0);
    assert.deepEqual(
      colours.filter((colour) => !/^(none|#(..?)\2\2)$/.test(colour)),
      [],
    );
  });
});
