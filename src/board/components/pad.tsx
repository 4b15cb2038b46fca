import type { VNode } from 'preact';
import { setOf } from '../../model/bits';
import { CELL_COLOURS, type CellColour } from '../../model/colours';
import { geometryOf } from '../../model/geometry';
import { Button } from './button';
import { Colours } from './layers';
import { classes, type PartProps } from './props';

export function Pad({ state, view, position, dispatch }: PartProps): VNode {
  const { rules, symbols, grid, marks } = position;
  const { size, digits } = geometryOf(rules);
  const marked = grid[state.selected] ? 0 : marks[state.selected];

  function drawKey(digit: number): VNode {
    const left = size - grid.filter((value) => value === digit).length;
    const remainder = left < 0 ? `${-left} too many` : `${left} left`;
    return (
      <Button
        class={classes({ key: true, spent: left === 0, marked: marked & setOf(digit) })}
        label={`${symbols[digit]}, ${remainder}`}
        isDisabled={Boolean(view.obstacle)}
        onPress={() => dispatch({ type: 'digit', digit, asMark: false })}
      >
        <span class="face">{symbols[digit]}</span>{' '}
        <span class="left">{left === 0 ? '✓' : left}</span>
      </Button>
    );
  }

  function drawSwatch({ name }: CellColour, index: number): VNode {
    const colour = index + 1;
    return (
      <Button
        class="key"
        label={`${colour}, ${name}`}
        isDisabled={Boolean(view.obstacle)}
        onPress={() => dispatch({ type: 'colour', colour })}
      >
        <Colours colours={[colour]} />
        <span class="face">{colour}</span>
      </Button>
    );
  }

  if (state.isColouring)
    return (
      <div class="pad colouring" role="group" aria-label="Colours">
        {CELL_COLOURS.map(drawSwatch)}
      </div>
    );
  return (
    <div
      class={classes({ pad: true, marking: state.isMarking })}
      role="group"
      aria-label={state.isMarking ? 'Pencil marks' : 'Digits'}
    >
      {digits.map(drawKey)}
    </div>
  );
}
