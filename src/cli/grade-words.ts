/** What `grade` says of one output, in every format. */
import type { AnswerGrade, Grade } from '../library/types';
import { countOf, grouped, listOf } from '../model/words';
import { isFault, type Remark } from './io/problem-lines';

export function countAnswers({ answers }: Grade, wanted: AnswerGrade['verdict']): number {
  return answers.filter(({ verdict }) => verdict === wanted).length;
}

/** As in `1 of 3 solved, 1 wrong and 1 missing. 65.4% of the blanks are right.` */
export function describeGrade(grade: Grade, paint: (counts: string) => string = String): string {
  const solved = `${grouped(grade.solved)} of ${grouped(grade.total)} solved`;
  const faults = (['unverified', 'wrong', 'missing'] as const)
    .filter((verdict) => countAnswers(grade, verdict) > 0)
    .map((verdict) => `${grouped(countAnswers(grade, verdict))} ${verdict}`);
  // Rounded down, so that a wrong answer never shows as 100%.
  const share =
    faults.length > 0 ? ` ${Math.floor(grade.cells * 1000) / 10}% of the blanks are right.` : '';
  return paint(`${listOf([solved, ...faults])}.`) + share;
}

/** For each puzzle, why it is not solved. A run of missing answers, as a crash leaves, shares one. */
export function faultsOf(file: string, { answers }: Grade): (Remark | undefined)[] {
  const faults: (Remark | undefined)[] = [];
  for (const [index, answer] of answers.entries()) {
    if (!isSilent(answer)) faults.push(faultOf(file, answer));
    else if (!isSilent(answers.at(index + 1))) {
      const [first, last] = [faults.length + 1, index + 1];
      const subject = first < last ? `Puzzles ${first} to ${last} have` : `Puzzle ${last} has`;
      const fault = { file, severity: 'error', message: `${subject} no answer.` } as const;
      while (faults.length < last) faults.push(fault);
    }
  }
  return faults;
}

function isSilent(answer: AnswerGrade | undefined): boolean {
  return answer?.verdict === 'missing' && answer.problems.length === 0;
}

function faultOf(file: string, { puzzle, verdict, problems }: AnswerGrade): Remark | undefined {
  switch (verdict) {
    case 'solved':
      return undefined;
    case 'unverified':
      return { file, ...(problems.find(isFault) ?? problems[0]) };
    case 'missing': {
      const message = `Puzzle ${puzzle} has no answer. ${problems[0].message}`;
      return { file, severity: 'error', message };
    }
    case 'wrong': {
      // A changed given is the cause of the clashes that come with it, so it is told first.
      const faults = problems.filter(isFault);
      const first = faults.find(({ code }) => code !== 'duplicate') ?? faults[0];
      const more = faults.length > 1 ? ` It has ${countOf(faults.length - 1, 'more error')}.` : '';
      const message = `The answer to puzzle ${puzzle} is wrong: ${first.message}${more}`;
      return { file, ...first, message };
    }
  }
}
