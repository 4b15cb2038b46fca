import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Command, ShownHint } from '../../play/protocol';
import type { Dispatch } from '../actions';
import { Button } from './button';
import { Icon } from './icon';

/** The buttons stand above the words, so that they stay in one place from page to page. */
export function Hint({ hint, dispatch }: { hint: ShownHint; dispatch: Dispatch }): VNode {
  const { page, lastPage } = hint;
  const run = (command: Command) => () => dispatch({ type: 'command', command });
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [page, hint.text]);
  return (
    <div class="message hint" ref={box}>
      <div class="choices">
        <Icon name="hint" />
        <progress
          max={lastPage + 1}
          value={page + 1}
          aria-label={`Page ${page + 1} of ${lastPage + 1}`}
        />
        <Button class="quiet" isDisabled={page === 0} onPress={run('hintBack')}>
          Back
        </Button>
        <Button
          class="primary"
          ignoresDoubleClick={page === lastPage}
          onPress={() => dispatch({ type: 'hint' })}
        >
          {hint.next}
        </Button>
        <Button class="quiet" icon="close" label="Dismiss" onPress={run('dismissHint')} />
      </div>
      <p>
        <strong>{hint.heading}.</strong> {hint.text}
      </p>
      {hint.offer && (
        <Button class="primary offer" icon="candidates" onPress={run('pencilForHint')}>
          {hint.offer}
        </Button>
      )}
    </div>
  );
}
