/** What is drawn around the cells, behind them and over them. */
import { h, type VNode } from 'preact';
import type { Owned } from '../../drawing/arrangement';
import type { Arrow } from '../../drawing/arrows';
import { borderOf } from '../../drawing/border';
import { colourLayers } from '../../drawing/colours';
import { elementsOf } from '../../drawing/figures';
import { LABEL_SIZE, outlinesOf } from '../../drawing/outlines';
import type { Inks } from '../../drawing/palette';
import { CELL, pathThrough } from '../../drawing/plane';
import type { Part } from '../../model/figures';
import type { Geometry } from '../../model/geometry';
import type { Extra } from '../../model/rule';
import { extraKey } from '../../model/rules';
import { classes } from './props';

const INKS: Inks = {
  paper: 'var(--paper)',
  ink: 'var(--ink)',
  fault: 'var(--red)',
  tint: (colour, share) =>
    `color-mix(in srgb, ${colour} calc(${share} * var(--full-tint)), var(--paper))`,
};

export function Ruler(props: { class: string; geometry: Geometry; current: number }): VNode {
  return (
    <div class={`ruler ${props.class}`} aria-hidden="true">
      {props.geometry.digits.map((number) => (
        <span class={classes({ current: number === props.current + 1 })}>{number}</span>
      ))}
    </div>
  );
}

/** The lines lie under the cells' digits and shading. The signs lie over all, even the selection. */
export function Outlines({
  geometry,
  broken,
  faded,
}: {
  geometry: Geometry;
  broken: ReadonlySet<Extra>;
  /** The `extraKey` of each redundant clue. */
  faded: readonly string[];
}): VNode {
  const { labels, lines, signs, ...paths } = outlinesOf(geometry);
  const classOf = (extra: Extra): string =>
    classes({ faded: faded.length > 0 && faded.includes(extraKey(extra)) });
  const drawLayer = (layer: readonly Owned<Part>[]): VNode[] =>
    layer.map((part) => (
      <g class={classOf(part.extra)}>
        {elementsOf([part], INKS, broken).map(({ name, attributes, text }) =>
          h(name, attributes, text),
        )}
      </g>
    ));
  const drawPath = (layer: 'shades' | 'thin' | 'dashed' | 'thick'): VNode | '' =>
    paths[layer] && <path class={layer} d={paths[layer]} />;
  return (
    <>
      <svg class="outlines" viewBox={viewBoxOf(geometry)} aria-hidden="true">
        {drawPath('shades')}
        <g>{drawLayer(lines)}</g>
        {(['thin', 'dashed', 'thick'] as const).map(drawPath)}
        {labels.map(({ extra, text, at: [x, y] }) => (
          <text class={classOf(extra)} x={x} y={y} font-size={LABEL_SIZE}>
            {text}
          </text>
        ))}
      </svg>
      {signs.length > 0 && (
        <svg class="signs" viewBox={viewBoxOf(geometry)} aria-hidden="true">
          {drawLayer(signs)}
        </svg>
      )}
    </>
  );
}

/** The coloured cells of a grid. A grid of one cell is the swatch on a key. */
export function Colours({ colours }: { colours?: readonly number[] }): VNode | null {
  if (!colours) return null;
  return (
    <svg
      class="colours"
      viewBox={viewBoxOf({ size: Math.sqrt(colours.length) })}
      aria-hidden="true"
    >
      {colourLayers(colours).map((layer) => h('path', layer))}
    </svg>
  );
}

/** A line shows a selection on any colour, and in high contrast. */
export function SelectionEdge({ geometry, cells }: { geometry: Geometry; cells: number[] }): VNode {
  const loops = borderOf(geometry, cells, 1.2).map((corners) => `${pathThrough(corners)}Z`);
  return (
    <svg class="selection-edge" viewBox={viewBoxOf(geometry)} aria-hidden="true">
      <path d={loops.join('')} />
    </svg>
  );
}

/** Strong links are solid and weak ones dashed, as Sudoku books draw them. */
export function Arrows({ geometry, arrows }: { geometry: Geometry; arrows: Arrow[] }): VNode {
  return (
    <svg class="chain" viewBox={viewBoxOf(geometry)} aria-hidden="true">
      {arrows.map(({ shaft, head, strong }) => (
        <>
          <path class={strong ? 'strong' : 'weak'} d={shaft} />
          {head && <path class="head" d={head} />}
        </>
      ))}
    </svg>
  );
}

function viewBoxOf({ size }: Pick<Geometry, 'size'>): string {
  return `0 0 ${size * CELL} ${size * CELL}`;
}
