/** Solved but for r3c5, which holds a 1 and should hold a 9. */
export const TWO_ONES_NO_NINE = `\
4 7 8 3 2 1 6 5 9
3 9 2 6 5 7 4 8 1
5 6 1 4 1 8 3 7 2
7 8 4 9 1 3 5 2 6
9 5 3 2 7 6 8 1 4
1 2 6 5 8 4 9 3 7
2 3 9 1 4 5 7 6 8
8 1 5 7 6 9 2 4 3
6 4 7 8 3 2 1 9 5
`;

export const FOUR_CLASHES = ['1:11', '3:5', '3:9', '4:9'];

/** The digits of a game's last section, `[State]`, in any layout. */
export function stateOf(lines: string[]) {
  return lines
    .slice(lines.findIndex((line) => line.startsWith('[State]')) + 1)
    .join('')
    .replace(/[^\d.]/g, '');
}
