import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeSymbols } from '../../drawing/rule-words';
import { startsLongerSymbol } from '../../model/digits';
import type { Position } from '../../model/position';
import { lettersOf } from '../keys';
import { Legend } from './legend';
import { toolOf } from '../state';
import type { PartProps } from './props';

type KeyLine = readonly [keys: string[], effect: string];

const SETTING_KEYS: readonly KeyLine[] = [
  [['Tab'], 'Go from the grid to the list of rules'],
  [['Space', 'Shift+arrows'], 'Pick cells for the chosen rule'],
  [['Enter'], 'Add the clue'],
  [['Backspace', 'Escape'], 'Take back the last step, or all'],
  [['Delete'], 'Remove a given or a clue'],
];

export function Help({ state, position, view, dispatch }: PartProps): VNode {
  const list = useRef<HTMLDetailsElement>(null);
  const { showsKeys } = state;
  useLayoutEffect(() => {
    if (showsKeys) list.current?.scrollIntoView({ block: 'nearest' });
    else if (showsKeys === false) window.scrollTo(0, 0);
  }, [showsKeys]);
  const keys = toolOf(state)
    ? SETTING_KEYS
    : [...keysFor(position), ...(state.isEditing ? SETTING_KEYS.slice(0, 1) : [])];
  return (
    <div class="help">
      <Legend position={position} view={view} />
      <details
        class="keys"
        ref={list}
        open={showsKeys}
        onToggle={({ currentTarget }) =>
          dispatch({ type: 'showKeys', isShown: currentTarget.open })
        }
      >
        <summary>Keyboard (?)</summary>
        <dl>
          {keys.map(([names, effect]) => (
            <>
              <dt>
                {names.map((name) => (
                  <kbd>{name}</kbd>
                ))}
              </dt>
              <dd>{effect}</dd>
            </>
          ))}
        </dl>
      </details>
      <p id="key-summary" hidden>
        {keys.map(([names, effect]) => `${names.join(', ')}: ${effect}.`).join(' ')}
      </p>
    </div>
  );
}

function keysFor(position: Position): KeyLine[] {
  const alt = lettersOf(position).length > 0 ? 'Alt+' : '';
  const twoKeys = startsLongerSymbol(position, '1') ? '; type 1 and then 2 for 12' : '';
  return [
    [['Arrows'], 'Move'],
    [[describeSymbols(position)], `Enter a digit${twoKeys}`],
    [['Shift+digit'], 'Pencil in a digit'],
    [[`${alt}N`], 'Pencil marks on or off'],
    [[`${alt}Z`, `${alt}X`, `${alt}V`], 'Switch to digits, pencil marks or colours'],
    [['Ctrl+Shift+digit'], 'Colour the selection'],
    [['Delete'], 'Erase digits, then marks, then colours'],
    [['Shift+arrows', 'Ctrl+click'], 'Select more cells'],
    [['Ctrl+A', 'Ctrl+I'], 'Select all, or the other cells'],
    [['Ctrl+D', 'Double click'], 'Select the cells with this digit'],
    [['Escape'], 'Select one cell again'],
    [['Ctrl+Z', 'Ctrl+Y'], 'Undo, redo'],
    [['Space'], 'Next blank; back with Shift'],
    [[`${alt}H`], 'Hint, and its next page'],
    [[`${alt}Shift+H`], "The hint's page before"],
    [[`${alt}R`, `${alt}C`, `${alt}B`], 'Read the row, column or box to a screen reader'],
  ];
}
