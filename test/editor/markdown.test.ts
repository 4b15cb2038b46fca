import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { drawGrid } from '../../src/drawing/grid';
import { THEMED } from '../../src/drawing/palette';
import { gameText } from '../../src/text/write/new-text';
import { EASY, gameOf, HOSTILE_TITLE } from '../support/rated-puzzles';
import { closeAll, openFile } from './support';

const run = vscode.commands.executeCommand;

describe('drawings', () => {
  const game = gameOf(EASY, { 0: 6 });
  const text = gameText(game, HOSTILE_TITLE);
  afterEach(closeAll);

  it('draws a fenced block in the Markdown preview, and no other block', async () => {
    const source = ['```sudoku', text, '```', '```text', 'other', '```'].join('\n');
    const html = await run<string>('markdown.api.render', source);
    assert.ok(html.includes(drawGrid(game, { title: HOSTILE_TITLE, palette: THEMED })));
    assert.match(html, /data-line="0".*<pre.*other/s);
    assert.doesNotMatch(html, /<img|<a /);
  });

  it('exports the puzzle as SVG, and never over the puzzle itself', async () => {
    const { uri } = (await openFile(text)).document;
    const file = vscode.Uri.joinPath(uri, '..', 'puzzle.svg');
    await run('sudoku.exportSvg', file);
    const svg = readFileSync(file.fsPath, 'utf8');
    assert.equal(svg, `${drawGrid(game, { title: HOSTILE_TITLE })}\n`);
    assert.doesNotMatch(svg, /<img/);
    await run('sudoku.exportSvg', uri);
    assert.equal(readFileSync(uri.fsPath, 'utf8'), text);
  });
});
