import { existsSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';

export const STANDARD_INPUT = '-';

/**
 * The files that the arguments name, as Windows shells leave `*.sudoku` to the program. A pattern
 * that matches nothing stays, and so is reported as a missing file.
 */
export async function expandPatterns(names: readonly string[]): Promise<string[]> {
  const lists = await Promise.all(names.map(expand));
  return lists.flat();
}

async function expand(name: string): Promise<string[]> {
  if (!/[*?[{]/.test(name) || existsSync(name)) return [name];
  const { glob } = await import('tinyglobby');
  const pattern = name.replaceAll(sep, '/');
  const files = await glob(pattern, { absolute: isAbsolute(name), expandDirectories: false });
  return files.length > 0 ? files.sort() : [name];
}
