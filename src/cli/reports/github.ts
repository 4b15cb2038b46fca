import { print, printable } from '../io/output';
import { placeOf, type Remark } from '../io/problem-lines';
import type { Outcome, Report } from './report';

const COMMANDS = { error: 'error', warning: 'warning', information: 'notice' } as const;

/** The workflow commands that GitHub Actions shows beside a file's lines. */
export class Annotations implements Report {
  /** A remark that several puzzles share is made once. */
  private readonly made = new Set<string>();

  startFile(): void {
    this.made.clear();
  }

  addPuzzle({ remarks }: Outcome): void {
    for (const remark of remarks) this.addRemark(remark);
  }

  addRemark(remark: Remark): void {
    const line = annotation(remark);
    if (!this.made.has(line)) print(line);
    this.made.add(line);
  }
}

function annotation(remark: Remark): string {
  const { file, line, column, code, severity, message } = remark;
  const properties = Object.entries({ file, line, col: column, title: code })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`);
  // A job's log shows only this text, so it repeats the place.
  const text = `${placeOf(remark)} ${message}`.replace(/[%\r\n]/g, encodeURIComponent);
  return printable(`::${COMMANDS[severity]} ${properties.join(',')}::${text}`);
}
