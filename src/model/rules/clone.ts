import { footnote } from '../figures';
import { TWINS } from '../places';
import { EQUAL, pairsAlong } from '../primitives/primitive';
import { besideSudoku, type Rule } from '../rule';
import { nameOfCell } from '../shape';
import { listOf } from '../words';

export const clone: Rule = {
  name: 'clone',
  place: TWINS,
  inTitle: besideSudoku('clones?'),
  link: { list: 'clone' },
  sentence: () => 'A shaded cell that names another holds the same digit as that one.',
  conditions: ({ cells, head }, { shape }) =>
    pairsAlong(cells, EQUAL, head).map((twins) => ({
      name: `the clones ${listOf(twins.cells.map((cell) => nameOfCell(shape, cell)))}`,
      demand: 'must be equal',
      primitives: [twins],
    })),
  figures: ({ cells, head = 1 }, shape) => [
    { kind: 'shade', cells },
    ...cells.map((cell, at) =>
      footnote(shape, cell, `=${nameOfCell(shape, cells[(at + head) % cells.length])}`),
    ),
  ],
};
