import { fail } from '../tools/kit';
import type { Signals } from './signals';

export const cancelled = (): never =>
  fail('cancelled', 'The call was cancelled, and nothing was done.', 'Send it again if it is still wanted.');

/** How far a call has gone, which decides what a cancel, a failure or a late concern means. */
export class Stakes {
  /** Open concerns may pile up, because nothing that happens now will be kept. */
  tentative = true;
  /** Something may have changed that no abort takes back. */
  exposed = false;
  committed = false;
  undoable = false;

  constructor(private readonly signals: Signals) {}

  passPointOfNoReturn(): void {
    if (!this.signals.commit()) cancelled();
  }

  expose(): void {
    this.passPointOfNoReturn();
    this.exposed = true;
  }
}
