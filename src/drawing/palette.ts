export interface Palette {
  readonly ground: string;
  /** For what must hide the lines under it, even where the ground is transparent. */
  readonly paper: string;
  readonly ink: string;
  readonly entry: string;
  readonly fault: string;
  readonly place: string;
  readonly highlight: string;
}

export const PAPER: Palette = {
  ground: '#fff',
  paper: '#fff',
  ink: '#000',
  entry: '#1a56b8',
  fault: '#c01818',
  place: '#17753a',
  highlight: '#f5b800',
};

/** Mid tones, which have a contrast above 3:1 on both light and dark themes. */
export const THEMED: Palette = {
  ground: 'none',
  paper: 'var(--vscode-editor-background, #fff)',
  ink: 'currentColor',
  entry: '#3584e4',
  fault: '#ea4045',
  place: '#23914b',
  highlight: '#f5b800',
};
