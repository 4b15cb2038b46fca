/** SVG and HTML as strings. */

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** The attributes are ours and are not escaped. Pass a user's text through `escapeText`. */
export function element(name: string, attributes: Attributes, content: string = ''): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? rounded(value) : value}"`,
  );
  return `<${name}${pairs.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

/** XML forbids most control characters even when escaped, so they become U+FFFD. */
export function escapeText(text: string): string {
  return text
    .replace(/[&<>"'\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}
