/** Puzzles as one self-contained HTML page that prints as a booklet. */
import type { Digits } from '../model/digits';
import { startOf } from '../model/position';
import { bookletStyle } from './booklet-style';
import { drawGrid } from './grid';
import { element, escapeText } from './markup';
import { inMillimetres, type Page, PAGE_DEFAULTS, pageOf } from './page';
import { PRINT } from './palette';
import { answerSheets, type Entry, type Grids, puzzleSheets, type Sheet } from './sheets';

export interface PrintedPuzzle extends Omit<Entry, 'number'> {
  /** If given, it is printed among the answers at the back. */
  readonly solution?: Digits;
}

/** Throws a `PageError` if a puzzle does not fit. */
export function drawBooklet(
  puzzles: readonly PrintedPuzzle[],
  page: Page = pageOf(),
  perPage?: number,
): string {
  const numbered = puzzles.map((puzzle, index) => ({ ...puzzle, number: index + 1 }));
  const answers = numbered.flatMap(({ position: { givens, rules, symbols }, solution, number }) =>
    solution ? { position: { ...startOf(givens, rules, symbols), grid: solution }, number } : [],
  );
  const sheets = [...puzzleSheets(numbered, page, perPage), ...answerSheets(answers, page)];
  const title = escapeText(page.title);
  const sections = sheets.map(
    (sheet, index) =>
      `<section>${drawSheet(sheet)}<footer><span>${title}</span><span>${index + 1}</span></footer></section>`,
  );
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title || PAGE_DEFAULTS.title}</title>
<style>${bookletStyle(page)}</style>
</head>
<body>
${sections.join('\n')}
</body>
</html>
`;
}

function drawSheet({ heading, rules, grids }: Sheet): string {
  const head = `<header>${heading ? `<h2>${heading}</h2>` : ''}${drawRules(rules)}</header>`;
  if (!grids) return head;
  const { entries, columns, rows, side, points } = grids;
  const style = `--columns: ${columns}; --rows: ${rows}; --side: ${inMillimetres(side)}; font-size: ${points}pt`;
  return head + element('div', { class: 'grids', style }, entries.map(drawFigure).join(''));
}

function drawFigure(entry: Grids['entries'][number]): string {
  const { position, number, title = '', level = '', rules } = entry;
  const caption = `<b>${number}</b><span>${escapeText(title)}</span><i>${escapeText(level)}</i>`;
  const grid = drawGrid(position, { title: title || `Puzzle ${number}`, palette: PRINT });
  return `<figure><figcaption>${caption}</figcaption>${grid}<div>${drawRules(rules)}</div></figure>`;
}

function drawRules(paragraphs: readonly string[]): string {
  return paragraphs.map((text) => `<p>${escapeText(text)}</p>`).join('');
}
