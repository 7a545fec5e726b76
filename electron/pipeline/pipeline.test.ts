import { expect, test } from 'vitest';
import { Pipeline } from './pipeline';

const AGENT = { id: 'agent', name: 'Agent' };
const CANCELLED = { status: 'failed', failure: { code: 'cancelled', message: '', hint: '' } };

/** Thirty writes that come together, to an engine that is busy until they are cancelled. */
function burst() {
  const recorded: string[] = [];
  const run = (_agent, _task, signal: AbortSignal) =>
    new Promise((resolve) => signal.addEventListener('abort', () => resolve(CANCELLED)));
  const pipeline = new Pipeline({
    engine: () => ({ name: 'simulator', run }),
    journal: { intend: () => undefined, record: ({ outcome }) => recorded.push(outcome) },
    authorityOf: () => ({}),
    secrets: [],
    patienceMs: 0,
  } as never);
  for (let i = 0; i < 30; i++)
    void pipeline.call(AGENT as never, 'fusion_upsert_user_parameter', { name: `p${i}`, expression: i });
  return { pipeline, recorded };
}

test("cancelling an agent's calls reaches those that are not yet let in", async () => {
  const { pipeline, recorded } = burst();
  pipeline.cancel(({ agent }) => agent === AGENT.id);
  await expect.poll(() => recorded, { timeout: 2000 }).toEqual(Array(30).fill('cancelled'));
});

test('every call that has arrived is on record once the pipeline has closed', async () => {
  const { pipeline, recorded } = burst();
  await pipeline.close();
  expect(recorded).toEqual(Array(30).fill('cancelled'));
});
