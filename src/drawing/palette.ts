export interface Palette {
  readonly ground: string;
  readonly ink: string;
  readonly entry: string;
  readonly fault: string;
  readonly place: string;
  readonly highlight: string;
}

export const PAPER: Palette = {
  ground: '#fff',
  ink: '#000',
  entry: '#1a56b8',
  fault: '#c01818',
  place: '#17753a',
  highlight: '#f5b800',
};

/** Mid tones, which have a contrast above 3:1 on both light and dark themes. */
export const THEMED: Palette = {
  ground: 'none',
  ink: 'currentColor',
  entry: '#3584e4',
  fault: '#ea4045',
  place: '#23914b',
  highlight: '#f5b800',
};
