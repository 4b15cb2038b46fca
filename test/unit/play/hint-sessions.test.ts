import assert from 'node:assert/strict';
import { game, OTHER, PUZZLE, SOLUTION, withCells } from '../../support/samples';
import { localService } from '../../support/service';

describe('a hint session', () => {
  const { language, play, open, dispose } = localService();
  const { hints } = play;
  after(dispose);

  async function started(text: string) {
    const file = open(text);
    await hints.start(file.document, file.document.summaries[0]);
    return file;
  }

  it('starts with where to look, and turns its pages both ways', async () => {
    const { document } = await started(PUZZLE);
    const state = (page: number) => {
      const { shown, isLastPage } = hints.turnTo(document, page)!;
      return [shown.stage, isLastPage];
    };
    assert.equal(hints.get(document)!.shown.stage, 'where');
    assert.deepEqual([1, 99, -1].map(state), [
      ['why', true],
      ['why', true],
      ['where', false],
    ]);
  });

  it('follows its puzzle down the text, and belongs to no other', async () => {
    const { document, replace } = await started(PUZZLE);
    replace(0, 0, OTHER, PUZZLE);
    assert.equal(hints.get(document, document.summaries[1])!.puzzle.line, 1);
    assert.equal(hints.get(document, document.summaries[0]), undefined);
  });

  it('ends with a move, and with its document', async () => {
    const played = await started(game(PUZZLE));
    played.replace(11, 11, withCells(PUZZLE, { r1c3: '8' }).slice(0, 9));
    assert.equal(hints.get(played.document), undefined);
    const { document } = await started(PUZZLE);
    language.documents.close(document);
    assert.equal(hints.get(document), undefined);
  });

  it('is dropped if the puzzle changes during the search', async () => {
    const { document, replace } = open(PUZZLE);
    const search = hints.start(document, document.summaries[0]);
    replace(0, 0, OTHER);
    assert.deepEqual(await search, { reason: 'The puzzle changed in the meantime. Ask again.' });
  });

  it('says why there is no hint', async () => {
    const { document } = open(SOLUTION);
    assert.deepEqual(await hints.start(document, document.summaries[0]), {
      reason: 'Every cell is filled, and no known rule is broken.',
    });
    assert.equal(hints.get(document), undefined);
  });
});
