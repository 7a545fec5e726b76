import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import type { MessagePort } from 'node:worker_threads';
import type { Link } from '../adsk/protocol';
import { connect } from '../adsk/proxy';
import { CallParts } from './call-parts';
import { Execution } from './execution';
import { failureOf } from './failures';
import { collectGarbage, shrinkWhenIdle } from './heap';
import { Ledger } from './ledger';
import type { EngineName, Outcome, Task } from './messages';
import { Plan } from './plan';
import { relayedLink } from './relay';
import { RollbackProof } from './rollback';
import { Signals } from './signals';
import { clearStaging } from './staging';

export interface WorkerSetup {
  engine: EngineName;
  home: string;
  signals: SharedArrayBuffer;
  relay: MessagePort;
}

const setup = workerData as WorkerSetup;
const signals = new Signals(setup.signals);
const simulator = setup.engine === 'simulator' ? await import('../simulator') : undefined;
const session = simulator?.startSimulator(join(setup.home, 'simulator'));
const wear = simulator && session && new simulator.KernelWear(session.app);
const engine = session ?? relayedLink(setup.relay, signals);
const link: Link = {
  send(op) {
    signals.beat();
    return engine.send(op);
  },
};
connect(link);

const staging = join(setup.home, 'staging');
clearStaging(staging);
const shop = {
  link,
  signals,
  staging,
  proof: new RollbackProof(!!simulator),
  ledger: new Ledger(join(setup.home, `ledger-${setup.engine}.jsonl`)),
};
// The simulator's heap holds whole documents, and takes too long to go through.
const noteWork = simulator ? undefined : shrinkWhenIdle();
const jobs = new Map<string, Execution>();

async function perform(task: Task): Promise<Outcome> {
  const id = 'start' in task ? task.start.id : task.resume;
  let execution = jobs.get(id);
  if ('start' in task) {
    const plan = new Plan(task.start.tool, task.start.args);
    plan.requireRunnable(setup.engine, task.start.authority);
    if (
      plan.some(
        ({ needs, risk, shapeless }) => !shapeless && needs !== 'nothing' && (needs !== 'engine' || risk !== 'read'),
      )
    )
      await simulator?.loadGeometry();
    for (const module of plan.steps.flatMap(({ tool }) => tool.loads ?? [])) await module.load();
    execution = new Execution(new CallParts(task.start, plan, shop));
  }
  if (!execution) {
    return {
      status: 'failed',
      failure: {
        code: 'outcome_unknown',
        message: 'The engine restarted during this job.',
        hint: 'Look at the design before you send the call again.',
      },
    };
  }
  const outcome = execution.step('cancel' in task && task.cancel);
  if (outcome.status === 'paused') jobs.set(id, execution);
  else jobs.delete(id);
  return outcome;
}

async function answer(task: Task): Promise<void> {
  const began = performance.now();
  const outcome = await perform(task).catch((error: unknown): Outcome => ({
    status: 'failed',
    failure: failureOf(error),
  }));
  try {
    shop.ledger.save();
  } catch (error) {
    // The call's outcome stands. What is unsaved goes with the next call.
    console.error(error);
  }
  parentPort?.postMessage(outcome);
  noteWork?.();
  wear?.note(performance.now() - began);
  // A job may hold shapes from one hold to the next.
  if (jobs.size === 0 && (await wear?.mend())) await collectGarbage();
}

let lastTask = Promise.resolve();
parentPort?.on('message', (task: Task) => void (lastTask = lastTask.then(() => answer(task))));
