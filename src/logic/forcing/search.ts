/** Finds the forcing chain with the fewest nodes. */
import { countBits, lowestBit } from '../../model/bits';
import { Consequences, type Reach } from './consequences';
import {
  BIT_OF,
  CANDIDATES,
  CELL_CHOICES,
  CHOICE_OF,
  CHOICES_EACH,
  OPTIONS,
  opposite,
  type Fact,
} from './facts';

/** One assumption, and the fact that it leads to. */
export interface Branch {
  readonly assumption: Fact;
  readonly goal: Fact;
}

/** Of two chains with as many nodes, the kind that comes first here is taken. */
const KINDS = ['double', 'cell', 'region', 'contradiction'] as const;

export interface ForcingChain {
  /**
   * The branches start from a candidate and its opposite (`double`), from each digit of a cell, or
   * from each place of a digit in a house (`region`), and agree. Or one assumption leads both to a
   * fact and to its opposite.
   */
  readonly kind: (typeof KINDS)[number];
  /** What the branches of a cell or region chain are the options of. */
  readonly choice?: number;
  readonly branches: readonly Branch[];
  readonly conclusion: Fact;
  /** The facts that it depends on, added up over its branches. */
  readonly nodes: number;
}

/** By candidate: what follows if it is true. The arrays are reused from one search to the next. */
const ifTrue: Consequences[] = [];
const ifFalse = new Consequences();

export function shortestChain(open: Int16Array, reach: Reach): ForcingChain | undefined {
  const search = new Search(open);
  const candidates: number[] = [];
  for (let candidate = 0; candidate < CANDIDATES; candidate++) {
    const slot = CHOICES_EACH * candidate;
    if (open[CHOICE_OF[slot]] & BIT_OF[slot]) candidates.push(candidate);
  }
  for (const candidate of candidates) {
    const run = (ifTrue[candidate] ??= new Consequences()).follow(open, 2 * candidate + 1, reach);
    if (reach.dynamic) search.tryContradiction(run);
  }
  for (const candidate of candidates) {
    if (reach.dynamic) search.tryContradiction(ifFalse.follow(open, 2 * candidate, reach));
    if (!reach.allDigits) continue;
    // With two digits in the cell, the cell's own chain says the same.
    const hasThreeDigits = countBits(open[CHOICE_OF[CHOICES_EACH * candidate]]) > 2;
    if (reach.dynamic && hasThreeDigits)
      search.tryAgreement('double', [ifTrue[candidate], ifFalse]);
    search.tryChoicesLedBy(candidate);
  }
  return search.best;
}

class Search {
  best: ForcingChain | undefined;

  constructor(private readonly open: Int16Array) {}

  tryContradiction(run: Consequences): void {
    const { contradiction: goal, facts } = run;
    if (goal < 0 || !this.isBetter('contradiction', run.depth[opposite(goal)])) return;
    const goals = [opposite(goal), goal];
    const nodes = run.proofOf(goals[0]).length + run.proofOf(goal).length;
    if (!this.isBetter('contradiction', nodes)) return;
    const branches = goals.map((each) => ({ assumption: facts[0], goal: each }));
    this.best = { kind: 'contradiction', branches, conclusion: opposite(facts[0]), nodes };
  }

  /** Each choice is tried once, at its first option. */
  tryChoicesLedBy(candidate: number): void {
    for (let slot = CHOICES_EACH * candidate; slot < CHOICES_EACH * (candidate + 1); slot++) {
      const choice = CHOICE_OF[slot];
      const options = this.open[choice];
      if ((options & -options) !== BIT_OF[slot]) continue;
      const runs: Consequences[] = [];
      for (let rest = options; rest !== 0; rest &= rest - 1) {
        runs.push(ifTrue[OPTIONS[9 * choice + lowestBit(rest)]]);
      }
      this.tryAgreement(choice < CELL_CHOICES ? 'cell' : 'region', runs, choice);
    }
  }

  /** The runs start from assumptions of which one is true, so what they all reach is true. */
  tryAgreement(kind: ForcingChain['kind'], runs: readonly Consequences[], choice?: number): void {
    const { facts, count } = runs.reduce((a, b) => (b.count < a.count ? b : a));
    for (let index = 0; index < count; index++) {
      const goal = facts[index];
      const atLeast = totalDepth(runs, goal);
      if (atLeast === 0 || !this.isBetter(kind, atLeast)) continue;
      const nodes = runs.reduce((sum, run) => sum + run.proofOf(goal).length, 0);
      if (!this.isBetter(kind, nodes)) continue;
      const branches = runs.map((run) => ({ assumption: run.facts[0], goal }));
      this.best = { kind, choice, branches, conclusion: goal, nodes };
    }
  }

  private isBetter(kind: ForcingChain['kind'], nodes: number): boolean {
    const { best } = this;
    if (!best || nodes < best.nodes) return true;
    return nodes === best.nodes && KINDS.indexOf(kind) < KINDS.indexOf(best.kind);
  }
}

/** 0 unless every run reaches the fact. */
function totalDepth(runs: readonly Consequences[], fact: Fact): number {
  let total = 0;
  for (const { depth } of runs) {
    if (depth[fact] === 0) return 0;
    total += depth[fact];
  }
  return total;
}
