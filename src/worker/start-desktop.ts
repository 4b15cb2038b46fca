import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import type { WorkerHandle } from './client';

/** @param bundle The path of `dist/worker.js`. */
export async function startWorker(bundle: string): Promise<WorkerHandle> {
  const { Worker } = await import('node:worker_threads');
  const worker = new Worker(bundle);
  return {
    endpoint: nodeEndpoint(worker),
    died: new Promise((resolve) => worker.on('error', resolve).on('exit', resolve)),
    terminate: () => void worker.terminate(),
  };
}
