import { EngineError } from '../adsk';
import type { HoldState } from '../adsk/protocol';
import { fail } from '../tools/kit';
import type { CallParts } from './call-parts';
import { failureOf, Interruption, isLost } from './failures';
import { timeToStart } from './messages';
import type { Outcome } from './messages';
import { requireNoCommand } from './persons-work';
import { PlanRun } from './plan-run';
import { cancelled } from './stakes';

const JOB_START_MS = 10 * 60_000;

/** One call on the engine's thread: it takes the holds, cleans up after a failure and publishes the files. */
export class Execution {
  private readonly run: PlanRun;

  constructor(private readonly parts: CallParts) {
    this.run = new PlanRun(parts);
  }

  /** Takes the call as far as one hold goes. */
  step(cancel = false): Outcome {
    const { files, call, plan, stakes, scene } = this.parts;
    const { run } = this;
    let outcome: Outcome;
    try {
      outcome = this.held(() => (run.job ? run.advance(run.job, cancel) : run.start()));
      if (outcome.status === 'done' && files.hasOutputs && !call.preview && !plan.dryRun) {
        stakes.passPointOfNoReturn();
        files.publish();
      }
      if (outcome.status === 'done' && files.published.length > 0) outcome.effects.files = files.published;
    } catch (error) {
      outcome = { status: 'failed', failure: failureOf(error) };
      if (stakes.committed) {
        outcome.failure.message += ' The edits before it were committed; no file was written.';
        outcome = {
          ...outcome,
          failure: { ...outcome.failure, hint: 'Do not send the batch again: send only its last steps.' },
          committed: this.parts.effects,
        };
      }
    }
    if (outcome.status !== 'paused') files.discard();
    return { ...outcome, document: scene.label };
  }

  private held(work: () => Outcome): Outcome {
    const { plan, shop, call, scene } = this.parts;
    const { job } = this.run;
    const holds = plan.some(({ needs }) => needs !== 'nothing');
    const writes = plan.some(({ risk }) => risk !== 'read');
    try {
      if (holds) {
        const withinMs = job ? JOB_START_MS : timeToStart(call);
        const state = shop.link.send({ op: 'hold', call: call.id, withinMs }) as HoldState;
        scene.refresh(state);
        if (shop.signals.isCancelled && !job) cancelled();
        if (writes && !job) requireNoCommand(state);
        const unpinned = ['engine', 'nothing', ...(state.document ? [] : ['document-if-any'])];
        if (plan.some(({ needs = 'design' }) => !unpinned.includes(needs))) {
          scene.pin(writes || plan.some(({ needs }) => needs === 'viewport'), call.authority.mode === 'person');
        }
      }
      return work();
    } catch (error) {
      return this.recover(error);
    } finally {
      if (holds) shop.link.send({ op: 'release' });
    }
  }

  private recover(error: unknown): Outcome {
    const { stakes, transaction, gate } = this.parts;
    if (isLost(error)) {
      // The add-in aborts an open transaction by itself. Only what ran outside one is in doubt.
      if (stakes.exposed)
        throw new EngineError('outcome_unknown', 'The connection to Fusion was lost while the call ran.');
      throw error;
    }
    transaction.abort();
    if (!(error instanceof Interruption)) throw error;
    if (stakes.committed)
      fail('denied', 'A last step needs an approval that could not be asked for beforehand.', 'Send it by itself.');
    return { status: 'asks', question: { ...gate.question(), midway: !stakes.tentative }, pictures: [] };
  }
}
