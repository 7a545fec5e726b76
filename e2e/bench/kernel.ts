import { boxOf } from '../../electron/simulator/kernel/measure';
import { loadKernel, oc } from '../../electron/simulator/kernel/occt';
import type { Shape } from '../../electron/simulator/kernel/occt';
import { explore, partsOf, toDirection, toPoint } from '../../electron/simulator/kernel/shapes';
import { perform } from '../../electron/simulator/kernel/booleans';
import { design, withApp } from './apps';
import { inTurns, reportRatio, timed } from './figures';
import type { Inputs, Step } from './inputs';

// The kernel's side is in centimetres, as the simulator's is.
const rod = (x: number, y: number, diameter: number): Shape =>
  new oc.BRepPrimAPI_MakeCylinder(
    new oc.gp_Ax2(toPoint([x / 10, y / 10, -0.1]), toDirection([0, 0, 1])),
    diameter / 20,
    1,
  ).Shape();

function cut(target: Shape, tools: Shape[]): Shape {
  const operation = new oc.BRepAlgoAPI_Cut();
  return perform(operation, [target], tools, () => explore(operation.Shape(), 'SOLID')[0]);
}

function fillet(body: Shape, edges: Shape[], radius: number): Shape {
  const builder = new oc.BRepFilletAPI_MakeFillet(body);
  for (const edge of edges) builder.Add(radius / 10, oc.TopoDS.Edge(edge));
  return builder.Shape();
}

/** What a reply says of a body, by the kernel's quickest rule. */
function measure(shape: Shape): void {
  oc.BRepGProp.VolumeProperties(shape, new oc.GProp_GProps(), false, false, false);
  oc.BRepGProp.SurfaceProperties(shape, new oc.GProp_GProps(), false, false);
  boxOf(shape, true);
}

/** The four upright edges at the corners of a plate that starts at -2 cm. */
function corners(plate: Shape, side: number): Shape[] {
  const atRim = (value: number) => [-2, side / 10 - 2].some((rim) => Math.abs(value - rim) < 1e-5);
  return partsOf(plate, 'EDGE').shapes.filter((edge) => {
    const { min, max } = boxOf(edge, true);
    return max[2] - min[2] > 0.5 && atRim(min[0]) && atRim(min[1]);
  });
}

export async function kernel(inputs: Inputs): Promise<void> {
  await loadKernel();
  await withApp({}, async (app) => {
    const { call } = app.agent;
    /** The call is taken back, so that every round meets the same body. */
    const once = async ({ tool, args }: Step) => timed(() => call(tool, args)).finally(() => call('fusion_undo'));
    const pin = {
      tool: 'fusion_create_cylinder',
      args: { name: 'pin', diameter: 6, height: 10, origin: [-10, -10, -1] },
    };
    const rounding = (radius: number) => ({
      tool: 'fusion_fillet_edges',
      args: { body: 'plate', edges: '|Z and %LINE and (<X or >X)', radius },
    });

    const spare = (round: number) => ({
      tool: 'fusion_upsert_user_parameter',
      args: { name: 'spare', expression: round },
    });

    // V8 compiles the kernel anew as it gets hot, in both processes. The first warm-up waits for that.
    for (const [holes, rounds, warmUp] of [
      [0, 300, 300],
      [20, 25, 10],
      [100, 15, 5],
    ]) {
      const circles = inputs.circles(holes);
      const side = Math.ceil(Math.sqrt(holes)) * 10 + 20;
      await design(app, [...inputs.plate('plate', circles), pin]);
      const slab = new oc.BRepPrimAPI_MakeBox(toPoint([-2, -2, 0]), side / 10, side / 10, 0.8).Shape();
      const plate = holes
        ? cut(
            slab,
            circles.map(({ center, diameter }) => rod(...center, diameter)),
          )
        : slab;
      const [edges, tool] = [corners(plate, side), rod(-10, -10, 6)];
      const operations: Record<string, (size: number) => [Step, () => Shape]> = {
        Fillet: (size) => [rounding(size), () => fillet(plate, edges, size)],
        Hole: (diameter) => [
          { tool: 'fusion_create_hole', args: { body: 'plate', face: '>Z', diameter, positions: [[-10, -10, 8]] } },
          () => cut(plate, [rod(-10, -10, diameter)]),
        ],
        Boolean: () => [
          { tool: 'fusion_combine_bodies', args: { target: 'plate', tools: 'pin', operation: 'cut' } },
          () => cut(plate, [tool]),
        ],
      };
      for (const [name, operation] of Object.entries(operations)) {
        const cases = Array.from({ length: warmUp + rounds }, () => operation(inputs.between(2, 4)));
        const [whole, bare, floor] = await inTurns(
          { rounds, warmUp },
          (round) => once(cases[round][0]),
          (round) => timed(() => measure(cases[round][1]())),
          (round) => once(spare(round)),
        );
        reportRatio(`${name} on ${holes + 6} faces, the whole call against the bare kernel`, [whole, bare], 'ms', 1.5);
        reportRatio('  The same, less a write that builds nothing', [whole - floor, bare], 'ms', 1.5);
      }
    }

    const after: number[] = [];
    for (const bodies of [1000, 10]) {
      await design(app, [...inputs.plate('plate', []), ...inputs.bodies(bodies)]);
      after.push(...(await inTurns({ rounds: 15, warmUp: 3 }, () => once(rounding(inputs.between(2, 4))))));
    }
    reportRatio('A fillet after 100 other features, against after one', after, 'ms');
  });
}
