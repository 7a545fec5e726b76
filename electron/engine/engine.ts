import { MessageChannel, Worker } from 'node:worker_threads';
import type { Failure } from '../tools/kit';
import { FairQueue } from './fair-queue';
import { failureOf } from './failures';
import { timeToStart } from './messages';
import type { EngineCall, EngineName, Outcome, Task } from './messages';
import { serveRelay } from './relay';
import type { RemoteEngine } from './relay';
import { Signals } from './signals';
import type { WorkerSetup } from './worker';

interface Entry {
  task: Task;
  settle(outcome: Outcome): void;
}

export interface EngineOptions {
  name: EngineName;
  home: string;
  workerFile: string;
  remote: RemoteEngine;
  /** A worker that makes no call to the engine for this long, and waits for none, has hung. */
  hungSeconds(): number;
}

const failed = (failure: Failure): Outcome => ({ status: 'failed', failure });
const CANCELLED = failed({
  code: 'cancelled',
  message: 'The call was cancelled before it started.',
  hint: 'Send it again if it is still wanted.',
});

/** Runs tasks one at a time on a worker, which starts on first use and is replaced when it dies or hangs. */
export class Engine {
  private readonly queue = new FairQueue<Entry>();
  private readonly signals = new Signals();
  private worker: Worker | undefined;
  private stopping: Promise<unknown> | undefined;
  private current: Entry | undefined;
  private watchdog: NodeJS.Timeout | undefined;
  private closed = false;

  /** It starts no task until the engine that it replaces has stopped. */
  constructor(
    private readonly options: EngineOptions,
    predecessor?: Promise<void>,
  ) {
    this.stopping = predecessor?.then(() => this.resume());
  }

  get name(): EngineName {
    return this.options.name;
  }

  /** When `signal` aborts, the task is cancelled unless it has reached its commit. */
  run(agent: string, task: Task, signal?: AbortSignal): Promise<Outcome> {
    if (signal?.aborted) return Promise.resolve(CANCELLED);
    return new Promise((resolve) => {
      const cancel = (): void => {
        if (this.queue.remove(agent, entry)) entry.settle(CANCELLED);
        else if (this.current === entry && this.signals.cancel()) this.options.remote.withdraw();
      };
      const entry: Entry = {
        task,
        settle(outcome) {
          signal?.removeEventListener('abort', cancel);
          resolve(outcome);
        },
      };
      signal?.addEventListener('abort', cancel);
      this.queue.push(agent, entry);
      this.next();
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    this.lose('Fusion Control is closing.');
    await this.stopping;
  }

  private resume(): void {
    this.stopping = undefined;
    this.next();
  }

  private next(): void {
    if (this.current || this.stopping) return;
    const entry = (this.current = this.queue.shift());
    if (!entry) return;
    if (this.closed) return this.finish(CANCELLED);
    this.signals.reset();
    if (this.name === 'fusion' && 'start' in entry.task && entry.task.start.tool === 'fusion_ping')
      return void this.ping(entry, entry.task.start);
    (this.worker ??= this.spawn()).postMessage(entry.task);
    let pulse = this.signals.pulse;
    // Ticks are counted rather than time, so that sleep is not taken for a hang.
    let quietSeconds = 0;
    this.watchdog = setInterval(() => {
      if (pulse !== this.signals.pulse || this.options.remote.isAnswering)
        [pulse, quietSeconds] = [this.signals.pulse, 0];
      else if (++quietSeconds >= this.options.hungSeconds())
        this.lose(`A geometry operation did not finish within ${quietSeconds} s, and was stopped.`);
    }, 1000);
  }

  /** A hold with no work in it needs no worker. */
  private async ping(entry: Entry, call: EngineCall): Promise<void> {
    const { remote } = this.options;
    let outcome: Outcome = { status: 'done', fields: {}, pictures: [], effects: { bodies: [], notes: [] } };
    try {
      await remote.request({ op: 'hold', call: call.id, withinMs: timeToStart(call), momentary: true });
    } catch (error) {
      outcome = failed(failureOf(error));
      if (this.current === entry) remote.release();
    }
    if (this.current === entry) this.finish(outcome);
  }

  private finish(outcome: Outcome): void {
    clearInterval(this.watchdog);
    this.current?.settle(outcome);
    this.current = undefined;
    this.next();
  }

  private spawn(): Worker {
    const { name: engine, home, workerFile, remote } = this.options;
    const { port1, port2 } = new MessageChannel();
    serveRelay(port1, this.signals, remote);
    const setup: WorkerSetup = { engine, home, signals: this.signals.buffer, relay: port2 };
    const worker = new Worker(workerFile, { workerData: setup, transferList: [port2] });
    worker.on('message', (outcome: Outcome) => this.worker === worker && this.finish(outcome));
    worker.on('error', (error) => this.worker === worker && this.lose(`The engine stopped: ${error.message}`));
    worker.on('exit', () => this.worker === worker && this.lose('The engine stopped.'));
    return worker;
  }

  private retire(): void {
    this.stopping ??= this.worker?.terminate().then(() => {
      // A dead worker would otherwise keep Fusion's main thread.
      this.options.remote.release();
      this.resume();
    });
    this.worker = undefined;
  }

  private lose(reason: string): void {
    const untouched = this.signals.cancel();
    this.options.remote.withdraw();
    this.retire();
    this.finish(
      failed(
        untouched
          ? {
              code: 'operation_failed',
              message: `${reason} Nothing was changed.`,
              hint: 'Try again, with simpler geometry if it happens twice. The person can allow more time in Settings.',
            }
          : {
              code: 'outcome_unknown',
              message: `${reason} The call may have been applied.`,
              hint: 'Look at the design before you send it again.',
            },
      ),
    );
  }
}
