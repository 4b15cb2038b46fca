import type { Remote, SearchOptions, Task } from '../../src/language/search/searcher';
import { createServices, type Tasks } from '../../src/services';
import * as tasks from '../../src/services/tasks';
import { eventually } from './until';

/**
 * A service whose threads run the real tasks in this one.
 *
 * @param override Stands in for some tasks, to make them slow or faulty.
 */
export function localService(override: Partial<Remote<Tasks>> = {}) {
  const local = Object.entries(tasks as Record<string, (...args: unknown[]) => unknown>).map(
    ([name, task]) => [name, async (...args: unknown[]) => task(...args)],
  );
  const remote = { ...Object.fromEntries(local), ...override } as Remote<Tasks>;
  const logged: (string | Error)[] = [];
  const progress = new Map<string, AbortController>();
  const services = createServices({
    search: () => ({
      run: <T>(task: Task<Tasks, T>, { signal }: SearchOptions = {}) =>
        new Promise<T | undefined>((resolve, reject) => {
          const cancel = () => resolve(undefined);
          signal?.addEventListener('abort', cancel);
          task(remote)
            .then(resolve, reject)
            .finally(() => signal?.removeEventListener('abort', cancel));
        }),
      dispose() {},
    }),
    log: { error: (error) => logged.push(error) },
    showProgress: (title, work) => {
      progress.set(title, new AbortController());
      return work(() => {}, progress.get(title)!.signal).finally(() => progress.delete(title));
    },
  });

  const { language } = services;

  /** Opens a text as an editor does, with its problems on show. */
  function open(text: string, settings = { solutions: true, mistakes: false }) {
    const lines = text.split('\n');
    const document = language.open({
      get count() {
        return lines.length;
      },
      at: (line) => lines[line],
    });
    language.watch(document, settings);
    const replace = (first: number, last: number, ...fresh: string[]) => {
      lines.splice(first, last - first + 1, ...fresh);
      language.documents.edit(document, [{ first, last, count: fresh.length }]);
    };
    const listed = () =>
      language.diagnose(document).map(({ span, code }) => `${span.line + 1} ${code}`);
    const searched = () =>
      eventually(() => {
        if (!document.isRead || document.summaries.some((one) => one.needsSearch))
          throw new Error('Not searched.');
      });
    const check = async (line = 0) => {
      await language.documents.read(document);
      return language.checkSolution(document, document.summaryAt(line)!);
    };
    return { document, lines, replace, listed, searched, check };
  }

  return { ...services, open, logged, progress };
}
