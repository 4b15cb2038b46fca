/**
 * What the language service runs in a worker, as it searches or rewrites a whole file. The command
 * line and the library call it directly.
 */
export { rate } from '../logic/rating';
export { findBlame } from '../logic/slips/blame';
export { analyseSome } from './checking/analyse';
export { copyText, formatText } from './features/format';
