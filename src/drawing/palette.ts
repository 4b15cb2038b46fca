/** What the rules' figures are drawn with. */
export interface Inks {
  /** For what must hide the lines under it, even where the ground is transparent. */
  readonly paper: string;
  readonly ink: string;
  readonly fault: string;
  /** A share of a colour in the paper. It is opaque, so lines are no darker where they overlap. */
  tint(colour: string, share: number): string;
}

export interface Palette extends Inks {
  readonly ground: string;
  readonly entry: string;
  readonly place: string;
  readonly highlight: string;
  /** For a press, which would turn a pale line into dots. Entries slant, as they have no colour. */
  readonly isBlack?: boolean;
}

export const PAPER: Palette = {
  ground: '#fff',
  paper: '#fff',
  ink: '#000',
  entry: '#1a56b8',
  fault: '#c01818',
  place: '#17753a',
  highlight: '#f5b800',
  tint: (colour, share) => hexOf(channelsOf(colour).map((value) => 255 - share * (255 - value))),
};

/** Black ink only. A clue's line is a pale tint, so that digits and pencil show on it. */
export const PRINT: Palette = {
  ...PAPER,
  isBlack: true,
  entry: '#000',
  fault: '#000',
  place: '#000',
  highlight: '#888',
  tint: (colour, share) => PAPER.tint('#000', colour === '#000' ? share : 0.2),
};

const EDITOR_BACKGROUND = 'var(--vscode-editor-background, #fff)';

/** Mid tones, which have a contrast above 3:1 on both light and dark themes. */
export const THEMED: Palette = {
  ground: 'none',
  paper: EDITOR_BACKGROUND,
  tint: (colour, share) =>
    `color-mix(in srgb, ${colour} ${Math.round(100 * share)}%, ${EDITOR_BACKGROUND})`,
  ink: 'currentColor',
  entry: '#3584e4',
  fault: '#ea4045',
  place: '#23914b',
  highlight: '#f5b800',
};

/** Of `#rgb` or `#rrggbb`. */
function channelsOf(colour: string): number[] {
  const digits = colour.length > 4 ? colour.slice(1) : colour.slice(1).replace(/./g, '$&$&');
  return [0, 2, 4].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

function hexOf(channels: readonly number[]): string {
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}
