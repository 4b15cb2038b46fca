import type { VNode } from 'preact';
import { ruleSentences } from '../../drawing/rule-words';
import type { PartProps } from './props';

/** A longer legend starts folded, so that it does not crowd out the controls. */
const MOST_UNFOLDED = 8;

/** A variant's rules in words, each once. */
export function Legend({ position, view }: Pick<PartProps, 'position' | 'view'>): VNode {
  const { extras, regions, unknown = [] } = position.rules;
  const isVariant = extras.length > 0 || regions !== undefined || unknown.length > 0;
  const sentences = ruleSentences(position);
  // While the text is unreadable, the rules on show may be half typed.
  return (
    <details
      class="legend"
      open={sentences.length <= MOST_UNFOLDED}
      hidden={!isVariant || !view.position}
    >
      <summary>Rules</summary>
      <ul id="rules">
        {sentences.map((sentence) => (
          <li>{sentence}</li>
        ))}
      </ul>
    </details>
  );
}
