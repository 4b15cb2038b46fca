import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import { fromLine } from '../../../src/model/digits';
import { CLASSIC } from '../../../src/model/rules';
import type { Tasks } from '../../../src/services';
import { SearchClient } from '../../../src/worker/client';
import { PUZZLE, SOLUTION } from '../../support/samples';

describe('the search client, with the built worker', () => {
  const solve = (tasks: Tasks) => tasks.solve(CLASSIC, fromLine(PUZZLE));
  const solved = { count: 1, solution: fromLine(SOLUTION) };
  const never = new Promise<never>(() => {});
  let workers: Worker[];
  let client: SearchClient;

  beforeEach(() => {
    workers = [];
    client = new SearchClient(async () => {
      const worker = new Worker(join(__dirname, '../../../dist/worker.js'), { execArgv: [] });
      workers.push(worker);
      return {
        endpoint: nodeEndpoint(worker),
        died: new Promise((resolve) => worker.on('exit', resolve)),
        terminate: () => void worker.terminate(),
      };
    });
  });
  afterEach(() => client.dispose());

  it('starts one worker, when it is first needed', async () => {
    assert.equal(workers.length, 0);
    assert.deepEqual(await Promise.all([client.run(solve), client.run(solve)]), [solved, solved]);
    assert.equal(workers.length, 1);
  });

  it('runs urgent work before background work, and cancelled work never', async () => {
    const order: string[] = [];
    const run = (name: string, options = {}) => client.run(async () => order.push(name), options);
    await Promise.all([
      run('first'),
      run('background', { background: true }),
      run('stale', { signal: AbortSignal.abort() }),
      run('urgent'),
    ]);
    assert.deepEqual(order, ['first', 'urgent', 'background']);
  });

  it('stops cancelled work that goes on', async () => {
    const control = new AbortController();
    assert.equal(
      await client.run(() => (control.abort(), never), { signal: control.signal }),
      undefined,
    );
    assert.deepEqual(await client.run(solve), solved);
    assert.equal(workers.length, 2);
  });

  it('restarts a worker that dies, and tries again', async () => {
    assert.deepEqual(
      await client.run((tasks) =>
        workers.length === 1 ? (void workers[0].terminate(), never) : solve(tasks),
      ),
      solved,
    );
  });

  it('fails if it keeps dying', async () => {
    const run = client.run(() => (void workers.at(-1)!.terminate(), never));
    await assert.rejects(run, /The worker stopped/);
  });

  it("fails with a task's own error, and goes on working", async () => {
    await assert.rejects(
      client.run((tasks) => tasks.solve(CLASSIC, [1])),
      /has 1 cells, not 81/,
    );
    assert.deepEqual(await client.run(solve), solved);
  });
});
