import { readOpenSudoku } from '../formats/open-sudoku';
import { Scanner } from '../formats/scanner';
import { classify, NEXT_FILE } from '../lines/classify';
import { isComment } from '../lines/comments';
import { Line } from '../lines/line';
import { slice, spanOf, type SourceLine } from '../lines/source';
import { countChar } from '../lines/tokens';
import { JsonReader, type JsonState } from './json';
import { brokenRecord, LINE_SIZE, MAX_RECORD, oversizedRecord, type DataRecord } from './record';
import { endsTable, isFirstRow, recordOfRow, tableHeadedBy, type Table } from './table';

/** Where reading stands among records. It is plain data, and part of a block's context. */
export type RecordState =
  { readonly table: Table } | { readonly json: JsonState } | { readonly isBroken: true };

/** An object with a name, or a list of long strings or of grids. Other lists may be source code. */
const JSON_START =
  /^\s*(?:[[\s]*\{\s*"(?:[^"\\]|\\.)*"\s*:|\[\s*(?:\[\s*)?"[^"\s]{26}|\[\s*\[\s*\[)/;
const MAY_START_JSON = /^[\s[{]*$/;
/** After an error, only a line of JSON Lines is sure to start a record. */
const JSON_LINE = /^\{\s*"/;
const MAX_OPENING_LINES = 4;
/** No program's source has a line so long. */
const LONG_LINE = 10_000;
const BROKEN = { isBroken: true } as const;

/** Hands JSON, tables and XML games to their own readers, and every other line to the `Scanner`. */
export class RecordScanner {
  private readonly scanner: Scanner;
  private json: JsonReader | undefined;
  /** The lines that may open JSON or a table, or those of a row whose quotes are still open. */
  private held: SourceLine[] = [];
  private heldLength = 0;
  private heading: Table | undefined;
  /**
   * The latest record is held until its line ends, so it can be marked as a point to resume from.
   */
  private latest: Line | undefined;
  private nextLine = 0;

  constructor(
    private readonly onLine: (line: Line) => void,
    private state: RecordState | undefined,
    isLog: boolean,
  ) {
    this.scanner = new Scanner(onLine, isLog);
    if (state && 'json' in state)
      this.json = new JsonReader((record) => this.add(record), state.json);
  }

  push(source: SourceLine): void {
    const { state } = this;
    const { text } = source;
    this.nextLine = source.line + 1;
    if (this.json) return this.pushJson(source);
    if (state && 'table' in state) return this.pushRow(state.table, source);
    if (state && !JSON_LINE.test(text) && !NEXT_FILE.test(text)) return this.endLine(source);
    this.state = undefined;
    if (this.heading && isFirstRow(this.heading, text))
      return this.startTable(this.heading, source);
    if (this.heading) this.release();
    const opening =
      this.held.length === 0 ? text : [...this.held, source].map((one) => one.text).join(' ');
    if (this.scanner.isIdle && startsJson(opening)) return this.pushJson(source);
    if (
      this.scanner.isIdle &&
      this.held.length < MAX_OPENING_LINES &&
      /[[{]/.test(opening) &&
      MAY_START_JSON.test(opening)
    )
      return void this.held.push(source);
    this.release();
    this.heading = this.scanner.isIdle ? tableHeadedBy(text) : undefined;
    if (this.heading) this.held.push(source);
    else this.scanner.push(source);
  }

  /** Reads what it can of a line that is still coming, and returns how many characters that was. */
  pushPart(source: SourceLine): number {
    const { text } = source;
    if (this.json || (!this.state && !this.heading && startsJson(text))) {
      const json = this.startJson();
      return json.isBroken ? text.length : json.push(source, true);
    }
    const end = text.lastIndexOf('<game');
    const games = end > 0 && !this.state ? readOpenSudoku(slice(source, 0, end)) : undefined;
    if (!games) return 0;
    this.release();
    this.scanner.end();
    for (const cut of games)
      this.onLine(
        Object.assign(new Line('record', { ...cut.grid.rows[0], text: '' }), { cuts: [cut] }),
      );
    return end;
  }

  end(): void {
    const { state, json, held } = this;
    if (state && 'table' in state && held.length > 0)
      this.refuseRow(
        brokenRecord('syntax', 'A quoted field of this row is never closed.', spanOf(held[0])),
      );
    json?.end();
    this.json = undefined;
    if (json) this.endLine({ line: this.nextLine - 1, start: 0, text: '' });
    this.release();
    this.scanner.end();
  }

  private release(): void {
    this.heading = undefined;
    if (this.held.length > 0) for (const source of this.held.splice(0)) this.scanner.push(source);
  }

  private startJson(): JsonReader {
    const json = (this.json ??= new JsonReader((record) => this.add(record)));
    for (const source of this.held.splice(0)) json.push(source, false);
    return json;
  }

  private pushJson(source: SourceLine): void {
    // A line of JSON Lines that was cut short must not take the next one with it.
    if (this.json?.isCutBefore(source)) {
      this.json.end();
      this.json = undefined;
    }
    const json = this.startJson();
    if (source.text.length > MAX_RECORD && source.start > 0) json.refuse(source);
    else json.push(source, false);
    const { state, isDone, isBroken } = json;
    if (!isDone && !state) return;
    if (isDone) this.json = undefined;
    const isSame = state && this.state && 'json' in this.state && this.state.json === state;
    if (!isSame) this.state = isBroken ? BROKEN : state && { json: state };
    this.endLine(source);
  }

  private startTable(table: Table, firstRow: SourceLine): void {
    this.state = { table };
    this.heading = undefined;
    this.endLine(this.held.splice(0)[0]);
    this.pushRow(table, firstRow);
  }

  private pushRow(table: Table, source: SourceLine): void {
    const { held } = this;
    const { text } = source;
    const isRemark =
      text.trim() === '' ||
      (isComment(text) && countChar(text, table.delimiter) + 1 !== table.names.length);
    if (held.length === 0 && (NEXT_FILE.test(text) || (!isRemark && endsTable(table, text)))) {
      this.state = undefined;
      return this.push(source);
    }
    if (held.length === 0 && isRemark) return this.endLine(source, classify(source));
    this.heldLength = (held.push(source) > 1 ? this.heldLength : 0) + text.length + LINE_SIZE;
    if (this.heldLength > MAX_RECORD)
      return this.refuseRow(oversizedRecord({ ...held[0], end: 0 }));
    const record =
      held.length === 1 || text.replaceAll('""', '').includes('"')
        ? recordOfRow(table, held)
        : undefined;
    if (!record) return;
    this.held = [];
    this.add(record);
    this.endLine(source);
  }

  private refuseRow(fault: DataRecord): void {
    // We no longer know where the open quote ends, so the following rows cannot be found either.
    if (this.held.length > 1) this.state = BROKEN;
    this.add(fault);
    this.endLine(this.held.splice(0).at(-1) as SourceLine);
  }

  private add(record: DataRecord): void {
    if (this.latest) this.onLine(this.latest);
    this.latest = Object.assign(new Line('record', { ...record.span, text: '' }), { record });
  }

  private endLine({ line }: SourceLine, own?: Line): void {
    const last = this.latest ?? own ?? new Line('code', { line, start: 0, text: '' });
    this.latest = undefined;
    last.resumeAt = line + 1;
    last.state = this.state;
    this.onLine(last);
  }
}

function startsJson(text: string): boolean {
  const first = text.charCodeAt(0);
  // Nearly every line starts with a digit or a dot, and is spared the patterns.
  if (first >= 46 && first <= 57) return false;
  return JSON_START.test(text) || (text.length > LONG_LINE && /^\s*\[\s*[["]/.test(text));
}
