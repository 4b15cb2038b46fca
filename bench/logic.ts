/** Ratings against Sukaku Explainer's, the soundness of every step, and the speed of it all. */
import { afterStep } from '../src/logic/after-step';
import { findHint } from '../src/language/features/hints';
import { generate } from '../src/logic/generate';
import { solutionPath } from '../src/logic/path';
import { levelOf, LEVELS, rate } from '../src/logic/rating';
import { countEmpty, fromLine, type Digits } from '../src/model/digits';
import { startOf, type Position } from '../src/model/position';
import { seededRandom } from '../src/logic/random';
import { CORPUS, corpusLines } from '../test/support/corpus';
import { isSound, midGame, solutionOf } from './games';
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
    const puzzles = rated.map(({ givens }) => givens);
    benchSoundness('rated puzzles', puzzles);
    const times = sample(puzzles).map(hintTimes);
    report('hint, a third of the rated puzzles, p99', percentile(times.flat(), 99), 'ms', {
      atMost: 100,
    });
    const slowest = times.map((game) => Math.max(...game));
    report('slowest hint of each of those, p99', percentile(slowest, 99), 'ms', { atMost: 100 });
  }
  const [top, hardest] = [puzzleList('top1465.txt'), puzzleList('hardest.txt')];
  for (const { name, lines } of [top, hardest]) benchSoundness(name, lines.map(fromLine));
  const slowest = Math.max(...sample(hardest.lines).map(fromLine).flatMap(hintTimes));
  report(`slowest hint, a third of ${hardest.name}`, slowest, 'ms', { atMost: 2000 });
  benchGenerator();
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
  ]) {
    const band = between(rated, low, high);
    const passes = [1, 2, 3].map(() => timed(() => band.forEach(({ givens }) => rate(givens))));
    const label = `rating, ${low.toFixed(1)} to ${high}`;
    report(label, (band.length * 1000) / median(passes), 'puzzles/s', { atLeast });
  }
}

function benchAgreement(rated: readonly Rated[]): void {
  const ours = new Map(rated.map((puzzle) => [puzzle, rate(puzzle.givens)?.rating ?? NaN]));
  const share = (band: readonly Rated[], agree: (a: number, b: number) => boolean): number =>
    (100 * band.filter((each) => agree(ours.get(each) ?? NaN, each.rating)).length) / band.length;
  const same = (a: number, b: number): boolean => a === b;
  const near = (a: number, b: number): boolean => Math.round(Math.abs(a - b) * 10) <= 3;
  const sameLevel = (a: number, b: number): boolean => levelOf(a) === levelOf(b);
  report('exact, up to 3.8', share(between(rated, 1, 3.8), same), '%', { atLeast: 99 });
  report('exact, 4.0 to 4.8', share(between(rated, 4, 4.8), same), '%', { atLeast: 90 });
  report('exact, 5.0 to 7.4', share(between(rated, 5, 7.4), same), '%');
  report('within 0.3, 5.0 to 7.4', share(between(rated, 5, 7.4), near), '%', { atLeast: 80 });
  report('right level', share(rated, sameLevel), '%', { atLeast: 98 });
}

/** Checks each puzzle's whole path, and the hint for one random position in it. */
function benchSoundness(name: string, puzzles: readonly Digits[]): void {
  const random = seededRandom(name);
  let [checked, wrong, unfinished] = [0, 0, 0];
  for (const givens of puzzles) {
    const solution = solutionOf(givens);
    const path = solutionPath(givens);
    const hint = findHint(midGame(startOf(givens), solution, random));
    const steps = [...path, ...hint.steps];
    checked += steps.length;
    wrong += steps.filter((step) => !isSound(step, solution)).length;
    const end = path.reduce(afterStep, startOf(givens));
    if (hint.steps.length === 0 || countEmpty(end.grid) > 0) unfinished++;
  }
  report(`wrong steps of ${checked.toLocaleString('en-US')}, ${name}`, wrong, 'steps', NONE);
  report(`unfinished or without a hint, ${name}`, unfinished, 'puzzles', NONE);
}

/** Plays a whole game by hints. Without marks each hint has the most to work out. */
function hintTimes(givens: Digits): number[] {
  let position: Position = startOf(givens);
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
  const times = Array.from({ length: 1000 }, () => timed(() => generate(random)));
  report('generating, any level', 1e6 / times.reduce((sum, time) => sum + time), 'puzzles/s');
  for (const level of LEVELS) {
    const waits = Array.from({ length: 100 }, () => timed(() => generate(random, level)));
    report(`generating, ${level}, p95`, percentile(waits, 95), 'ms', { atMost: 1000 });
  }
}

/** Every third item: playing all the games by hints would take minutes. */
function sample<T>(items: readonly T[]): T[] {
  return items.filter((_, index) => index % 3 === 0);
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
