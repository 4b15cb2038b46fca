/** What is drawn around the cells, behind them and over them. */
import { h, type VNode } from 'preact';
import type { Arrow } from '../../drawing/arrows';
import { elementsOf } from '../../drawing/figures';
import { LABEL_SIZE, outlinesOf } from '../../drawing/outlines';
import { CELL } from '../../drawing/plane';
import type { Geometry } from '../../model/geometry';
import { classes } from './props';

const PALETTE = { ink: 'var(--ink)', paper: 'var(--paper)' };

export function Ruler(props: { class: string; geometry: Geometry; current: number }): VNode {
  return (
    <div class={`ruler ${props.class}`} aria-hidden="true">
      {props.geometry.digits.map((number) => (
        <span class={classes({ current: number === props.current + 1 })}>{number}</span>
      ))}
    </div>
  );
}

export function Outlines({ geometry }: { geometry: Geometry }): VNode {
  const { labels, figures, ...paths } = outlinesOf(geometry);
  const elements = figures.flatMap((figure) => elementsOf(figure, PALETTE));
  return (
    <svg class="outlines" viewBox={viewBoxOf(geometry)} aria-hidden="true">
      {(['shades', 'thin', 'dashed', 'thick'] as const).map(
        (layer) => paths[layer] && <path class={layer} d={paths[layer]} />,
      )}
      <g>{elements.map(({ name, attributes, text }) => h(name, attributes, text))}</g>
      {labels.map(({ text, at: [x, y] }) => (
        <text x={x} y={y} font-size={LABEL_SIZE}>
          {text}
        </text>
      ))}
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

function viewBoxOf({ size }: Geometry): string {
  return `0 0 ${size * CELL} ${size * CELL}`;
}
