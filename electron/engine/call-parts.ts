import type { Link } from '../adsk/protocol';
import { fail, titleOf } from '../tools/kit';
import type { Concern, ToolContext } from '../tools/kit';
import { CallFiles } from './call-files';
import { contextOf } from './context';
import { Gate } from './gate';
import type { Ledger } from './ledger';
import type { EngineCall, MeasuredEffects, Picture } from './messages';
import { requireIdleDesign, requireNoCommand } from './persons-work';
import { isEdit } from './plan';
import type { Plan } from './plan';
import { NO_ROLLBACK } from './rollback';
import type { RollbackProof } from './rollback';
import { HeldScene } from './scene';
import type { Signals } from './signals';
import { Stakes } from './stakes';
import { Transaction } from './transaction';
import { UndoHistory } from './undo';

export interface Workshop {
  link: Link;
  ledger: Ledger;
  signals: Signals;
  proof: RollbackProof;
  staging: string;
}

/** What one call works with, wired together, and the context that its tools are handed. */
export class CallParts {
  readonly scene: HeldScene;
  readonly gate: Gate;
  readonly stakes: Stakes;
  readonly files: CallFiles;
  readonly transaction: Transaction;
  readonly history: UndoHistory;
  readonly context: ToolContext;
  readonly pictures: Picture[] = [];

  constructor(
    readonly call: EngineCall,
    readonly plan: Plan,
    readonly shop: Workshop,
  ) {
    const { ledger: memory, link, staging } = shop;
    this.scene = new HeldScene(call.agent, memory);
    this.stakes = new Stakes(shop.signals);
    this.gate = new Gate(call, this.scene, plan.dryRun, () => this.history.stamp);
    const ask = (concern: Concern, atOnce = false): void => {
      // An edit that cannot be rolled back was approved unseen, and it is too late to ask about what it then did.
      if (this.stakes.exposed && plan.some(isEdit) && !atOnce) this.context.effects.notes.push(concern.summary);
      else this.gate.raise(concern, atOnce || !this.stakes.tentative);
    };
    this.files = new CallFiles(call, staging, memory, ask);
    this.transaction = new Transaction(link, memory, this.scene, () => this.context);
    this.history = new UndoHistory(link, this.scene, () => this.context);
    this.context = contextOf(this.scene, {
      agent: call.agent,
      memory,
      files: this.files,
      history: this.history,
      previewed: call.previewed,
      canRollBack: () => this.canRollBack(),
      ask,
      show: (bytes, mimeType = 'image/png') =>
        this.pictures.push({ mimeType, data: Buffer.from(bytes).toString('base64') }),
      temporarily: (work) => this.inTransaction(work, false),
      atomically: (work) => this.inTransaction(work, true),
    });
  }

  get effects(): MeasuredEffects {
    const { bodies, notes } = this.context.effects;
    return { bodies: [...bodies.values()], notes };
  }

  canRollBack(): boolean {
    return !!this.scene.state && this.shop.proof.works(this.shop.link, this.scene.state);
  }

  private inTransaction<T>(work: () => T, keep: boolean): T {
    if (this.scene.state) requireNoCommand(this.scene.state);
    requireIdleDesign(this.scene, this.context.memory);
    if (!this.canRollBack()) fail('unsupported', `${NO_ROLLBACK}, which this needs.`, 'Do the steps one by one.');
    this.transaction.begin(titleOf(this.call.tool), true);
    try {
      const result = work();
      if (keep) this.transaction.commit();
      return result;
    } finally {
      this.transaction.abort();
    }
  }
}
