import { existsSync, statSync } from 'node:fs';
import { sep } from 'node:path';

export const STANDARD_INPUT = '-';

/**
 * Expands patterns such as `*.sudoku`, because Windows shells do not. A pattern that matches
 * nothing is kept, so that it is reported as a missing file.
 */
export async function expandPatterns(names: readonly string[]): Promise<string[]> {
  const lists = await Promise.all(names.map(expand));
  return lists.flat();
}

async function expand(name: string): Promise<string[]> {
  if (!/[*?[{]/.test(name) || existsSync(name)) return [name];
  const { glob } = await import('tinyglobby');
  const parts = name.replaceAll(sep, '/').split('/');
  // The name of an existing folder is taken literally, even if it has `[`, `(` or `!`.
  const literal = parts.findLastIndex((_, count) =>
    existsSync(`${parts.slice(0, count).join('/') || '.'}/`),
  );
  const folder = parts
    .slice(0, literal)
    .map((part) => `${part}/`)
    .join('');
  const pattern = parts
    .slice(literal)
    .join('/')
    .replace(/[()]|(?<!\[)!/g, '\\$&');
  const find = (caseSensitiveMatch: boolean): Promise<string[]> =>
    glob(pattern, { cwd: folder || '.', expandDirectories: false, caseSensitiveMatch });
  const exact = new Set(await find(true));
  const files = (await find(false)).filter((file) => exact.has(file) || ignoresCase(folder, file));
  return files.length > 0 ? files.map((file) => folder + file).sort() : [name];
}

/** Whether the file system finds the same file under its name in the other case. */
function ignoresCase(folder: string, file: string): boolean {
  const other = file === file.toLowerCase() ? file.toUpperCase() : file.toLowerCase();
  const [a, b] = [file, other].map((one) => statSync(folder + one, { throwIfNoEntry: false }));
  return a?.ino === b?.ino;
}
