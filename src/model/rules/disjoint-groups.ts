import type { Rule } from '../rule';
import { boxAt, hasBoxes, range } from '../shape';
import { ordinal } from '../words';

export const disjointGroups: Rule = {
  name: 'disjoint-groups',
  aliases: ['disjoint', 'disjoint-sets'],
  inTitle: /\bdisjoint[- ](?:groups?|sets|sudoku)\b/i,
  link: { flags: ['disjointgroups'] },
  sentence: () => 'Cells in the same place of their boxes hold different digits.',
  fault: (_, shape) =>
    hasBoxes(shape)
      ? undefined
      : `This rule needs boxes, which a ${shape.size}x${shape.size} does not have.`,
  groups(_, shape) {
    const { size, boxRows, boxColumns } = shape;
    const corners = range(size).map(
      (box) => (box - (box % boxRows)) * size + (box % boxRows) * boxColumns,
    );
    return boxAt(shape, 0, 0).map((offset, at) => ({
      kind: 'disjoint group',
      name: `the group of each box's ${ordinal(at + 1)} cell`,
      cells: corners.map((corner) => corner + offset),
    }));
  },
};
