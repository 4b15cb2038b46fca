// Instruments on the extension host, none of which needs a hook in the extension.
import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { cpus } from 'node:os';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { extension, until } from '../../test/editor/support';

const SAMPLE_MICROSECONDS = 100;
const RESTING_MS_A_SECOND = 300;
const MOST_SECONDS_TO_REST = 30;
/** The host's method that fires `onDidChangeTextDocument`. */
const EDIT_HANDLER = '$acceptModelChanged';

export interface Strain {
  longestBlockMs: number;
  /** Garbage that is not yet collected counts too. */
  peakHeapBytes: number;
}

/** The editor goes on starting up, or colouring a file, for seconds, and no event tells the end. */
export async function machineAtRest(): Promise<void> {
  const busyMs = (): number => cpus().reduce((sum, { times }) => sum + times.user + times.sys, 0);
  for (let second = 0; second < MOST_SECONDS_TO_REST; second++) {
    const before = busyMs();
    await setTimeout(1000);
    if (busyMs() - before < RESTING_MS_A_SECOND) return;
  }
  console.log('The machine is busy, which slows what follows.');
}

/** Loading, calling and finishing `activate`, from the editor's Startup Performance report. */
export async function activationTime(): Promise<number> {
  await vscode.commands.executeCommand('perfview.show');
  const row = await until(() =>
    vscode.workspace.textDocuments
      .flatMap((document) => document.getText().split('\n'))
      .find((line) => line.startsWith(`| ${extension().id} `)),
  );
  await vscode.commands.executeCommand('workbench.action.closeActiveEditor');
  const [load, call, finish] = String(row).split('|').slice(3).map(Number);
  return load + call + finish;
}

/** Milliseconds that `work` makes the host spend in the extension and in the API that it calls. */
export async function timeInExtension(
  work: () => Promise<unknown>,
): Promise<{ untilPublished: number; inAll: number }> {
  const { nodes, samples = [], timeDeltas = [] } = await profileOf(work);
  const ours = descendants(nodes, ({ url }) =>
    url.includes(`${extension().extensionUri.path}/dist/`),
  );
  const onEdit = descendants(nodes, ({ functionName }) => functionName === EDIT_HANDLER);
  const sum = (counts: (id: number) => boolean): number =>
    samples.reduce((total, id, index) => total + (counts(id) ? timeDeltas[index] / 1000 : 0), 0);
  const untilPublished = sum((id) => ours.has(id) && onEdit.has(id));
  if (untilPublished === 0) throw new Error(`The profile has no call from ${EDIT_HANDLER} to us.`);
  return { untilPublished, inAll: sum((id) => ours.has(id)) };
}

export async function strainOf(work: () => Promise<unknown>): Promise<Strain> {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  let peakHeapBytes = process.memoryUsage().heapUsed;
  const sampler = setInterval(() => {
    peakHeapBytes = Math.max(peakHeapBytes, process.memoryUsage().heapUsed);
  }, 50);
  delay.enable();
  await work();
  delay.disable();
  clearInterval(sampler);
  return { longestBlockMs: delay.max / 1e6, peakHeapBytes };
}

export async function liveHeapBytes(): Promise<number> {
  await inspect((session) => session.post('HeapProfiler.collectGarbage'));
  return process.memoryUsage().heapUsed;
}

function profileOf(work: () => Promise<unknown>): Promise<Profiler.Profile> {
  return inspect(async (session) => {
    await session.post('Profiler.enable');
    await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
    await session.post('Profiler.start');
    await work();
    return (await session.post('Profiler.stop')).profile;
  });
}

async function inspect<T>(use: (session: Session) => Promise<T>): Promise<T> {
  const session = new Session();
  session.connect();
  const result = await use(session);
  // Disconnecting inside one of the session's own callbacks can hang the process.
  await new Promise(setImmediate);
  session.disconnect();
  return result;
}

/** The ids of the calls that match, and of every call below them. */
function descendants(
  nodes: Profiler.ProfileNode[],
  matches: (frame: Profiler.ProfileNode['callFrame']) => boolean,
): Set<number> {
  const children = new Map(nodes.map((node) => [node.id, node.children ?? []]));
  const found = new Set(nodes.filter(({ callFrame }) => matches(callFrame)).map(({ id }) => id));
  for (const id of found) children.get(id)?.forEach((child) => found.add(child));
  return found;
}
