/** Reading a file in one piece and putting it back, with every byte that is not edited kept. */
import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { access, constants, readFile, stat, truncate, writeFile } from 'node:fs/promises';
import { decode, encode, legible } from './encoding';
import { causeOf, FileError } from './exit';
import { readBytes, requireText } from './input';

/** Converting a collection can take twenty times its size in memory. */
const MAX_MEGABYTES = 10;
const BYTE_ORDER_MARK = '\ufeff';

export interface WholeFile {
  readonly name: string;
  readonly bytes: Buffer;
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
    const toBytes = (text: string): Buffer => {
      const held = iconv.decode(inWindows1252(text), 'cp1252');
      const lost = [...text].find((char, at) => char !== held[at]);
      if (lost === undefined) return inWindows1252(text);
      const message = `The new text has "${lost}", which this Windows-1252 file cannot hold. Save it as UTF-8 first.`;
      throw new FileError(file, message);
    };
    return { name: file, bytes, text: legible(decoded), toBytes };
  }
  const mark = decoded.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const oddByte = bytes.subarray(encoding === 'utf8' ? bytes.length : decoded.length * 2);
  return {
    name: file,
    bytes,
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

/** Replaces a file, or the file that a link leads to, unless it has changed since it was read. */
export async function replaceFile(
  { name, bytes: before, toBytes }: WholeFile,
  text: string,
): Promise<void> {
  const bytes = toBytes(text);
  const refuseIfChanged = async (): Promise<void> => {
    if (!before.equals(await readFile(name))) throw new Error('It has changed since it was read.');
  };
  try {
    const original = await stat(name);
    if (!original.isFile()) throw new Error('It is not a regular file.');
    // A rename would get round a file that was made read-only.
    await access(name, constants.W_OK);
    if (original.nlink > 1)
      return await refuseIfChanged().then(() => overwrite(name, bytes, before));
    const { default: writeFileAtomic } = await import('write-file-atomic');
    await writeFileAtomic(name, '', {
      // The library's own write ignores a short count, so a full disk would cut the file.
      // eslint-disable-next-line @typescript-eslint/no-misused-promises
      tmpfileCreated: (draft) => writeFile(draft, bytes, { flush: true }).then(refuseIfChanged),
      fsync: false,
      // Only root can give a file away. Anyone else must leave the owner out to keep the group.
      chown: { uid: process.getuid?.() === 0 ? original.uid : -1, gid: original.gid },
    });
  } catch (error) {
    throw new FileError(name, `The file cannot be replaced. ${causeOf(error)}`);
  }
}

/**
 * Writes in place, since a rename would break the file's hard links. If the write fails, as on a
 * full disk, the old bytes are put back.
 */
async function overwrite(name: string, bytes: Buffer, before: Buffer): Promise<void> {
  const write = (data: Buffer): Promise<void> =>
    writeFile(name, data, { flag: 'r+', flush: true }).then(() => truncate(name, data.length));
  await write(bytes).catch(async (error: unknown) => {
    await write(before);
    throw error;
  });
}
