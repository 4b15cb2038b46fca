import type { VNode } from 'preact';
import { clockTime } from '../../model/words';
import { Button } from './button';
import type { PartProps } from './props';

/** A `timer` is no live region, so a screen reader says the time only when asked. */
export function Timer({ view, dispatch }: PartProps): VNode | null {
  if (view.seconds === undefined) return null;
  return (
    <div class="timer">
      {!view.isTimerHidden && (
        <span role="timer" aria-label="Time played">
          {clockTime(view.seconds)}
        </span>
      )}
      <Button
        class="quiet"
        icon="timer"
        label={view.isTimerHidden ? 'Show the timer' : 'Hide the timer'}
        onPress={() => dispatch({ type: 'command', command: 'toggleTimer' })}
      />
    </div>
  );
}
