/** Ratings against Sukaku Explainer's, the soundness of every step, and the speed of it all. */
import { generatePuzzle } from '../src/logic/generate/puzzle';
import type { Wish } from '../src/logic/generate/wish';
import { solutionPath } from '../src/logic/path';
import { seededRandom } from '../src/logic/random';
import { rate } from '../src/logic/rating';
import { levelOf, LEVELS } from '../src/logic/scale';
import { afterStep } from '../src/logic/step';
import { countEmpty, fromLine, type Digits } from '../src/model/digits';
import { startOf, type Position } from '../src/model/position';
import { findHint } from '../src/play/hints';
import { anySolution } from '../src/solver/solve';
import { CORPUS, corpusLines } from '../test/support/corpus';
import { EXPLAINER, rateWithExplainer } from './explainer';
import { isSound, midGame } from './games';
import { puzzleList } from './lists';
import { median, report } from './report';

interface Rated {
  readonly givens: Digits;
  /** Sukaku Explainer's rating. */
  readonly rating: number;
}

const NONE = { atMost: 0 };

function benchLogic(): void {
  const rated = ratedPuzzles();
  if (rated.length === 0) console.log('Without SUDOKU_CORPUS there are no rated puzzles.');
  else {
    benchRatingSpeed(rated);
    benchAgreement(rated);
    benchSoundness('rated puzzles', startsOf(rated));
    benchHints(rated);
    if (EXPLAINER) benchAgainstExplainer(between(rated, 7.5, 9));
    else console.log('Without SUKAKU_EXPLAINER there is no peer to rate against.');
  }
  const [top, hardest] = [puzzleList('top1465.txt'), puzzleList('hardest.txt')];
  for (const { name, lines } of [top, hardest]) benchSoundness(name, lines.map(startOfLine));
  const slowest = Math.max(...sample(hardest.lines, 10).map(startOfLine).flatMap(hintTimes));
  report(`slowest hint, a tenth of ${hardest.name}`, slowest, 'ms', { atMost: 2000 });
  benchVariants();
  benchGenerator();
}

function startOfLine(line: string): Position {
  return startOf(fromLine(line));
}

function startsOf(rated: readonly Rated[]): Position[] {
  return rated.map(({ givens }) => startOf(givens));
}

function ratedPuzzles(): Rated[] {
  if (!CORPUS) return [];
  return [
    ...corpusLines('rated-generated.tsv').map((line) => line.split('\t')),
    ...corpusLines('rated-exchange.txt').map((line) => line.split(/\s+/).slice(1)),
  ].map(([line, rating]) => ({ givens: fromLine(line), rating: Number(rating) }));
}

function between(rated: readonly Rated[], low: number, high: number): Rated[] {
  return rated.filter(({ rating }) => rating >= low && rating <= high);
}

function benchRatingSpeed(rated: readonly Rated[]): void {
  for (const [low, high, atLeast] of [
    [1, 2.3, 2000],
    [2.5, 4.8, 500],
    [5, 7.4, 30],
    [7.5, 9, 20],
  ]) {
    const band = between(rated, low, high);
    const passes = [1, 2, 3].map(() =>
      timed(() => band.forEach(({ givens }) => rate(startOf(givens)))),
    );
    const label = `rating, ${low.toFixed(1)} to ${high.toFixed(1)}`;
    report(label, (band.length * 1000) / median(passes), 'puzzles/s', { atLeast });
  }
}

function benchAgreement(rated: readonly Rated[]): void {
  const ours = new Map(
    rated.map((puzzle) => [puzzle, rate(startOf(puzzle.givens))?.rating ?? NaN]),
  );
  const share = (band: readonly Rated[], agree: (a: number, b: number) => boolean): number =>
    (100 * band.filter((each) => agree(ours.get(each) ?? NaN, each.rating)).length) / band.length;
  const same = (a: number, b: number): boolean => a === b;
  const within =
    (tenths: number) =>
    (a: number, b: number): boolean =>
      Math.round(Math.abs(a - b) * 10) <= tenths;
  const sameLevel = (a: number, b: number): boolean => levelOf(a) === levelOf(b);
  report('exact, up to 3.8', share(between(rated, 1, 3.8), same), '%', { atLeast: 99 });
  report('exact, 4.0 to 4.8', share(between(rated, 4, 4.8), same), '%', { atLeast: 90 });
  report('exact, 5.0 to 7.4', share(between(rated, 5, 7.4), same), '%');
  report('within 0.3, 5.0 to 7.4', share(between(rated, 5, 7.4), within(3)), '%', { atLeast: 80 });
  report('exact, 7.5 to 9.0', share(between(rated, 7.5, 9), same), '%', { atLeast: 70 });
  report('within 0.2, 7.5 to 9.0', share(between(rated, 7.5, 9), within(2)), '%', { atLeast: 90 });
  report('right level', share(rated, sameLevel), '%', { atLeast: 98 });
}

