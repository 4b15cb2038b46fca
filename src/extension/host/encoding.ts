import { workspace, type TextDocument } from 'vscode';
import type { TextEdit } from '../../text/write/edits';

export const UNFIT_ENCODING =
  "The file's encoding cannot hold the new text, so nothing was changed. Save it as UTF-8 first.";

/** VS Code has these from 1.100 on. */
interface Codec {
  encode?(text: string, options: { encoding?: string }): Thenable<Uint8Array>;
  decode?(bytes: Uint8Array, options: { encoding?: string }): Thenable<string>;
}

/** The editor saves a character that the encoding lacks as `?`, without a word. */
export async function fitsEncoding(
  document: TextDocument,
  edits: readonly TextEdit[],
): Promise<boolean> {
  const { encoding } = document as { encoding?: string };
  const codec = workspace as Codec;
  if (!encoding || encoding.startsWith('utf') || !codec.encode || !codec.decode) return true;
  const text = edits.map((edit) => edit.text).join('');
  return (await codec.decode(await codec.encode(text, { encoding }), { encoding })) === text;
}
