/** A node of a singly linked list. */
export class LinearNode<T> {
  private element: T;
  private next: LinearNode<T> | null = null;

  /** Makes a node that holds `element` and has no successor. */
  constructor(element: T) {
    this.element = element;
  }

  /** The element that this node holds. */
  getElement(): T {
    return this.element;
  }

  /** Replaces the element that this node holds. */
  setElement(element: T): void {
    this.element = element;
  }

  /** The node after this one, or `null` at the end of the list. */
  getNext(): LinearNode<T> | null {
    return this.next;
  }

  /** Links `next` after this node; `null` ends the list here. */
  setNext(next: LinearNode<T> | null): void {
    this.next = next;
  }
}
