import type { Problem, Span } from '../problem';
import type { LineText } from './sections';

export interface Word extends Span {
  readonly text: string;
}

/** Each match of a global pattern. */
export function wordsIn({ line, start, text }: LineText, pattern: RegExp): Word[] {
  return Array.from(text.matchAll(pattern), ({ 0: word, index }) => ({
    line,
    start: start + index,
    end: start + index + word.length,
    text: word,
  }));
}

/** From the first to the last of some words on one line. */
export function spanOver(words: readonly Span[]): Span {
  const [{ line, start }] = words;
  return { line, start, end: words[words.length - 1].end };
}

export function badRule(message: string, ...words: readonly Span[]): Problem {
  return { code: 'bad-rule', message, span: spanOver(words) };
}

export function isProblem<T extends object>(result: T | Problem): result is Problem {
  return 'code' in result;
}
