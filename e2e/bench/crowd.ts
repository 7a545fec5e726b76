import { setTimeout as sleep } from 'node:timers/promises';
import { startFlood } from '../faults/flood';
import { design, withApp } from './apps';
import { median, report, rounded, timed } from './figures';
import type { Inputs } from './inputs';

const SECONDS = 6;

/** The times of a call that is made again and again, with a pause in between. */
async function paced(call: () => Promise<unknown>, pauseMs: number): Promise<number[]> {
  const times: number[] = [];
  for (const end = performance.now() + SECONDS * 1000; performance.now() < end;) {
    await sleep(pauseMs);
    times.push(await timed(call));
  }
  return times;
}

const spread = (what: string, times: readonly number[]): void =>
  report(`${what}: median ${rounded(median(times))} ms, longest`, Math.max(...times), 'ms');

export async function crowd(inputs: Inputs): Promise<void> {
  await withApp({ engine: 'fusion' }, async (app) => {
    await design(app, inputs.plate('plate', inputs.circles(4)));
    const others = await Promise.all(Array.from({ length: 19 }, (_, i) => app.addAgent(`Agent ${i}`)));
    for (const tool of [undefined, 'fusion_upsert_user_parameter', 'fusion_get_journal', 'fusion_status']) {
      const flooder = tool && startFlood(app, tool);
      const [ofConsole, ...ofAgents] = await Promise.all([
        paced(() => app.waiting(), 100),
        ...others.map(({ call }) => paced(() => call('fusion_list_bodies'), inputs.between(500, 1000))),
      ]);
      const when = tool ? `in a flood of ${tool}` : 'with no flood';
      spread(`Nineteen agents listing bodies ${when}`, ofAgents.flat());
      spread('  The console', ofConsole);
      if (!flooder) continue;
      const { sent, refusals } = JSON.parse(await flooder.say(''));
      await flooder.stop();
      if (refusals.length > 0) spread(`  The ${refusals.length} refusals among its ${sent} calls`, refusals);
      else report('  It was refused none of its', sent, 'calls');
    }
  });
}
