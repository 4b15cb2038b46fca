/** Lists of integers, packed: list `i` is `items` from `starts[i]` to before `starts[i + 1]`. */
export interface PackedLists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

export function pack(lists: readonly (readonly number[])[]): PackedLists {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, index) => (starts[index + 1] = starts[index] + list.length));
  const items = new Int32Array(starts[lists.length]);
  lists.forEach((list, index) => items.set(list, starts[index]));
  return { starts, items };
}
