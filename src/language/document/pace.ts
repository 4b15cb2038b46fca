/** Longer than the pause between two keystrokes, even when a busy editor delivers them late. */
const TYPING_MILLISECONDS = 700;
/** Yielding just once is too little: a remote editor's message takes several event loop turns. */
const REST_MILLISECONDS = 5;

/** Tells long work when it may go on. */
export class Pace {
  private typing: ReturnType<typeof setTimeout> | undefined;
  private readonly sleepers: (() => void)[] = [];

  /** While this holds, work that is not for the screen or the edit is held back. */
  get isTyping(): boolean {
    return this.typing !== undefined;
  }

  noteTyping(): void {
    clearTimeout(this.typing);
    this.typing = setTimeout(() => this.stopTyping(), TYPING_MILLISECONDS);
    this.wake();
  }

  stopTyping(): void {
    clearTimeout(this.typing);
    this.typing = undefined;
    this.wake();
  }

  /** The pause between two slices of long work, in which edits get through. */
  rest(): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
  }

  /**
   * Resolves when something has changed, so that waiting work should check whether it can go on.
   */
  woken(): Promise<void> {
    return new Promise((resolve) => this.sleepers.push(resolve));
  }

  wake(): void {
    for (const resolve of this.sleepers.splice(0)) resolve();
  }
}
