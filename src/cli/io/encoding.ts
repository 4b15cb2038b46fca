import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';

/** `utf8` covers Windows-1252 too: any byte that is not valid UTF-8 is read that way. */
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

/** Without a byte order mark, picks the byte order that gives digits and line breaks. */
function detectUtf16(sample: Buffer): Encoding | undefined {
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'utf16le';
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'utf16be';
  if (!sample.includes(0)) return undefined;
  const [little, big] = [decode(sample, 'utf16le'), decode(sample, 'utf16be')];
  const isBig = count(big, /[\d\n]/g) > count(little, /[\d\n]/g);
  if (count(isBig ? big : little, /[ -~]/g) <= big.length / 4) return undefined;
  return isBig ? 'utf16be' : 'utf16le';
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** Decodes so that `encode` restores the same bytes, except for an odd last byte of UTF-16. */
export function decode(bytes: Buffer, encoding: Encoding): string {
  if (encoding !== 'utf8') return iconv.decode(bytes, encoding, { stripBOM: false });
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString('latin1').replace(HIGH_BYTES, (found) => {
    const sequence = Buffer.from(found, 'latin1');
    if (isUtf8(sequence)) return sequence.toString();
    return String.fromCharCode(...Array.from(sequence, (byte) => KEPT_BYTE_BASE + byte));
  });
}

export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding !== 'utf8') return iconv.encode(text, encoding);
  const parts = text.split(KEPT_BYTE);
  return Buffer.concat(parts.map((part, at) => Buffer.from(part, at % 2 ? 'latin1' : 'utf8')));
}

/** Decoded text as a person reads it, with Windows-1252 for the bytes that were not UTF-8. */
export function legible(text: string): string {
  return text.replace(KEPT_BYTE, (kept) => iconv.decode(Buffer.from(kept, 'latin1'), 'cp1252'));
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
