const SLOTS_PER_STEP = 5;

/** A growing array that holds each element at most once, in the order first added. */
export class UniqueArray<T> {
  private array: T[];
  private num: number;

  /** Makes an array with 5 slots and no elements. */
  constructor() {
    this.array = new Array<T>(SLOTS_PER_STEP);
    this.num = 0;
  }

  /** Adds `element` unless it is already there. A full array first grows by 5 slots. */
  addItem(element: T): void {
    for (let index = 0; index < this.num; index++) {
      if (this.array[index] === element || Object.is(this.array[index], element)) return;
    }
    if (this.num === this.array.length) this.expandCapacity();
    this.array[this.num++] = element;
  }

  /** The number of slots, used or not. */
  getLength(): number {
    return this.array.length;
  }

  /** The number of elements. */
  getNumElements(): number {
    return this.num;
  }

  /** The elements in order, as in `24, 59, 15, 47`. */
  toString(): string {
    return this.array.slice(0, this.num).map(String).join(', ');
  }

  private expandCapacity(): void {
    this.array.length += SLOTS_PER_STEP;
  }
}
