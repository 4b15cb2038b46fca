import { isUtf8 } from 'node:buffer';

/** `utf8` takes in Latin-1 too: a byte that is not UTF-8 stands for itself. */
export type Encoding = 'utf8' | 'utf16le' | 'utf16be';

const SAMPLE_BYTES = 4096;
/** A tenth of random bytes are control characters; text has one only by accident. */
const BINARY_SHARE = 1 / 20;
// eslint-disable-next-line no-control-regex
const NOT_IN_TEXT = /[\0-\x08\x0e-\x1a\x1c-\x1f]/g;

/** In bytes read as Latin-1: what has the shape of a UTF-8 character, or a lone high byte. */
const HIGH_BYTES =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
/** A byte that is not UTF-8 is kept as a lone surrogate, which no UTF-8 text can hold. */
const KEPT_BYTE = /([\udc80-\udcff])/gu;
const KEPT_BYTE_BASE = 0xdc00;

/** The encoding that a file's first bytes show, or undefined if they are not text. */
export function detectEncoding(head: Buffer): Encoding | undefined {
  const sample = head.subarray(0, SAMPLE_BYTES);
  const encoding = detectUtf16(sample) ?? 'utf8';
  const text = decode(sample, encoding);
  return count(text, NOT_IN_TEXT) > text.length * BINARY_SHARE ? undefined : encoding;
}

/** Without a byte order mark, it is the order in which digits and line breaks appear. */
function detectUtf16(sample: Buffer): Encoding | undefined {
  const [little, big] = [decode(sample, 'utf16le'), decode(sample, 'utf16be')];
  if (little.startsWith('\ufeff')) return 'utf16le';
  if (big.startsWith('\ufeff')) return 'utf16be';
  const isBig = count(big, /[\d\n]/g) > count(little, /[\d\n]/g);
  const text = isBig ? big : little;
  if (count(text, /[ -~]/g) <= text.length / 4) return undefined;
  return isBig ? 'utf16be' : 'utf16le';
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** The text of the bytes, such that `encode` gives them back, but for half a UTF-16 unit. */
export function decode(bytes: Buffer, encoding: Encoding): string {
  if (encoding === 'utf8') return decodeUtf8(bytes);
  const units = bytes.subarray(0, wholeLength(bytes, encoding));
  return (encoding === 'utf16be' ? Buffer.from(units).swap16() : units).toString('utf16le');
}

function decodeUtf8(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString('latin1').replace(HIGH_BYTES, (found) => {
    const sequence = Buffer.from(found, 'latin1');
    if (isUtf8(sequence)) return sequence.toString();
    return String.fromCharCode(...Array.from(sequence, (byte) => KEPT_BYTE_BASE + byte));
  });
}

export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf16le') return Buffer.from(text, 'utf16le');
  if (encoding === 'utf16be') return Buffer.from(text, 'utf16le').swap16();
  const parts = text.split(KEPT_BYTE);
  return Buffer.concat(
    parts.map((part, index) => Buffer.from(part, index % 2 ? 'latin1' : 'utf8')),
  );
}

/** Decoded text as a person reads it, with Latin-1 for the bytes that were not UTF-8. */
export function legible(text: string): string {
  return text.replace(KEPT_BYTE, (kept) => String.fromCharCode(kept.charCodeAt(0) & 0xff));
}

/** How many of the bytes can be decoded without waiting for the rest of a character. */
export function wholeLength(bytes: Buffer, encoding: Encoding): number {
  const { length } = bytes;
  if (encoding !== 'utf8') return length - (length % 2);
  for (let at = length - 1; at >= length - 3 && bytes[at] >= 0x80; at--) {
    if (bytes[at] >= 0xc0) return at;
  }
  return length;
}
