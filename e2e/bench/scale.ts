import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestApp } from '../harness/app';
import { binaryStl } from '../harness/mesh-files';
import { design, memoryOf, PROBED, withApp } from './apps';
import { inTurns, report, reportRatio, timed } from './figures';
import type { Inputs } from './inputs';

/** Prepares an input of some size, and gives the work to time on it. */
type Load = (size: number, app: TestApp, inputs: Inputs) => () => Promise<unknown>;

const sketch = (app: TestApp, curves: object[]) => () =>
  design(app, [{ tool: 'fusion_create_sketch', args: { curves } }]);

const LOADS: [what: string, small: number, load: Load][] = [
  [
    'bodies, made and listed',
    500,
    (size, app, inputs) => {
      const steps = inputs.bodies(size);
      return async () => {
        await design(app, steps);
        for (let cursor = '0'; cursor;) cursor = (await app.agent.call('fusion_list_bodies', { cursor })).next_cursor;
      };
    },
  ],
  ['circles in a sketch', 200, (size, app, inputs) => sketch(app, inputs.circles(size))],
  [
    'lines in one outline',
    500,
    (size, app, inputs) => sketch(app, [{ type: 'polyline', closed: true, points: inputs.outline(size) }]),
  ],
  [
    'triangles, imported and checked for printing',
    50_000,
    (size, app, inputs) => {
      const path = join(app.workspace, `${size}.stl`);
      writeFileSync(path, binaryStl(inputs.triangles(size)));
      return async () => {
        await design(app, []);
        await app.agent.call('fusion_import_mesh', { path });
        await app.agent.call('fusion_printability_report');
      };
    },
  ],
  [
    'lines of G-code, inspected',
    100_000,
    (size, app, inputs) => {
      const path = join(app.workspace, `${size}.nc`);
      writeFileSync(path, inputs.gcode(size));
      return () => app.agent.call('fusion_inspect_gcode', { path });
    },
  ],
];

export async function scale(inputs: Inputs): Promise<void> {
  for (const [what, small, load] of LOADS) {
    await withApp(PROBED, async (app) => {
      await load(small / 10, app, inputs)();
      const { now: base } = await memoryOf(app);
      const added = async () => (await memoryOf(app)).peak - base;
      const timeOf = (size: number) => timed(load(size, app, inputs));
      await timeOf(small);
      const addedBySmall = await added();
      const [ofSmall] = await inTurns({ rounds: 3, warmUp: 1 }, () => timeOf(small));
      const times = [await timeOf(10 * small), ofSmall];
      const growth = [await added(), addedBySmall];
      const label = `${(10 * small).toLocaleString('en')} ${what}, against a tenth`;
      reportRatio(`${label}, time`, times, 'ms', 12);
      if (growth[1] < 1) report(`${label}, which added nothing: peak memory added`, growth[0], 'MB');
      else reportRatio(`${label}, peak memory added`, growth, 'MB', 12);
    });
  }
}
