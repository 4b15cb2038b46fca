/** Grades as a table for a spreadsheet. */
import type { Grade } from '../../library/types';
import { papa } from '../../text/records/libraries';
import { countAnswers } from '../grade-words';
import { printable } from '../io/output';

const VERDICTS = ['solved', 'unverified', 'wrong', 'missing'] as const;

export const CSV_HEADER = ['file', ...VERDICTS, 'total', 'cells'].join(',');

export function csvRow(file: string, grade: Grade): string {
  const counts = VERDICTS.map((verdict) => countAnswers(grade, verdict));
  const row = [printable(file), ...counts, grade.total, grade.cells];
  return papa().unparse([row], { escapeFormulae: true });
}
