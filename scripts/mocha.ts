import { availableParallelism } from 'node:os';

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

export interface TestRun {
  files: string[];
  /** A regular expression that picks tests by their full titles. */
  grep?: string;
  timeout: number;
  /** Spreads the files over a process for each core. */
  parallel?: boolean;
}

/** Runs test files from this process, be it Node or the editor's extension host. */
export async function runMocha({ files, ...options }: TestRun): Promise<Tally> {
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({
    ...options,
    jobs: availableParallelism(),
    slow: options.timeout / 10,
    forbidOnly: !!process.env.CI,
  });
  files.forEach((file) => mocha.addFile(file));
  return new Promise((resolve) => {
    const runner = mocha.run((failed) =>
      resolve({ passed: runner.stats?.passes ?? 0, failed, skipped: runner.stats?.pending ?? 0 }),
    );
  });
}
