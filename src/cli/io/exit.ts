/** A puzzle is wrong, or is not what was asked for. */
export const PROBLEM_FOUND = 1;
/** The call is wrong, or a file cannot be read or written. */
export const CANNOT_RUN = 2;

/** Sets the exit code at once, so that it holds if a closed pipe ends the run. The worst wins. */
export function fail(code: typeof PROBLEM_FOUND | typeof CANNOT_RUN): void {
  process.exitCode = Math.max(code, Number(process.exitCode ?? 0));
}

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a directory, not a file.',
  EACCES: 'Permission is denied.',
  ENOSPC: 'The disk is full.',
};

export function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return CAUSES[code ?? ''] ?? message;
}

/** One file cannot be used. The others still can. */
export class FileError extends Error {
  constructor(
    readonly file: string,
    message: string,
  ) {
    super(message);
  }
}
