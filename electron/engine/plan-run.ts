import { EngineError } from '../adsk';
import { fail, titleOf } from '../tools/kit';
import type { Concern, EngineToolDefinition, Fields, Job } from '../tools/kit';
import { stepReplies } from './batch-reply';
import type { CallParts } from './call-parts';
import { isLost } from './failures';
import type { Outcome } from './messages';
import { requireIdleDesign } from './persons-work';
import { isEdit } from './plan';
import type { Step } from './plan';
import { Previews } from './previews';
import { countsOf, NO_ROLLBACK } from './rollback';

const isJob = (result: Fields | Job): result is Job => Symbol.iterator in result;

/** A batch keeps its hold, so a long measurement in it runs straight through. */
function inOneHold(result: Fields | Job): Fields {
  if (!isJob(result)) return result;
  for (;;) {
    const next = result.next();
    if (next.done) return next.value;
  }
}

/** Runs a plan within a hold: its edits in one transaction, which is rehearsed or committed, and then the rest. */
export class PlanRun {
  /** The long work that it has paused in, if any. */
  job: Job | undefined;
  private readonly previews: Previews;

  constructor(private readonly parts: CallParts) {
    this.previews = new Previews(parts.context);
  }

  start(): Outcome {
    const { plan, gate, scene, context, call, stakes } = this.parts;
    if (plan.some(({ risk, needs = 'design' }) => risk !== 'read' && needs === 'design'))
      requireIdleDesign(scene, context.memory);
    gate.checkTargets();
    const edits = plan.some(isEdit);
    plan.steps.forEach((step, i) => plan.naming(i, () => this.takeStep(step, i)));
    if (plan.dryRun || (edits && gate.isOpen)) return this.endRehearsal();
    if (gate.isOpen) gate.halt();
    if (!call.approved?.midway) gate.checkAllMet();
    if (edits) this.commit();
    stakes.tentative = false;

    for (const [i, step] of plan.steps.entries()) {
      if (i < plan.tailStart) continue;
      const result = plan.naming(i, () => this.runOutside(step));
      if (isJob(result)) return this.advance((this.job = result), false);
      plan.results[i] = result;
    }
    return this.done();
  }

  /** Assesses a step, and runs it unless it must wait for the commit. */
  private takeStep(step: Step, index: number): void {
    const { plan, context, files, transaction } = this.parts;
    const { tool } = step;
    const args = plan.argumentsOf(step);
    const concern = tool.assess?.(args, context);
    const plain: Concern = { risk: 'write', summary: `${titleOf(tool.name)}.` };
    if (concern) context.ask(concern);
    else if (tool.risk !== 'read' && !(tool.runs === 'output' && files.hasOutputs)) context.ask(plain);
    if (index >= plan.tailStart && (!plan.dryRun || tool.runs))
      return void (plan.dryRun && (plan.results[index] = { skipped: true }));
    if (isEdit(tool) && !transaction.isOpen) this.begin(plain);
    plan.results[index] = inOneHold(tool.run(args, context));
  }

  private begin(plain: Concern): void {
    const { plan, gate, stakes, transaction, call } = this.parts;
    const protectedByAbort = this.parts.canRollBack();
    if (!protectedByAbort) {
      if (plan.isBatch) fail('unsupported', `${NO_ROLLBACK}, so it cannot run a batch.`, 'Send the steps one by one.');
      gate.raise(
        {
          ...plain,
          details: [`${NO_ROLLBACK}, so this was not rehearsed, and a failure may leave part of it behind.`],
        },
        true,
        true,
      );
      if (gate.isOpen) gate.halt();
      stakes.expose();
    } else if (gate.isOpen || plan.dryRun) this.previews.take('before');
    transaction.begin(titleOf(call.tool), protectedByAbort);
  }

  private commit(): void {
    const { stakes, transaction, plan, history } = this.parts;
    stakes.passPointOfNoReturn();
    const countsBefore = transaction.commit();
    stakes.committed = true;
    const { steps, results } = plan;
    if (!steps.some(({ tool }, i) => isEdit(tool) && results[i]?.changed !== false)) return;
    // Without a transaction, the edit has left any number of steps on Fusion's undo stack.
    if (stakes.exposed) history.forget();
    else this.noteChange(countsBefore);
  }

  private noteChange(countsBefore: string): void {
    const { history, call, stakes } = this.parts;
    try {
      history.noteCommit(call.id, call.tool, countsBefore);
      stakes.undoable = true;
    } catch (error) {
      // The change stands. It only cannot be measured for a later undo.
      if (!isLost(error)) throw error;
      history.forget();
    }
  }

  private endRehearsal(): Outcome {
    const { transaction, plan, gate } = this.parts;
    const effects = this.parts.effects;
    if (transaction.isOpen) {
      this.previews.take('after');
      transaction.abort();
      this.previews.take('before');
    }
    const { pictures } = this.previews;
    if (!plan.dryRun) return { status: 'asks', question: gate.question(), effects, pictures };
    const fields = { dry_run: true, steps: stepReplies(plan), effects, would_ask: gate.wouldAsk };
    return { status: 'done', fields, pictures, effects: { bodies: [], notes: [] } };
  }

  private runOutside(step: Step): Fields | Job {
    const { plan, call, context } = this.parts;
    const { tool } = step;
    const args = plan.argumentsOf(step);
    if (call.preview && tool.preview) return tool.preview(args, context);
    if (tool.runs === 'alone') return this.runAlone(tool, args);
    const result = tool.run(args, context);
    return plan.isBatch ? inOneHold(result) : result;
  }

  /** What it does to a document is on Fusion's undo stack. Only if it measured bodies can an undo of it be checked. */
  private runAlone(tool: EngineToolDefinition, args: Fields): Fields | Job {
    const { scene, context, history, stakes } = this.parts;
    const countsBefore = (tool.needs ?? 'design') === 'design' ? countsOf(scene.design) : undefined;
    let isAccountedFor = !scene.label;
    stakes.expose();
    try {
      const result = tool.run(args, context);
      if (countsBefore && context.effects.bodies.size > 0) this.noteChange(countsBefore);
      isAccountedFor ||= stakes.undoable || (!isJob(result) && result.changed === false);
      return result;
    } finally {
      if (!isAccountedFor && !history.hasStepped) history.forget();
    }
  }

  advance(job: Job, cancel: boolean): Outcome {
    const { stakes, plan } = this.parts;
    if (cancel) {
      job.return({});
      if (stakes.exposed)
        throw new EngineError('outcome_unknown', 'The job was cancelled, but Fusion had started it and may finish it.');
      fail('cancelled', 'The job was cancelled.', 'Send the call again if it is still wanted.');
    }
    const next = job.next();
    if (!next.done) return { status: 'paused', progress: next.value };
    plan.results[0] = next.value;
    return this.done();
  }

  private done(): Outcome {
    const { plan, pictures, stakes } = this.parts;
    const { undoable } = stakes;
    const fields = plan.isBatch ? { steps: stepReplies(plan) } : (plan.results[0] ?? {});
    return { status: 'done', fields, pictures, effects: this.parts.effects, undoable };
  }
}
