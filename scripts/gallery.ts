/** Draws docs/images/rules.svg: a corner of a grid for each kind of clue, with digits that obey it. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { drawText } from '../src/drawing/cells';
import { describeFaults } from '../src/drawing/faults';
import { drawGrid } from '../src/drawing/grid';
import { element } from '../src/drawing/markup';
import { outlinesOf } from '../src/drawing/outlines';
import { CELL } from '../src/drawing/plane';
import { geometryOf } from '../src/model/geometry';
import { readText } from '../src/text/reader';
import { ROOT } from './system';

/** A line of `[Rules]`, and the rows of the grid's top left corner. */
const SAMPLES: readonly (readonly [line: string, corner: string])[] = [
  ['thermo r3c1 r2c1 r1c2 r1c3', '.58 3.. 2..'],
  ['slow-thermo r2c1 r2c2 r2c3 r1c4', '...5 235. .... ....'],
  ['arrow r3c1 r2c2 r1c2 r1c3', '.14 .3. 8..'],
  ['arrow r1c1 r1c2 = r2c2 r3c2 r3c3', '17. .4. .58'],
  ['between r3c1 r2c1 r1c2 r1c3', '.48 6.. 2..'],
  ['whisper r3c1 r2c1 r1c2 r1c3', '.29 7.. 1..'],
  ['renban r3c1 r2c1 r1c2 r1c3', '.64 3.. 5..'],
  ['palindrome r2c2 r3c2 r3c3 r4c3 r4c4', '.... .6.. .29. ..26'],
  ['region-sum r2c2 r2c3 r2c4 r3c4 r4c4', '.... .162 ...5 ...7'],
  ['entropic r3c1 r2c1 r1c2 r1c3', '.81 5.. 3..'],
  ['modular r3c1 r2c1 r1c2 r1c3', '.94 5.. 1..'],
  ['zipper r3c1 r2c1 r1c1 r1c2 r1c3', '741 3.. 6..'],
  ['white-dot r2c1 r2c2', '... 45. ...'],
  ['black-dot r2c1 r2c2', '... 36. ...'],
  ['x r2c1 r2c2', '... 37. ...'],
  ['v r2c1 r2c2', '... 14. ...'],
  ['greater r2c1 r2c2', '... 82. ...'],
  ['quad 1 4 9 r1c1', '41. 69. ...'],
  ['odd r2c2', '... .7. ...'],
  ['even r2c2', '... .4. ...'],
  ['one-of 1 2 9 r2c2', '... .9. ...'],
  ['minimum r2c2', '.5. 428 .7.'],
  ['maximum r2c2', '.5. 482 .7.'],
  ['clone r1c1 r1c2 = r4c3 r4c4', '38.. .... .... ..38'],
  ['cage 12 r1c1 r1c2 r2c2', '34. .5. ...'],
  ['sum 12 r1c1 r1c2 r3c3', '34. ... ..5'],
  ['sandwich 5 r2', '... 159 ...'],
  ['x-sum 8 r2 left', '... 314 ...'],
  ['skyscraper 2 r2 left', '... 429 ...'],
  ['little-killer 14 r1c2 down-left', '.6. 8.. ...'],
];
const COLUMNS = 6;
const BOX = 3 * CELL + 3;
const [WIDTH, HEIGHT] = [BOX + 22, BOX + 40];

function drawSample([line, corner]: (typeof SAMPLES)[number], index: number): string {
  const rows = corner.split(' ');
  const cells = rows
    .map((row) => row.padEnd(9, '.'))
    .join('')
    .padEnd(81, '.');
  const [{ position, problems }] = readText(`[Rules]\n${line}\n[Puzzle]\n${cells}\n`);
  const fault = problems.at(0)?.message ?? describeFaults(position);
  if (fault) throw new Error(`${line}: ${fault}`);
  const { before } = outlinesOf(geometryOf(position.rules)).margin;
  const [x, y] = [11 + WIDTH * (index % COLUMNS), 11 + HEIGHT * Math.floor(index / COLUMNS)];
  const side = before + rows.length * CELL + 3;
  const viewBox = `0.5 0.5 ${side} ${side}`;
  const crop = element(
    'svg',
    { x, y, width: BOX, height: BOX, viewBox },
    drawGrid(position, { title: line }),
  );
  return crop + drawText(line.split(' ')[0], [x + BOX / 2, y + BOX + 13], 14, {});
}

const size = { width: COLUMNS * WIDTH, height: Math.ceil(SAMPLES.length / COLUMNS) * HEIGHT + 4 };
const frame = {
  xmlns: 'http://www.w3.org/2000/svg',
  ...size,
  viewBox: `0 0 ${size.width} ${size.height}`,
  'font-family': 'monospace',
  'text-anchor': 'middle',
};
const parts = [element('rect', { ...size, fill: '#fff' }), ...SAMPLES.map(drawSample)];
writeFileSync(join(ROOT, 'docs/images/rules.svg'), `${element('svg', frame, parts.join('\n'))}\n`);
