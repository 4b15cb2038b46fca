/** How much room a booklet's words take. The reader's fonts are not known, so this errs high. */

export const LINE_HEIGHT = 1.3;
const MILLIMETRES_PER_POINT = 25.4 / 72;

/** The widths of characters. Any other may be a full square. */
const EMS: readonly (readonly [RegExp, number])[] = [
  [/[ .,:;'fijlrt]/, 0.33],
  [/[mw]/, 0.88],
  [/[\p{Ll}\d]/u, 0.55],
  [/(?![MW])\p{Lu}/u, 0.75],
];

/** In millimetres, as is the width. */
export function heightOf(paragraphs: readonly string[], points: number, width: number): number {
  const count = paragraphs.reduce((sum, text) => sum + linesOf(text, points, width).length, 0);
  return count * lineHeight(points);
}

export function lineHeight(points: number): number {
  return points * MILLIMETRES_PER_POINT * LINE_HEIGHT;
}

/** The text in pieces that each fit a line. Joined, they are the text again. */
export function linesOf(text: string, points: number, width: number): string[] {
  const most = width / (points * MILLIMETRES_PER_POINT);
  const lines: string[] = [];
  let used = Infinity;
  for (const word of text.match(/\S+\s*/g) ?? []) {
    for (const piece of emsOf(word) > most ? word : [word]) {
      const ems = emsOf(piece);
      if (used + ems > most) {
        lines.push('');
        used = 0;
      }
      lines[lines.length - 1] += piece;
      used += ems;
    }
  }
  return lines;
}

function emsOf(text: string): number {
  let ems = 0;
  for (const character of text) ems += EMS.find(([kind]) => kind.test(character))?.[1] ?? 1;
  return ems;
}
