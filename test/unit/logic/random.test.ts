import assert from 'node:assert/strict';
import { seededRandom, shuffled } from '../../../src/logic/random';

function draw(seed: string, length: number) {
  return Array.from({ length }, seededRandom(seed));
}

describe('seededRandom', () => {
  it('repeats itself for the same seed', () => {
    assert.deepEqual(draw('monday', 20), draw('monday', 20));
  });

  it('starts differently for similar seeds', () => {
    const seeds = ['', '\0', ...Array.from({ length: 1000 }, (_, seed) => String(seed))];
    assert.equal(new Set(seeds.map((seed) => draw(seed, 1)[0])).size, seeds.length);
  });

  it('spreads evenly from 0 up to 1', () => {
    const tenths = draw('even', 10_000).map((value) => Math.floor(value * 10));
    assert.ok(tenths.every((tenth) => tenth >= 0 && tenth <= 9));
    for (let tenth = 0; tenth <= 9; tenth++) {
      assert.ok(Math.abs(tenths.filter((value) => value === tenth).length - 1000) < 120);
    }
  });
});

describe('shuffled', () => {
  it('gives every order equally often, and leaves its input alone', () => {
    const items = Object.freeze(['a', 'b', 'c']);
    const random = seededRandom('orders');
    const orders = Array.from({ length: 12_000 }, () => shuffled(items, random).join(''));
    for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) {
      assert.ok(Math.abs(orders.filter((drawn) => drawn === order).length - 2000) < 150, order);
    }
  });
});
