/** Reading a file in one piece and putting it back, with every byte that is not edited kept. */
import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { access, constants, stat, writeFile } from 'node:fs/promises';
import { decode, encode, legible } from './encoding';
import { causeOf, FileError } from './exit';
import { readBytes, requireText } from './input';
import { printBytes, printText } from './output';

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
  const inWindows1252 = (text: string): Buffer => iconv.encode(text, 'cp1252');
  if (!isUtf8(bytes) && inWindows1252(legible(decoded)).equals(bytes)) {
    return { text: legible(decoded), toBytes: inWindows1252 };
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
      throw new FileError(file, `A file over ${MAX_MEGABYTES} MB is too large to rewrite.`);
    }
  }
  return Buffer.concat(chunks);
}

/** Redirected, a lone file comes out as the very bytes that replacing it would leave. */
export async function printWholeFile(
  file: WholeFile,
  text: string,
  isAlone: boolean,
): Promise<void> {
  if (isAlone && !process.stdout.isTTY) return printBytes(file.toBytes(text));
  printText(legible(text).replace(/\r\n?/g, '\n').replace(/\n?$/, '\n'));
}

/** Replaces a file, or the file that a link leads to, in one step. */
export async function replaceFile(file: string, bytes: Buffer): Promise<void> {
  try {
    const original = await stat(file);
    if (!original.isFile()) throw new Error('It is not a regular file.');
    // A rename would get round a file that was made read-only.
    await access(file, constants.W_OK);
    const { default: writeFileAtomic } = await import('write-file-atomic');
    await writeFileAtomic(file, '', {
      // The library's own write ignores a short count, so a full disk would cut the file.
      // eslint-disable-next-line @typescript-eslint/no-misused-promises
      tmpfileCreated: (draft) => writeFile(draft, bytes),
      // Only root can give a file away. Anyone else must leave the owner out to keep the group.
      chown: { uid: process.getuid?.() === 0 ? original.uid : -1, gid: original.gid },
    });
  } catch (error) {
    throw new FileError(file, `The file cannot be replaced. ${causeOf(error)}`);
  }
}
