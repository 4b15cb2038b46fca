/**
 * The hardest techniques: one chain engine with three settings. They are for the classic 9x9 only.
 */
import { chainRating, type Technique } from '../finding';
import type { Reach } from './consequences';
import { candidateOf, isTrue, openOptions } from './facts';
import { proofOf } from './proof';
import { shortestChain, type ForcingChain } from './search';

const KIND_NAMES: Record<ForcingChain['kind'], string> = {
  double: 'Double',
  cell: 'Cell',
  region: 'Region',
  contradiction: 'Contradiction',
};

export const nishio = forcing(7.5, { allDigits: false, dynamic: true }, () => 'Nishio');
export const forcingChain = forcing(
  8.0,
  { allDigits: true, dynamic: false },
  (kind) => `${kind} Forcing Chain`,
);
export const dynamicChain = forcing(
  8.5,
  { allDigits: true, dynamic: true },
  (kind) => `Dynamic ${kind} Chain`,
);

function forcing(base: number, reach: Reach, nameOf: (kind: string) => string): Technique {
  return (grid) => {
    const chain = shortestChain(openOptions(grid), reach);
    if (!chain) return undefined;
    return {
      technique: nameOf(KIND_NAMES[chain.kind]),
      rating: chainRating(base, chain.nodes),
      [isTrue(chain.conclusion) ? 'place' : 'remove']: [candidateOf(chain.conclusion)],
      prove: () => proofOf(grid, chain, reach),
    };
  };
}
