import type { VNode } from 'preact';

const KEYS: readonly (readonly [keys: string[], effect: string])[] = [
  [['←', '↑', '↓', '→'], 'Move'],
  [['1–9'], 'Enter a digit'],
  [['Shift+1–9'], 'Pencil in a digit'],
  [['N'], 'Pencil marks on or off'],
  [['0', 'Del'], 'Erase'],
  [['Space'], 'Next blank; back with Shift'],
  [['H'], 'Hint'],
  [['R', 'C', 'B'], 'Read the row, column or box to a screen reader'],
];

export function KeyHelp(): VNode {
  return (
    <details class="keys">
      <summary>Keyboard</summary>
      <dl>
        {KEYS.map(([keys, effect]) => (
          <>
            <dt>
              {keys.map((key) => (
                <kbd>{key}</kbd>
              ))}
            </dt>
            <dd>{effect}</dd>
          </>
        ))}
      </dl>
      <p id="key-summary" hidden>
        Arrows move, digits enter, N toggles pencil marks, and Space finds the next blank. R, C and
        B read the row, column and box. H gives a hint.
      </p>
    </details>
  );
}
