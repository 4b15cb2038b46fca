/** How often one mistyped rule line is underlined, and how long that takes. */
import { check } from '../src/index';
import { range } from '../src/model/shape';
import { isPlaced, slippedCopies } from '../test/support/slips';
import { median, report } from './report';

const PUZZLES = 20;
const SLIPS_EACH = 10;

function measureSlips(): void {
  for (const rule of ['killer', 'thermo', 'kropki']) {
    const copies = range(PUZZLES).flatMap((seed) =>
      slippedCopies(`${seed}`, { rules: [rule] }, SLIPS_EACH),
    );
    const runs = copies.map((copy) => {
      const start = performance.now();
      const placed = isPlaced(copy);
      const milliseconds = performance.now() - start;
      return { placed, milliseconds, isUnsolvable: check(copy.text)[0].solutions === 0 };
    });
    const share = (some: typeof runs): number =>
      (100 * some.filter(({ placed }) => placed).length) / some.length;
    const times = runs.map(({ milliseconds }) => milliseconds);
    const isKiller = rule === 'killer';
    const name = `${copies.length} slips in 9x9 ${rule} puzzles`;
    report(`${name}: placed`, share(runs), '%', isKiller ? { atLeast: 85 } : undefined);
    const unsolvable = runs.filter(({ isUnsolvable }) => isUnsolvable);
    report(`  of the ${unsolvable.length} that leave no solution`, share(unsolvable), '%');
    report('  median time', median(times), 'ms');
    report('  longest time', Math.max(...times), 'ms', isKiller ? { atMost: 1000 } : undefined);
  }
}

measureSlips();
