import type { VNode } from 'preact';
import { digitsIn } from '../../model/bits';
import { brokenGroups, conflictsIn } from '../../model/conflicts';
import { columnOf, HOUSES, NINE, PEERS, rowOf } from '../../model/houses';
import { cellLabel } from '../speech';
import { hintOf } from '../state';
import { drawnMarks, Links, Marks } from './marks';
import { classes, type PartProps } from './props';

const ROWS = HOUSES.filter(({ kind }) => kind === 'row');

export function Grid({ state, view, position, dispatch }: PartProps): VNode {
  const { givens, grid, marks } = position;
  const { selected } = state;
  const hint = hintOf(state);
  // The selection's highlights would drown a hint's.
  const sought = hint ? 0 : grid[selected];
  const conflicts = conflictsIn(NINE, grid);
  const broken = new Set(brokenGroups(NINE, conflicts).flatMap(({ cells }) => cells));

  function drawCell(cell: number): VNode {
    const digit = grid[cell];
    const conflict = conflicts.find((found) => found.cell === cell);
    const isWrong = conflict !== undefined || (givens[cell] > 0 && givens[cell] !== digit);
    const isMistake = view.mistakes?.includes(cell) && digit === state.confirmed.grid[cell];
    const drawn = drawnMarks(cell, marks[cell], hint);
    const label = [
      cellLabel(position, cell, conflict),
      isMistake && 'wrong',
      !digit && drawn !== marks[cell] && `the hint shows ${digitsIn(drawn).join(', ')}`,
    ];
    const select = (): void => dispatch({ type: 'select', cell });
    return (
      <div
        role="gridcell"
        class={classes({
          cell: true,
          given: givens[cell],
          peer: !hint && PEERS[selected].includes(cell),
          same: digit && digit === sought,
          hinted: hint?.houses.some(({ cells }) => cells.includes(cell)),
          pattern: hint?.cells.includes(cell),
          broken: broken.has(cell),
          clash: isWrong,
          mistake: isMistake,
        })}
        style={{ '--diagonal': rowOf(cell) + columnOf(cell) }}
        tabIndex={cell === selected ? 0 : -1}
        aria-label={label.filter(Boolean).join(', ')}
        aria-selected={cell === selected}
        aria-readonly={Boolean(view.obstacle) || (givens[cell] > 0 && !state.isEditing)}
        aria-invalid={isWrong}
        onPointerDown={select}
        onFocus={cell === selected ? undefined : select}
      >
        {digit ? (
          <span class="digit">{digit}</span>
        ) : (
          <Marks cell={cell} marks={drawn} sought={sought} hint={hint} />
        )}
      </div>
    );
  }

  return (
    <div
      class={classes({
        board: true,
        stale: !view.position,
        editing: state.isEditing,
        solved: view.verdict?.tone === 'success' && !state.isEditing,
        celebrating: state.isCelebrating,
      })}
    >
      <div role="grid" aria-label="Sudoku" aria-describedby="key-summary">
        {ROWS.map(({ cells }) => (
          <div role="row">{cells.map(drawCell)}</div>
        ))}
      </div>
      {hint && <Links links={hint.links} />}
    </div>
  );
}
