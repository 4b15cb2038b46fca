import type { VNode } from 'preact';
import { DIGITS } from '../../model/houses';
import { Button } from './button';
import { classes, type PartProps } from './props';

export function Pad({ state, view, position, dispatch }: PartProps): VNode {
  function drawKey(digit: number): VNode {
    const left = 9 - position.grid.filter((value) => value === digit).length;
    const remainder = left < 0 ? `${-left} too many` : `${left} left`;
    return (
      <Button
        class={classes({ key: true, spent: left === 0 })}
        label={`${digit}, ${remainder}`}
        isDisabled={Boolean(view.obstacle)}
        onPress={() => dispatch({ type: 'digit', digit, asMark: false })}
      >
        <span class="face">{digit}</span> <span class="left">{left === 0 ? '✓' : left}</span>
      </Button>
    );
  }

  return (
    <div
      class={classes({ pad: true, marking: state.isMarking })}
      role="group"
      aria-label={state.isMarking ? 'Pencil marks' : 'Digits'}
    >
      {DIGITS.map(drawKey)}
    </div>
  );
}
