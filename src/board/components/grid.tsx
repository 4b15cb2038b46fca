import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { arrowsOf } from '../../drawing/arrows';
import { faultsIn } from '../../drawing/faults';
import { letteringOf } from '../../drawing/lettering';
import { outlinesOf } from '../../drawing/outlines';
import { shownMarks } from '../../drawing/overlay';
import { CELL } from '../../drawing/plane';
import { tintedCells } from '../../drawing/tints';
import { setOf } from '../../model/bits';
import { colourAt } from '../../model/colours';
import { geometryOf } from '../../model/geometry';
import { extraKey } from '../../model/rules';
import { rulesWith } from '../draft';
import { doubleClick, followDrag } from '../pointer';
import { selectionOf } from '../selection';
import { cellLabel, spell } from '../speech';
import { assessmentOf, hintOf, toolOf } from '../state';
import { Cell } from './cell';
import { Arrows, Colours, Outlines, Ruler, SelectionEdge } from './layers';
import { classes, type PartProps } from './props';

export function Grid({ state, view, position, dispatch }: PartProps): VNode {
  const { givens, grid, marks } = position;
  const { isEditing, typed } = state;
  const tool = toolOf(state);
  const draft = tool && state.draft;
  const geometry = geometryOf(draft ? rulesWith(draft, tool, position.rules) : position.rules);
  const selected = state.selected % grid.length;
  // Each view brings copies of these, which would have every cell drawn again.
  const [lettering, symbols] = useMemo(
    () => [letteringOf(position), position.symbols] as const,
    [geometry, position.symbols.join()],
  );
  const { margin, hasDarkLines } = outlinesOf(geometry);
  const hint = hintOf(state);
  const shown = shownMarks(position, hint);
  const faults = faultsIn(position);
  const advice = isEditing ? assessmentOf(state) : undefined;
  const faded = advice?.redundantRules?.found.map(({ clue }) => extraKey(clue)) ?? [];
  const outlines = useMemo(
    () => <Outlines geometry={geometry} broken={faults.clues} faded={faded} />,
    [geometry, [...faults.clues].map(extraKey).join(), faded.join()],
  );
  const selection = new Set(selectionOf(state));
  // One cell's peers and digit would drown a hint, the picked cells or a larger selection.
  const isPlain = hint || tool || selection.size > 1;
  const sought = isPlain ? 0 : grid[selected];
  const peers = new Set(isPlain ? [] : geometry.peers[selected]);
  const colours = useMemo(() => <Colours colours={position.colours} />, [position.colours?.join()]);
  const tints = tintedCells(hint);

  function drawCell(cell: number): VNode {
    const digit = grid[cell];
    const conflict = faults.conflicts.find((found) => found.cell === cell);
    const isTyped = typed !== undefined && cell === selected;
    const isMistake =
      !isEditing && view.mistakes?.includes(cell) && digit === state.confirmed.grid[cell];
    const isRedundant = advice?.redundant?.includes(cell);
    const candidates = digit ? undefined : advice?.candidates;
    const possible = candidates?.found[cell] ?? 0;
    const undecided = candidates?.isSearching === false ? candidates.undecided[cell] : 0;
    const marked = shown[cell].marks | possible | undecided;
    const added = shown[cell].marks & ~marks[cell];
    const tint = tints.findIndex((cells) => cells.includes(cell));
    const isPicked = draft?.cells.includes(cell);
    const label = [
      cellLabel(position, cell, conflict),
      isPicked && 'picked',
      isMistake && 'wrong',
      isRedundant && 'redundant',
      possible && `can be ${spell(position, possible)}`,
      undecided && `undecided for ${spell(position, undecided)}`,
      added && `the hint shows ${spell(position, added)}`,
    ];
    return (
      <Cell
        cell={cell}
        class={classes({
          cell: true,
          given: givens[cell],
          peer: peers.has(cell),
          same: digit && digit === sought,
          hinted: tint === 0,
          [`tint-${tint}`]: tint > 0,
          pattern: hint?.cells.includes(cell),
          broken: faults.surroundings.has(cell),
          clash: faults.cells.has(cell),
          mistake: isMistake,
          redundant: isRedundant,
          coloured: !hint && colourAt(position, cell),

          typing: isTyped,
          picked: isPicked,
        })}
        label={label.filter(Boolean).join(', ')}
        text={isTyped ? typed.text : digit ? symbols[digit] : undefined}
        marks={isTyped ? 0 : marked}
        undecided={undecided}
        roles={shown[cell].roles}
        sought={sought && marked & setOf(sought) ? sought : 0}
        diagonal={geometry.rowOf(cell) + geometry.columnOf(cell)}
        isSelected={selection.has(cell)}
        isCurrent={cell === selected}
        isReadOnly={Boolean(view.obstacle) || (givens[cell] > 0 && !isEditing)}
        isInvalid={faults.cells.has(cell)}
        {...{ symbols, lettering, dispatch }}
      />
    );
  }

  return (
    <div class="frame">
      <div
        class={classes({
          board: true,
          lined: hasDarkLines,
          stale: !view.position,
          editing: isEditing,
          hinting: hint,
          solved: view.verdict?.tone === 'success' && !isEditing,
          celebrating: state.isCelebrating,
        })}
        style={{
          '--digit': `${lettering.digitSize / CELL}em`,
          '--before': margin.before / CELL,
          '--after': margin.after / CELL,
        }}
      >
        <Ruler class="of-columns" geometry={geometry} current={geometry.columnOf(selected)} />
        <Ruler class="of-rows" geometry={geometry} current={geometry.rowOf(selected)} />
        {colours}
        {outlines}
        <div
          role="grid"
          aria-label="Sudoku"
          aria-multiselectable={!isEditing}
          aria-describedby="rules key-summary"
          class={classes({ picking: tool })}
          onPointerDown={(event) => followDrag(event, geometry.size, dispatch)}
          // The press has placed the focus, and not on a cell that it let go of.
          onMouseDown={(event) =>
            event.button === 0 && document.hasFocus() && event.preventDefault()
          }
          onDblClick={(event) => doubleClick(event, geometry.size, dispatch)}
        >
          {geometry.rows.map(({ cells }) => (
            <div role="row">{cells.map(drawCell)}</div>
          ))}
        </div>
        {selection.size > 1 && <SelectionEdge geometry={geometry} cells={[...selection]} />}
        {hint && <Arrows geometry={geometry} arrows={arrowsOf(position, shown, hint.links)} />}
      </div>
    </div>
  );
}
