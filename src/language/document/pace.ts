/** Longer than the gap between two keys, even as an editor that is busy colouring passes them on. */
const TYPING_MILLISECONDS = 700;
/** A message to or from a remote editor takes several turns of the event loop, so one is too few. */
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

  /** Resolves when work that is held back should look again at what it may do. */
  woken(): Promise<void> {
    return new Promise((resolve) => this.sleepers.push(resolve));
  }

  wake(): void {
    for (const resolve of this.sleepers.splice(0)) resolve();
  }
}
