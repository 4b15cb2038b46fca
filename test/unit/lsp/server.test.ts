import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as lsp from 'vscode-languageserver';
import { CAPABLE, rangeAt, startClient, type LspClient } from '../../support/lsp-client';
import { AMBIGUOUS, compact, game, PUZZLE, SOLUTION, withCells } from '../../support/samples';
import { CLI, ROOT } from '../cli/run';

const CLASHING = withCells(PUZZLE, { r1c3: '4' });
const WRONG_ENTRY = game(PUZZLE, withCells(PUZZLE, { r1c3: '3' }));
const TOP = rangeAt(0, 0);
const has = (code: string) => (codes: unknown[]) => codes.includes(code);
const none = (codes: unknown[]) => codes.length === 0;

describe('the language server', () => {
  /** Shared by the tests that need no start of their own. */
  let client: LspClient;
  const others: LspClient[] = [];
  async function start(params?: Partial<lsp.InitializeParams>) {
    others.push(await startClient(CLI, params));
    return others.at(-1)!;
  }
  before(async () => (client = await start()));
  after(() => Promise.all(others.map(({ stop }) => stop())));

  const hoverAt = async (line: number, character: number, asked = client) => {
    const found = await asked.ask<lsp.Hover | null>('hover', { position: { line, character } });
    return (found?.contents as lsp.MarkupContent | undefined)?.value;
  };
  const titlesAt = async (range: lsp.Range, only?: string[]) =>
    (await client.actionsAt(range, only)).map(({ title }) => title);

  it('reports duplicates as they are typed, and withdraws them when the file closes', async () => {
    client.open(compact(PUZZLE));
    client.change({ range: rangeAt(0, 2, 3), text: '4' });
    const [first, second] = await client.diagnostics(has('duplicate'));
    assert.deepEqual([first.range, second.range], [rangeAt(0, 0, 1), rangeAt(0, 2, 3)]);
    assert.equal(first.severity, lsp.DiagnosticSeverity.Error);
    assert.deepEqual(first.relatedInformation?.[0].location.range, second.range);
    client.notify('textDocument/didClose', { textDocument: client.textDocument });
    await client.until(() => client.state.published?.diagnostics.length === 0);
    assert.equal(await hoverAt(0, 0), undefined);
  });

  it('fixes a duplicate, and offers only fixes to a client that asks only for them', async () => {
    client.open(compact(CLASHING));
    await client.diagnostics(has('duplicate'));
    const fixes = (await client.actionsAt(rangeAt(0, 2), ['quickfix'])) as lsp.CodeAction[];
    assert.ok(fixes.every(({ kind, diagnostics }) => kind && diagnostics?.length === 1));
    await client.take('Clear r1c3', rangeAt(0, 2));
    assert.equal(client.text(), compact(PUZZLE));
    assert.deepEqual(await titlesAt(TOP, ['source']), []);
  });

  it('searches in a worker, and makes a fix that takes a search', async () => {
    client.open(compact(AMBIGUOUS));
    await client.diagnostics(has('many-solutions'));
    await client.take('Add clues until there is one solution', TOP);
    assert.match(await client.take('Check Solution', TOP), /exactly one solution|Rated/);
  });

  it('checks a solution, and offers the buttons of the verdict as actions', async () => {
    client.open(compact(SOLUTION));
    assert.match(await client.take('Check Solution', TOP), /is solved/);
    client.open(WRONG_ENTRY);
    await client.take('Check Solution', TOP);
    await client.take('Show Mistakes', TOP);
    await client.diagnostics(has('mistake'));
    assert.deepEqual(client.state.selection, rangeAt(11, 2, 3));
  });

  it('does nothing for an action that was offered before an edit', async () => {
    client.open(compact(SOLUTION));
    const [check] = await client.actionsAt(TOP);
    client.change({ range: rangeAt(0, 0, 1), text: '7' });
    await client.run(check);
    assert.match(client.state.messages.at(-1)!, /The text changed/);
  });

  it("gives a hint page by page, and writes it with the file's own line breaks", async () => {
    client.open(compact(PUZZLE).replaceAll('\n', '\r\n'));
    await client.take('Hint', TOP);
    const why = await client.take('Hint: Show Why', TOP);
    assert.equal(await hoverAt(0, 0), `r1c1\n\n${why}`);
    assert.deepEqual(await titlesAt(TOP), [
      'Check Solution',
      'Hint: Apply',
      'Hint: Back',
      'Hint: Dismiss',
    ]);
    const [, digit, cell] = /^Entered (\d) in (r\dc\d)/.exec(
      await client.take('Hint: Apply', TOP),
    )!;
    const played = game(PUZZLE, withCells(PUZZLE, { [cell]: digit }));
    assert.equal(client.text(), played.replaceAll('\n', '\r\n'));
  });

  it('writes no hint into a collection, and says why', async () => {
    client.open(`${PUZZLE}\n${PUZZLE}\n`);
    await client.take('Hint', TOP);
    await client.take('Hint: Show Why', TOP);
    assert.match(await client.take('Hint: Apply', TOP), /^Nothing was written/);
    assert.equal(client.text(), `${PUZZLE}\n${PUZZLE}\n`);
  });

  it("keeps the user's text as text in a hover", async () => {
    client.open(`[Rules]\nzig <![a](b)>\n[Puzzle]\n${compact(PUZZLE)}`);
    assert.match(await client.take('Hint', TOP), /<!\[a]\(b\)>/);
    assert.ok((await hoverAt(3, 0))?.includes('\\<!\\[a\\](b)\\>'));
  });

  it('completes, highlights, outlines, folds and colours', async () => {
    client.open(`# Monday\n[Rules]\nsize 9 # big\n${game(PUZZLE, SOLUTION)}`);
    const position = { line: 2, character: 2 };
    const items = await client.ask<lsp.CompletionItem[]>('completion', { position });
    assert.deepEqual(items.find(({ label }) => label === 'size')?.textEdit, {
      range: rangeAt(2, 0, 2),
      newText: 'size ${1:6}',
    });
    const sameDigit = { position: { line: 14, character: 0 } };
    assert.equal((await client.ask<unknown[]>('documentHighlight', sameDigit)).length, 9);
    const [{ name, range }] = await client.ask<lsp.DocumentSymbol[]>('documentSymbol');
    assert.deepEqual([name, range.end], ['Monday', { line: 22, character: 9 }]);
    assert.deepEqual(await client.ask('foldingRange'), [{ startLine: 0, endLine: 22 }]);

    const { tokenTypes } = client.capabilities.semanticTokensProvider!.legend;
    const [number, string] = ['number', 'string'].map((type) => tokenTypes.indexOf(type));
    const row = { range: rangeAt(14, 0, 9) };
    const { data } = await client.ask<lsp.SemanticTokens>('semanticTokens/range', row);
    assert.deepEqual(data.slice(0, 10), [14, 0, 2, number, 0, 0, 2, 1, string, 0]);
  });

  it('colours a large collection only where it is in view, and shows its search', async () => {
    client.open(`${PUZZLE}\n`.repeat(400));
    assert.equal(await client.ask('semanticTokens/full'), null);
    const last = { range: rangeAt(399, 0) };
    assert.equal((await client.ask<lsp.SemanticTokens>('semanticTokens/range', last)).data[0], 399);
    await client.until(() => client.state.progress.at(-1) === 'end');
    assert.ok(client.state.progress.includes('Solving puzzles'));
  });

  it("drops a worker's task when the text is edited, and goes on answering", async () => {
    client.open(readFileSync(join(ROOT, 'examples/16x16.sudoku'), 'utf8').repeat(100));
    const formatted = client.ask('formatting', { options: {} });
    client.change({ text: compact(PUZZLE) });
    await assert.rejects(formatted, { code: lsp.LSPErrorCodes.ContentModified });
    assert.match((await hoverAt(0, 2))!, /^r1c3 can be/);
  });

  it('checks only the sudoku blocks of Markdown, and never formats it', async () => {
    client.open(`Some text.\n\n\`\`\`sudoku\n${compact(PUZZLE)}\`\`\`\n`, 'markdown');
    await client.diagnostics(none);
    client.change({ range: rangeAt(3, 2, 3), text: '4' });
    assert.deepEqual((await client.diagnostics(has('duplicate')))[0].range, rangeAt(3, 0, 1));
    assert.equal(await client.ask('formatting', { options: {} }), null);
  });

  it('asks for the settings again when they change, and names a wrong one', async () => {
    const own = await start();
    own.state.settings = { diagnostics: { mistakes: true }, hover: { enabled: false } };
    own.open(WRONG_ENTRY);
    await own.diagnostics(has('mistake'));
    assert.equal(await hoverAt(1, 0, own), undefined);
    own.state.settings = { diagnostics: { mistakes: 'yes', solution: false } };
    own.notify('workspace/didChangeConfiguration', { settings: null });
    await own.diagnostics(none);
    assert.equal(await hoverAt(1, 0, own), 'r1c1');
    assert.deepEqual(own.state.messages, [
      'The setting sudoku.diagnostics.mistakes must be a boolean, so it is ignored.',
      'There is no setting "sudoku.diagnostics.solution".',
    ]);
  });

  it('serves a client that has no optional capability', async () => {
    const initializationOptions = { sudoku: { diagnostics: { mistakes: true } } };
    const bare = await start({ capabilities: {}, initializationOptions });
    assert.equal(bare.capabilities.positionEncoding, 'utf-16');
    bare.open(WRONG_ENTRY);
    await bare.diagnostics(has('mistake'));
    bare.open(`[Rules]\n\n[Puzzle]\n${compact(CLASHING)}`);
    assert.equal((await bare.diagnostics(has('duplicate')))[0].relatedInformation, undefined);
    const position = { line: 1, character: 0 };
    const items = await bare.ask<lsp.CompletionItem[]>('completion', { position });
    assert.ok(items.some(({ textEdit }) => textEdit?.newText === 'size 6'));
    assert.ok(items.every(({ textEdit }) => !textEdit?.newText.includes('$')));
    assert.ok((await bare.ask<lsp.SymbolInformation[]>('documentSymbol'))[0].location);
    assert.ok((await bare.actionsAt(rangeAt(3, 2))).every(lsp.Command.is));
    assert.match(await bare.take('Clear r1c3', rangeAt(3, 2)), /did not make the change/);
    await bare.take('Check Solution', TOP);
    assert.equal(await bare.take('Go to First Clash', TOP), 'See line 4.');
  });

  for (const [encoding, title, bar] of [
    ['utf-8', 'Grüße 🧩'.length + 4, 3],
    ['utf-16', 'Grüße 🧩'.length, 1],
    ['utf-32', 'Grüße 🧩'.length - 1, 1],
  ] as const) {
    it(`counts columns in ${encoding}, beside emoji and drawn lines`, async () => {
      const general = { positionEncodings: ['unheard-of', encoding, 'utf-16'] };
      const own = await start({ capabilities: { ...CAPABLE, general } });
      assert.equal(own.capabilities.positionEncoding, encoding);
      own.open(`Grüße 🧩,${CLASHING}\r\n`);
      const [first] = await own.diagnostics(has('duplicate'));
      assert.deepEqual(first.range, rangeAt(0, title + 1, title + 2));

      own.open(compact(PUZZLE).replace(/(...)(...)(...)\n/g, '│$1│$2│$3│\r\n'));
      const r1c5 = rangeAt(0, 2 * bar + 4, 2 * bar + 5);
      assert.match((await hoverAt(0, r1c5.start.character, own))!, /^r1c5/);
      own.change({ range: r1c5, text: '9' });
      assert.deepEqual((await own.diagnostics(has('duplicate')))[1].range, r1c5);
      const [{ edit }] = (await own.actionsAt(r1c5)) as lsp.CodeAction[];
      assert.deepEqual((edit?.documentChanges?.[0] as lsp.TextDocumentEdit).edits[0].range, r1c5);
    });
  }

  describe('ends, though a worker is running,', () => {
    async function searching(params?: Partial<lsp.InitializeParams>) {
      const own = await start(params);
      own.open(compact(AMBIGUOUS));
      await own.diagnostics(has('many-solutions'));
      return own;
    }

    it('when it is told to', async () => {
      const own = await searching();
      await own.connection.sendRequest('shutdown');
      own.notify('exit');
      assert.equal(await own.exited, 0);
    });

    it('when its input closes', async () => {
      assert.equal(await (await searching()).stop(), 1);
    });

    it("when its client's process dies", async () => {
      const editor = spawn('node', ['-e', 'process.stdin.resume()']);
      const own = await searching({ processId: editor.pid });
      editor.stdin.end();
      await once(editor, 'exit');
      assert.equal(await own.exited, 1);
    });
  });
});
