import { design, withApp } from './apps';
import { bundleBare, withBare } from './bare';
import { inTurns, report, reportRatio, timed } from './figures';
import type { Inputs, Step } from './inputs';
import { withTappedApp } from './tap';
import type { Cost } from './tap';

const UPSERT = 'fusion_upsert_user_parameter';

export async function ping(): Promise<void> {
  await bundleBare();
  await withBare((bare) =>
    withApp({ engine: 'fusion' }, async ({ agent }) => {
      await agent.call('fusion_create_document');
      const times = await inTurns(
        { rounds: 1500, warmUp: 1500 },
        () => timed(() => agent.call('fusion_ping')),
        () => timed(() => bare.call('nothing')),
      );
      reportRatio('Ping through the add-in, against a no-op on the bare SDK', times, 'ms', 1.5);
    }),
  );
}

const edits = (inputs: Inputs, round: number): Step[] =>
  Array.from({ length: 50 }, (_, i) => ({
    tool: UPSERT,
    args: { name: `size${i}`, expression: `${round + inputs.between(10, 10.5)} mm` },
  }));

export async function batch(inputs: Inputs): Promise<void> {
  const box = { tool: 'fusion_create_box', args: { length: 'size0', width: 'size1', height: 'size2' } };
  await withApp({ engine: 'fusion' }, async (app) => {
    const singly = async (steps: Step[]) => {
      for (const { tool, args } of steps) await app.agent.call(tool, args);
    };
    for (const [what, model] of [
      ['50 parameter edits', []],
      ['The same where three of them rebuild a box', [box]],
    ] as const) {
      await design(app, [...edits(inputs, 0), ...model]);
      const times = await inTurns(
        { rounds: 7, warmUp: 2 },
        (round, steps = edits(inputs, 2 * round + 1)) => timed(() => app.agent.call('fusion_batch', { steps })),
        (round, steps = edits(inputs, 2 * round + 2)) => timed(() => singly(steps)),
      );
      reportRatio(`${what}, in a batch against singly`, times, 'ms', 0.5);
    }
  });
  await withTappedApp(async (app, costOf) => {
    await design(app, edits(inputs, 0));
    const { holds, trips } = await costOf('fusion_batch', { steps: edits(inputs, 1) });
    report('That batch takes', holds, 'hold', 1);
    report('and', trips, 'round trips');
  });
}

const COUNTED: Record<string, [tool: string, args?: object]> = {
  'a box': ['fusion_create_box', { name: 'block', length: 20, width: 20, height: 'tall', origin: [-50, 0, 0] }],
  'a fillet': ['fusion_fillet_edges', { body: 'block', edges: '|Z', radius: 2 }],
  'a parameter that drives them': [UPSERT, { name: 'tall', expression: 9 }],
  'a hole': ['fusion_create_hole', { body: 'block', face: '<Z', diameter: 3, positions: [[-40, 10, 0]] }],
  'a parameter that reaches the hole': [UPSERT, { name: 'tall', expression: 10 }],
  'a page of bodies': ['fusion_list_bodies'],
  'a page of the timeline': ['fusion_list_timeline'],
};

/** Fifty bodies with a sketch and a feature each, and then a feature for every ten. */
function inOneComponent(inputs: Inputs, bodies: number): Step[] {
  const rods = inputs.circles(50).map(({ center, diameter }) => ({
    tool: 'fusion_create_cylinder',
    args: { diameter, height: 1, origin: [...center, -5] },
  }));
  return [...rods, ...inputs.bodies(bodies - 50)];
}

export async function counts(inputs: Inputs): Promise<void> {
  await withTappedApp(async (app, costOf) => {
    for (const [where, make] of Object.entries({
      'in one component': (bodies: number) => inOneComponent(inputs, bodies),
      'in an assembly': (bodies: number) => inputs.assembly(bodies),
    })) {
      const costs: Cost[][] = [];
      for (const bodies of [5000, 50]) {
        await design(app, [{ tool: UPSERT, args: { name: 'tall', expression: 8 } }, ...make(bodies)]);
        costs.push([]);
        for (const [tool, args] of Object.values(COUNTED)) costs.at(-1)?.push(await costOf(tool, args));
      }
      Object.keys(COUNTED).forEach((what, i) => {
        const apiCalls = costs.map((each) => each[i].apiCalls);
        reportRatio(
          `API calls for ${what} (${costs[0][i].trips} round trips), 5,000 bodies against 50 ${where}`,
          apiCalls,
          'calls',
          COUNTED[what][0] === UPSERT ? undefined : 1.2,
        );
      });
    }

    await design(app, [...inputs.plate('many', inputs.circles(400)), ...inputs.plate('few', inputs.circles(4))]);
    for (const kind of ['faces', 'edges', 'holes']) {
      const tripsFor = async (body: string) => (await costOf('fusion_list_body_topology', { body, kind })).trips;
      reportRatio(
        `Listing ${kind}, 406 faces against 10`,
        [await tripsFor('many'), await tripsFor('few')],
        'round trips',
        1,
      );
    }
  });
}
