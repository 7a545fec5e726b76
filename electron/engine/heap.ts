import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const BUSY_CALLS = 100;
const QUIET_MS = 750;
const WORTH_BYTES = 6 * 2 ** 20;

const heapBytes = (): number => getHeapStatistics().total_physical_size;

/**
 * On a large machine V8 lets garbage grow to four times what is live. The result curbs that for every thread, once it
 * has been called often: a changed flag voids Node's compiled code, which would slow the start.
 */
export function curbGrowthWhenBusy(): () => void {
  let calls = 0;
  return () => void (++calls === BUSY_CALLS && setFlagsFromString('--heap-growing-percent=50'));
}

export async function collectGarbage(): Promise<void> {
  const session = new (await import('node:inspector/promises')).Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}

/**
 * Gives this thread's spare heap back once it has been quiet. V8 keeps what a burst of calls made it take, and the flags
 * that keep a heap small slow meshes and G-code by half. Call the result after each piece of work.
 */
export function shrinkWhenIdle(): () => void {
  let least = heapBytes();
  async function shrink(): Promise<void> {
    if (heapBytes() - least < WORTH_BYTES) return;
    await collectGarbage();
    least = heapBytes();
  }
  const timer = setTimeout(() => void shrink().catch(console.error), QUIET_MS).unref();
  return () => void timer.refresh();
}
