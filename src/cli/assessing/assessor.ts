import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type Tinypool from 'tinypool';
import { isClassic } from '../../model/rules';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { finish } from '../io/output';
import { assessAll, type Judgement, type Workload, type Questions, type Subject } from './assess';

/** This thread works too, so it needs one helper fewer than there are cores. */
const HELPERS = availableParallelism() - 1;
/** A job that is over sooner would gain nothing from helpers, which take a while to warm up. */
const SMALL_JOB_MS = 300;
/** Long enough that sending a batch costs little, and short enough to share the work evenly. */
const BATCH_MS = 10;
/** Batches stay small even when puzzles are quick, because the next ones may be much harder. */
const MAX_BATCH = 64;
/** Each helper has several batches queued, so that it keeps working while this thread is busy. */
const BATCHES_PER_HELPER = 4;
/** Bounds the memory while later batches wait for a slow one. */
const MAX_WAITING_BATCHES = 64 * availableParallelism();
/** After this long without a new puzzle the input is a slow pipe, and what is held is printed. */
const IDLE_MS = 100;

export type Receiver = (assessment: Judgement) => void;

interface Job {
  readonly receivers: readonly Receiver[];
  results?: readonly Judgement[];
  done?: Promise<void>;
}

/** Assesses puzzles on every core, and hands the results over in the order of the puzzles. */
export class Judge {
  private subjects: (Subject | undefined)[] = [];
  private receivers: Receiver[] = [];
  private readonly jobs: Job[] = [];
  private pool: Tinypool | undefined;
  private sent = 0;
  private readonly own = { puzzles: 0, ms: 0 };
  private readonly idle = setTimeout(() => void this.catchUp().then(finish), IDLE_MS).unref();

  constructor(private readonly questions: Questions) {}

  add(puzzle: Puzzle, receiver: Receiver): Promise<void> | undefined {
    const { givens, rules } = puzzle.position;
    const subject = isClassic(rules) ? { givens } : { givens, rules };
    this.subjects.push(isReadable(puzzle) ? subject : undefined);
    this.receivers.push(receiver);
    if (this.pool) return this.isBatchFull() ? this.share() : undefined;
    this.startBatch();
    this.deliver();
    return HELPERS > 0 && this.own.ms > SMALL_JOB_MS ? this.startPool() : undefined;
  }

  /** Hands over the result of every puzzle so far. */
  async catchUp(): Promise<void> {
    this.startBatch();
    for (const { done } of [...this.jobs]) await done;
    this.deliver();
  }

  async close(): Promise<void> {
    clearTimeout(this.idle);
    await this.catchUp().finally(() => this.pool?.destroy());
  }

  private async startPool(): Promise<void> {
    const { default: Tinypool } = await import('tinypool');
    this.pool = new Tinypool({
      filename: join(__dirname, 'assess.js'),
      name: 'assessAll',
      minThreads: HELPERS,
      maxThreads: HELPERS,
      concurrentTasksPerWorker: BATCHES_PER_HELPER,
    });
  }

  private isBatchFull(): boolean {
    this.idle.refresh();
    const { length } = this.subjects;
    return length >= MAX_BATCH || (length * this.own.ms) / this.own.puzzles >= BATCH_MS;
  }

  private async share(): Promise<void> {
    this.startBatch();
    // The helpers' results come in only when this thread pauses.
    await (this.jobs.length > MAX_WAITING_BATCHES ? this.jobs[0].done : setImmediate());
    this.deliver();
  }

  /** A helper takes the batch if one has room. Otherwise it is done here and now. */
  private startBatch(): void {
    const batch: Workload = { subjects: this.subjects, questions: this.questions };
    const job: Job = { receivers: this.receivers };
    [this.subjects, this.receivers] = [[], []];
    this.jobs.push(job);
    if (this.pool && batch.subjects.length > 0 && this.sent < HELPERS * BATCHES_PER_HELPER) {
      this.sent++;
      job.done = this.pool.run(batch).then((results: Judgement[]) => {
        this.sent--;
        job.results = results;
      });
      return;
    }
    const start = performance.now();
    job.results = assessAll(batch);
    this.own.ms += performance.now() - start;
    this.own.puzzles += batch.subjects.length;
  }

  private deliver(): void {
    while (this.jobs.at(0)?.results) {
      const [{ results = [], receivers }] = this.jobs.splice(0, 1);
      results.forEach((result, index) => receivers[index](result));
    }
  }
}
