/** Small pieces of English that every message is built from. */

/** As in `a, b and c`. */
export function listOf(items: readonly (string | number)[], word: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${word} ${items[items.length - 1]}`;
}

/** As in `1 cell` or `1,200 cells`. */
export function countOf(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** As in `49,158`. `toLocaleString` would load the locale tables, which takes milliseconds. */
export function grouped(count: number): string {
  if (count < 1000) return String(count);
  return `${grouped(Math.floor(count / 1000))},${String(count % 1000).padStart(3, '0')}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A message quotes no more of the user's text than this. */
const MAX_QUOTED = 40;

export function shortened(text: string): string {
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED).trimEnd()}…` : text;
}

export function quoted(text: string): string {
  return `"${shortened(text)}"`;
}

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth'.split(' ');

/** As in `third` or `12th`, up to 30. */
export function ordinal(number: number): string {
  return ORDINALS.at(number - 1) ?? `${number}${['st', 'nd', 'rd'][number - 21] ?? 'th'}`;
}

/** As in `7:05` or `1:07:05`. */
export function clockTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, '0')).join(':');
}
