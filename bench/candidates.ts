import { generatePuzzle } from '../src/logic/generate/puzzle';
import { trueCandidates } from '../src/logic/givens/true-candidates';
import { seededRandom } from '../src/logic/random';
import { type Position, startOf } from '../src/model/position';
import { range } from '../src/model/shape';
import { median, report } from './report';

/** How long the true candidates of under-clued 9x9s take. */

const PUZZLES = 20;

/** A puzzle half way to being set: of its givens and its clues, one in `every` is missing. */
function underClued({ rules, givens }: Position, every: number): Position {
  const isKept = (index: number): boolean => index % every !== 0;
  const extras = rules.extras.filter(({ cells }, at) => cells.length === 0 || isKept(at));
  let count = 0;
  return startOf(
    givens.map((digit) => (digit && isKept(count++) ? digit : 0)),
    { ...rules, extras },
  );
}

for (const name of ['classic', 'killer', 'thermo', 'arrow', 'kropki', 'sandwich']) {
  const random = seededRandom(name);
  const wish = name === 'classic' ? {} : { rules: [name] };
  const times = range(PUZZLES).map((index) => {
    const { rules, givens } = underClued(generatePuzzle(random, wish), index % 2 ? 3 : 8);
    const start = performance.now();
    trueCandidates(rules, givens);
    return performance.now() - start;
  });
  report(`true candidates, under-clued ${name}, median`, median(times), 'ms');
  report(`true candidates, slowest of those ${PUZZLES}`, Math.max(...times), 'ms', {
    atMost: 1000,
  });
}
