import { setTimeout as sleep } from 'node:timers/promises';
import { design, ENGINES, memoryOf, PATHS, PROBED, withApp } from './apps';
import { median, report, reportRatio } from './figures';
import type { Inputs, Step } from './inputs';

const [WARM_UP, CALLS, READINGS] = [3000, 10_000, 100];

const thickness = (expression: number): Step => ({
  tool: 'fusion_upsert_user_parameter',
  args: { name: 'thick', expression },
});
const PART: Step[] = [
  thickness(8),
  { tool: 'fusion_create_box', args: { name: 'plate', length: 60, width: 40, height: 'thick' } },
  { tool: 'fusion_fillet_edges', args: { body: 'plate', edges: '|Z', radius: 3 } },
  { tool: 'fusion_create_hole', args: { body: 'plate', face: '>Z', diameter: 4, positions: [[10, 10, 'thick']] } },
];

/** Mostly reads. One call in ten rebuilds the part at a size that it has not had. */
function workload(i: number, least: number): Step {
  if (i % 10 === 0) return thickness(least + i / 1000);
  const reads = ['fusion_ping', 'fusion_list_bodies', 'fusion_list_user_parameters', 'fusion_status'];
  return { tool: reads[i % reads.length], args: {} };
}

export async function memory(inputs: Inputs): Promise<void> {
  const least = inputs.between(9, 12);
  for (const engine of ENGINES) {
    await withApp({ engine, profile: 'default', ...PROBED }, async (app) => {
      const reportIdle = async (when: string) => {
        await sleep(1500);
        report(
          `Idle ${PATHS[engine]}, ${when}`,
          (await memoryOf(app)).now,
          'MB',
          engine === 'fusion' ? 120 : undefined,
        );
      };
      await app.agent.client.listTools();
      await reportIdle('before any call');
      await design(app, PART);
      await reportIdle('after building a part');
      const readings: number[] = [];
      for (let i = -WARM_UP; i < CALLS; i++) {
        const { tool, args } = workload(i + WARM_UP, least);
        await app.agent.call(tool, args);
        if (i >= 0 && i % (CALLS / READINGS) === 0) readings.push((await memoryOf(app)).now);
      }
      const ends = [median(readings.slice(-READINGS / 4)), median(readings.slice(0, READINGS / 4))];
      reportRatio(`Over 10,000 calls ${PATHS[engine]}, the last quarter against the first`, ends, 'MB', 1.1);
      await reportIdle('after those calls');
    });
  }
}
