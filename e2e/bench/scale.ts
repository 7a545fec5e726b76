import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Vec3 } from '../../electron/geometry/vectors';
import { lineEdge } from '../../electron/simulator/kernel/curves';
import { loadKernel } from '../../electron/simulator/kernel/occt';
import { regionsOf } from '../../electron/simulator/kernel/regions';
import type { TestApp } from '../harness/app';
import { binaryStl } from '../harness/mesh-files';
import { design, memoryOf, PROBED, withApp } from './apps';
import { inTurns, median, report, reportRatio, timed } from './figures';
import type { Inputs } from './inputs';

/** Prepares an input of some size, and gives the work to time on it. */
type Load = (size: number, app: TestApp, inputs: Inputs) => () => Promise<unknown>;

const sketch = (app: TestApp, curves: object[]) => () =>
  design(app, [{ tool: 'fusion_create_sketch', args: { curves } }]);

/** The kernel's own time to find the region within an outline, which grows faster than the outline does. */
async function splitting(size: number, inputs: Inputs): Promise<number> {
  await loadKernel();
  const corners = inputs.outline(size).map(([x, y]): Vec3 => [x / 10, y / 10, 0]);
  const curves = corners.map((corner, i) => ({ id: `${i}`, edge: lineEdge(corner, corners[(i + 1) % size]) }));
  const [ms] = await inTurns({ rounds: 3, warmUp: 2 }, () => timed(() => regionsOf(curves)));
  return ms;
}

const LOADS: [what: string, small: number, load: Load, kernelsPart?: typeof splitting][] = [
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
    splitting,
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
  for (const [what, small, load, kernelsPart] of LOADS) {
    await withApp(PROBED, async (app) => {
      await load(small / 10, app, inputs)();
      const { now: base } = await memoryOf(app);
      const added = async () => (await memoryOf(app)).peak - base;
      const timeOf = (size: number) => timed(load(size, app, inputs));
      await timeOf(small);
      const addedBySmall = await added();
      const [ofSmall] = await inTurns({ rounds: 3, warmUp: 1 }, () => timeOf(small));
      const first = await timeOf(10 * small);
      const growth = [await added(), addedBySmall];
      const times = [median([first, await timeOf(10 * small), await timeOf(10 * small)]), ofSmall];
      const label = `${(10 * small).toLocaleString('en')} ${what}, against a tenth`;
      reportRatio(`${label}, time`, times, 'ms', kernelsPart ? undefined : 12);
      if (kernelsPart) {
        const kernels = [await kernelsPart(10 * small, inputs), await kernelsPart(small, inputs)];
        reportRatio(
          "  The same, less the kernel's own work",
          times.map((ms, i) => ms - kernels[i]),
          'ms',
          12,
        );
      }
      if (growth[1] < 1) report(`${label}, which added nothing: peak memory added`, growth[0], 'MB');
      else reportRatio(`${label}, peak memory added`, growth, 'MB', 12);
    });
  }
}
