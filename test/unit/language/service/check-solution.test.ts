import assert from 'node:assert/strict';
import { AMBIGUOUS, game, OTHER, PUZZLE, SOLUTION, withCells } from '../../../support/samples';
import { localService } from '../../../support/service';

describe('Check Solution, in the service', () => {
  const { language, open, dispose } = localService();
  const clash = withCells(PUZZLE, { r1c9: '7' });
  after(dispose);

  it('counts puzzles with several solutions apart, and leads to the first bad one', async () => {
    const { document, check } = open([PUZZLE, SOLUTION, AMBIGUOUS, clash, OTHER].join('\n'));
    const { result, offers } = await check();
    assert.match(
      result.message,
      /5 puzzles: 1 with a broken rule, 1 solved, 2 incomplete and 1 with several solutions\.$/,
    );
    assert.equal(result.file!.incomplete, 3);
    const offer = offers.find(({ title }) => title === 'Go to First Bad Puzzle')!;
    assert.deepEqual(await language.takeOffer(document, offer), { line: 2, start: 0, end: 81 });
  });

  it('has buttons that follow their puzzle, even past its twin', async () => {
    const { document, check, replace } = open([clash, clash, OTHER].join('\n'));
    const [offer] = (await check(1)).offers;
    replace(0, 0, OTHER, OTHER, clash);
    assert.deepEqual(await language.takeOffer(document, offer), { line: 3, start: 1, end: 2 });
  });

  it('has buttons that say so when their puzzle has changed', async () => {
    const { document, check, replace } = open([clash, OTHER].join('\n'));
    const [offer] = (await check()).offers;
    replace(0, 0, withCells(OTHER, { r1c1: '3' }));
    assert.match(String(await language.takeOffer(document, offer)), /has changed/);
  });

  it('shows the mistakes of the game as it stands when the button is pressed', async () => {
    const { document, check, replace, lines, listed } = open(
      game(PUZZLE, withCells(PUZZLE, { r1c3: '2' })),
    );
    const [offer] = (await check()).offers;
    replace(19, 19, lines[19].replace(/.$/, '2'));
    assert.deepEqual(await language.takeOffer(document, offer), { line: 11, start: 2, end: 3 });
    assert.deepEqual(listed(), ['12 mistake', '20 mistake']);
  });
});
