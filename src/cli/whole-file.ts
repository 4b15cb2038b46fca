/** Reading a file in one piece and putting it back, with every byte that is not edited kept. */
import { isUtf8 } from 'node:buffer';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { decode, encode, legible } from './encoding';
import { causeOf, FileError } from './exit';
import { readBytes, requireText } from './input';

/** Converting a collection can take 150 times its size in memory. */
const MAX_MEGABYTES = 10;
const BYTE_ORDER_MARK = '\ufeff';

interface WholeFile {
  readonly text: string;
  /** A new text in the file's own encoding. */
  readonly toBytes: (text: string) => Buffer;
}

export async function readWholeFile(file: string): Promise<WholeFile> {
  const bytes = await readAll(file);
  const encoding = requireText(bytes);
  const decoded = decode(bytes, encoding);
  if (!isUtf8(bytes) && legible(decoded) === bytes.toString('latin1')) {
    return { text: legible(decoded), toBytes: (text) => Buffer.from(text, 'latin1') };
  }
  const mark = decoded.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const oddByte = bytes.subarray(encoding === 'utf8' ? bytes.length : decoded.length * 2);
  return {
    text: decoded.slice(mark.length),
    toBytes: (text) => Buffer.concat([encode(mark + text, encoding), oddByte]),
  };
}

async function readAll(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readBytes(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_MEGABYTES * 2 ** 20) {
      throw new FileError(file, `A file over ${MAX_MEGABYTES} MB is too large to format.`);
    }
  }
  return Buffer.concat(chunks);
}

/** Replaces a file, or the file that a link leads to, in one step. */
export function replaceFile(file: string, bytes: Buffer): void {
  try {
    const target = fs.realpathSync(file);
    const original = fs.statSync(target);
    if (!original.isFile()) throw new Error('It is not a regular file.');
    // A rename would get round a file that was made read-only.
    fs.accessSync(target, fs.constants.W_OK);
    const folder = fs.mkdtempSync(join(dirname(target), '.sudoku-'));
    try {
      const draft = join(folder, 'draft');
      writeLike(original, draft, bytes);
      fs.renameSync(draft, target);
    } finally {
      fs.rmSync(folder, { recursive: true });
    }
  } catch (error) {
    throw new FileError(file, `The file cannot be replaced. ${causeOf(error)}`);
  }
}

function writeLike({ mode, uid, gid }: fs.Stats, file: string, bytes: Buffer): void {
  const descriptor = fs.openSync(file, 'wx');
  try {
    fs.writeFileSync(descriptor, bytes);
    // Only root can give a file away, and would otherwise take it over.
    if (process.getuid?.() === 0) fs.fchownSync(descriptor, uid, gid);
    fs.fchmodSync(descriptor, mode);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
