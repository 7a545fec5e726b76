import type { Application } from './application';
import { BODIES } from './brep/references';
import { kernelBytes, renewKernel } from './kernel/occt';

const WORTH_BYTES = 32 * 2 ** 20;
/** Beyond this it is renewed whatever that costs, since it has 4 GiB at most. */
const URGENT_BYTES = 2 ** 30;
const START_MS = 150;
/** Renewing takes about an eighth of the time of the work at most, so the larger a design, the rarer its replays. */
const WORK_FOR_EACH_MS = 8;

/** The kernel frees little of what it allocates, so a new one takes its place once enough has been thrown away. */
export class KernelWear {
  private workedMs = 0;
  private freshBytes = 0;

  constructor(private readonly app: Application) {}

  note(ms: number): void {
    this.workedMs += ms;
  }

  /** Call it between holds. True when there is an old kernel for the garbage collector. */
  async mend(): Promise<boolean> {
    const bytes = kernelBytes();
    const leaked = bytes - (this.freshBytes ||= bytes);
    if (leaked < WORTH_BYTES) return false;
    const isCheap = this.workedMs > WORK_FOR_EACH_MS * (START_MS + (this.app.active?.history.replayMs ?? 0));
    if (!isCheap && leaked < URGENT_BYTES) return false;
    for (const model of this.app.models) model.discardShapes();
    await renewKernel();
    // While the agent thinks, rather than in its next call.
    this.app.active?.history.results(BODIES);
    [this.workedMs, this.freshBytes] = [0, kernelBytes()];
    return true;
  }
}