function benchAgainstExplainer(band: readonly Rated[]): void {
  const puzzles = startsOf(sample(band, 10));
  const peer = rateWithExplainer(puzzles.map(({ givens }) => givens));
  const passes = [1, 2, 3].map(() => timed(() => puzzles.forEach((puzzle) => rate(puzzle))));
  const label = 'a tenth of 7.5 to 9.0, against Sukaku Explainer';
  report(`rating, ${label}`, peer.time / median(passes), 'x', { atLeast: 20 });
  const same = puzzles.filter((puzzle, index) => rate(puzzle)?.rating === peer.ratings[index]);
  report(`exact, ${label}`, (100 * same.length) / puzzles.length, '%');
}

function benchHints(rated: readonly Rated[]): void {
  const lower = startsOf(sample(between(rated, 1, 7.4))).map(hintTimes);
  report('hint, a third up to 7.4, p99', percentile(lower.flat(), 99), 'ms', { atMost: 100 });
  const upper = startsOf(sample(between(rated, 7.5, 9))).map(hintTimes);
  report('hint, a third of 7.5 to 9.0, p95', percentile(upper.flat(), 95), 'ms', { atMost: 200 });
  // Most hints of any game are singles, which hide how long the others take.
  const slowest = upper.map((game) => Math.max(...game));
  report('slowest hint of each of those, p95', percentile(slowest, 95), 'ms');
}

function benchVariants(): void {
  const kinds: Record<string, Wish> = {
    killers: { rules: ['killer'] },
    jigsaws: { rules: ['jigsaw'] },
    '16x16s': { size: 16 },
  };
  for (const [name, wish] of Object.entries(kinds)) {
    const random = seededRandom(name);
    const puzzles = Array.from({ length: 10 }, () => generatePuzzle(random, wish));
    benchSoundness(`generated ${name}`, puzzles);
    report(`slowest hint, generated ${name}`, Math.max(...puzzles.flatMap(hintTimes)), 'ms');
  }
}

/** Checks each puzzle's whole path, and the hint for one random position in it. */
function benchSoundness(name: string, puzzles: readonly Position[]): void {
  const random = seededRandom(name);
  let [checked, wrong, unfinished] = [0, 0, 0];
  for (const start of puzzles) {
    const solution = anySolution(start.rules, start.givens) || [];
    const path = solutionPath(start);
    const hint = findHint(midGame(start, solution, random));
    const steps = [...path, ...hint.steps];
    checked += steps.length;
    wrong += steps.filter((step) => !isSound(step, solution)).length;
    const end = path.reduce(afterStep, start);
    if (hint.steps.length === 0 || countEmpty(end.grid) > 0) unfinished++;
  }
  report(`wrong steps of ${checked.toLocaleString('en-US')}, ${name}`, wrong, 'steps', NONE);
  report(`unfinished or without a hint, ${name}`, unfinished, 'puzzles', NONE);
}

/** Plays a whole game by hints. Without marks each hint has the most to work out. */
function hintTimes(first: Position): number[] {
  let position = first;
  const times: number[] = [];
  for (;;) {
    const start = performance.now();
    const hint = findHint(position);
    if (!hint.outcome) return times;
    times.push(performance.now() - start);
    position = hint.outcome;
  }
}

function benchGenerator(): void {
  const random = seededRandom('generate');
  const times = Array.from({ length: 1000 }, () => timed(() => generatePuzzle(random)));
  report('generating, any level', 1e6 / times.reduce((sum, time) => sum + time), 'puzzles/s');
  for (const level of LEVELS) {
    const waits = Array.from({ length: 100 }, () => timed(() => generatePuzzle(random, { level })));
    report(`generating, ${level}, p95`, percentile(waits, 95), 'ms', { atMost: 1000 });
  }
}

/** One item in so many: playing all the games by hints would take minutes. */
function sample<T>(items: readonly T[], every = 3): T[] {
  return items.filter((_, index) => index % every === 0);
}

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function percentile(values: readonly number[], rank: number): number {
  return [...values].sort((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1];
}

benchLogic();
