/** What the play service runs in a worker. */
export { redundantClues } from '../logic/givens/redundant';
export { redundantRules } from '../logic/givens/redundant-rules';
export { solve } from '../solver/solve';
export { explain } from './explanation';
export { findHint } from './hints';
export { trueCandidates } from '../logic/givens/true-candidates';
export { findBlame } from '../logic/slips/blame';
