import XmlBuilder from 'fast-xml-builder';
import { print, printable, printError } from '../io/output';
import { isFault, remarkLine, type Remark } from '../io/problem-lines';
import type { Outcome, Report } from './report';

/** As the builder takes it: `@_` starts an attribute's name. */
type XmlNode = Readonly<Record<string, unknown>>;

interface Suite {
  readonly file: string;
  readonly cases: XmlNode[];
}

const BUILDER = new XmlBuilder({
  format: true,
  ignoreAttributes: false,
  suppressEmptyNode: true,
  // Otherwise a file named `true` would leave an attribute without a value.
  suppressBooleanAttributes: false,
});

/** JUnit's XML: a suite for each file, and a test case for each puzzle. */
export class JunitReport implements Report {
  private readonly suites: Suite[] = [];

  startFile(file: string): void {
    this.suites.push({ file: printable(file), cases: [] });
  }

  addPuzzle({ number, title, remarks }: Outcome): void {
    this.addCase(`Puzzle ${number}${title ? `: ${title}` : ''}`, 'failure', remarks);
  }

  addRemark(remark: Remark): void {
    printError(remarkLine(remark, 'stderr'));
    if (isFault(remark)) this.addCase('The file', 'error', [remark]);
  }

  end(): void {
    const testsuite = this.suites.map(({ file, cases }) => {
      return { '@_name': file, ...countsOf(cases), testcase: cases };
    });
    const testsuites = { ...countsOf(this.suites.flatMap(({ cases }) => cases)), testsuite };
    const declaration = { '@_version': '1.0', '@_encoding': 'UTF-8' };
    print(BUILDER.build({ '?xml': declaration, testsuites }).trimEnd());
  }

  private addCase(name: string, faultTag: 'failure' | 'error', remarks: readonly Remark[]): void {
    const { file, cases } = this.suites[this.suites.length - 1];
    const text = remarks.map((remark) => remarkLine(remark)).join('\n');
    const fault = remarks.find(isFault);
    const content = fault
      ? {
          [faultTag]: {
            '@_message': printable(fault.message),
            '@_type': fault.code,
            '#text': text,
          },
        }
      : { 'system-out': text || undefined };
    cases.push({ '@_name': printable(name), '@_classname': file, ...content });
  }
}

function countsOf(cases: readonly XmlNode[]): XmlNode {
  const count = (tag: string): number => cases.filter((one) => tag in one).length;
  return { '@_tests': cases.length, '@_failures': count('failure'), '@_errors': count('error') };
}
