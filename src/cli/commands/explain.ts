import { solutionPath } from '../../logic/path';
import { columnOf, rowOf } from '../../model/houses';
import type { Candidate, Step } from '../../logic/step';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { forEachSolved, placeholder, type Solved } from '../givens';
import { coloursOf, print, printable, printJson } from '../io/output';

export function run(files: readonly string[], { json }: { json?: boolean }): Promise<void> {
  let isFirst = true;
  return forEachSolved(files, (solved) => {
    const isUnique = solved.solutions?.count === 1;
    if (!isUnique) fail(PROBLEM_FOUND);
    const steps = isUnique ? solutionPath(solved.puzzle.position.givens) : [];
    if (json) return printJson({ ...solved.place, steps: steps.map(toRecord) });
    if (!isFirst) print('');
    isFirst = false;
    printPath(solved, steps);
  });
}

function printPath(solved: Solved, steps: readonly Step[]): void {
  const { bold, cyan, dim } = coloursOf('stdout');
  const { place, puzzle } = solved;
  print(bold(printable(`${place.file}:${place.line}${puzzle.title ? `: ${puzzle.title}` : ''}`)));
  if (steps.length === 0) print(placeholder(solved));
  steps.forEach(({ technique, rating, text }, index) => {
    const number = String(index + 1).padStart(String(steps.length).length);
    print(`${number}. ${cyan(technique)} ${dim(`(${rating?.toFixed(1) ?? '-'})`)}: ${text}`);
  });
}

function toRecord({ technique, rating, text, place, remove }: Step): object {
  return { technique, rating, text, place: place.map(located), remove: remove.map(located) };
}

function located({ cell, digit }: Candidate): object {
  return { row: rowOf(cell) + 1, column: columnOf(cell) + 1, digit };
}
