/** The chain engine: everything that follows from one assumption, and why. */
import { lowestBit } from '../../model/bits';
import {
  BIT_OF,
  CHOICE_OF,
  CHOICES_EACH,
  FACTS,
  isTrue,
  OPTIONS,
  opposite,
  type Fact,
} from './facts';

export interface Reach {
  /** Whether it follows other digits than the assumed one. */
  readonly allDigits: boolean;
  /** Whether each removal counts for later links. Otherwise a link needs a choice of just two. */
  readonly dynamic: boolean;
}

const NONE = -1;

/** Shared by all runs, which never overlap. */
const left = new Int16Array(324);
const queues = [new Int16Array(FACTS), new Int16Array(FACTS)];
const visited = new Uint8Array(FACTS);

export class Consequences {
  /** The facts in the order found, the assumption first. */
  readonly facts = new Int16Array(FACTS);
  count = 0;
  /** A fact whose opposite follows too, or -1. The search stops there. */
  contradiction: Fact = NONE;
  /**
   * By fact: the length of one path to it, a lower bound for its proof. 0 if it does not follow.
   */
  readonly depth = new Uint8Array(FACTS);
  /**
   * By fact, why it holds. For "is": the choice in which it is the last option left. For "is not":
   * the "is" fact that excludes it.
   */
  readonly cause = new Int16Array(FACTS);
  private open: Int16Array = left;

  /** Starts afresh. "Is" facts are followed before "is not" facts, each breadth first. */
  follow(open: Int16Array, assumption: Fact, { allDigits, dynamic }: Reach): this {
    const { depth, cause, facts } = this;
    const [falses, trues] = queues;
    const firstChoice = allDigits ? 0 : 1;
    let [nextTrue, trueCount, nextFalse, falseCount, count] = [0, 0, 0, 0, 1];
    this.reset(open, assumption);
    if (isTrue(assumption)) trues[trueCount++] = assumption;
    else falses[falseCount++] = assumption;

    while (nextTrue < trueCount || nextFalse < falseCount) {
      const from = nextTrue < trueCount ? trues[nextTrue++] : falses[nextFalse++];
      const fromTrue = isTrue(from);
      const slots = CHOICES_EACH * (from >> 1);
      for (let slot = slots + firstChoice; slot < slots + CHOICES_EACH; slot++) {
        const choice = CHOICE_OF[slot];
        let others = left[choice] & ~BIT_OF[slot];
        if (!fromTrue) {
          if (dynamic) left[choice] = others;
          if (others & (others - 1)) continue;
        }
        for (; others !== 0; others &= others - 1) {
          const fact = 2 * OPTIONS[9 * choice + lowestBit(others)] + (fromTrue ? 0 : 1);
          if (depth[fact] > 0) continue;
          cause[fact] = fromTrue ? from : choice;
          if (depth[opposite(fact)] > 0) return this.finish(count, fact);
          depth[fact] = depth[from] + 1;
          facts[count++] = fact;
          if (fromTrue) falses[falseCount++] = fact;
          else trues[trueCount++] = fact;
        }
      }
    }
    return this.finish(count, NONE);
  }

  /** The facts that a fact follows from directly. */
  premisesOf(fact: Fact): Fact[] {
    if (fact === this.facts[0]) return [];
    const cause = this.cause[fact];
    if (!isTrue(fact)) return [cause];
    const premises: Fact[] = [];
    for (let rest = this.open[cause]; rest !== 0; rest &= rest - 1) {
      const option = 2 * OPTIONS[9 * cause + lowestBit(rest)];
      if (option !== opposite(fact)) premises.push(option);
    }
    return premises;
  }

  /** The facts that a fact depends on, each after its premises, and itself last. */
  proofOf(goal: Fact): Fact[] {
    const proof: Fact[] = [];
    const visit = (fact: Fact): void => {
      if (visited[fact]) return;
      visited[fact] = 1;
      this.premisesOf(fact).forEach(visit);
      proof.push(fact);
    };
    visit(goal);
    for (const fact of proof) visited[fact] = 0;
    return proof;
  }

  private reset(open: Int16Array, assumption: Fact): void {
    this.open = open;
    left.set(open);
    this.depth.fill(0);
    this.depth[assumption] = 1;
    this.facts[0] = assumption;
  }

  private finish(count: number, contradiction: Fact): this {
    this.count = count;
    this.contradiction = contradiction;
    return this;
  }
}
