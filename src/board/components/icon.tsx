import type { VNode } from 'preact';

const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18';

const PATHS = {
  undo: 'M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H10',
  redo: 'm15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H14',
  erase: 'M9 5h12v14H9l-6.5-7zM12 9.5l5 5m0-5-5 5',
  pencil: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  colour: 'M12 3.5c3.5 4 6 7 6 10.5a6 6 0 0 1-12 0c0-3.5 2.5-6.5 6-10.5zM9 14a3 3 0 0 0 3 3',
  candidates: 'M4 4h16v16H4zM8 8h.01M12 8h.01M16 8h.01M8 12h.01M16 12h.01M8 16h.01M12 16h.01',
  hint: 'M9 17v-1.8a6.2 6.2 0 1 1 6 0V17zM10 20.5h4',
  check: 'm4.5 12.5 5 5 10-11',
  restart: 'M4.5 13a7.7 7.7 0 1 0 2-6.2L4 9.5M4 4.5v5h5',
  add: 'M12 5v14M5 12h14',
  close: 'm6 6 12 12M18 6 6 18',
  text: 'M5 6h14M5 10h9M5 14h14M5 18h9',
  givens: 'M4 4h16v16H4zM4 12h16M12 4v16',
  previous: 'm14.5 6-6 6 6 6',
  next: 'm9.5 6 6 6-6 6',
  timer: `${RING}M12 7v5l3.5 2`,
  info: `${RING}M12 11v5.5M12 7.5h.01`,
  success: `${RING}M8 12.5l3 3 5-6.5`,
  warning: 'M12 3.5 2.5 20h19zM12 10v4.5M12 17.2h.01',
  error: `${RING}M9 9l6 6m0-6-6 6`,
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
