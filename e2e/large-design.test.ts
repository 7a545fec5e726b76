import { expect, test } from 'vitest';
import { startApp } from './harness/fixtures';

test('with 1,000 bodies no reply is over 8,000 characters, and paging gives each body once', async () => {
  const { call } = (await startApp()).agent;
  await call('fusion_create_document');
  const curves = Array.from({ length: 10 }, (_, i) => ({ type: 'circle', center: [i * 3, 0], diameter: 2 }));
  await call('fusion_create_sketch', { name: 'row', curves });
  const steps = Array.from({ length: 100 }, (_, i) => ({
    tool: 'fusion_extrude_profile',
    args: { sketch: 'row', profile: 'all', distance: 1, start_offset: i * 2 },
  }));
  const replies = [await call('fusion_batch', { steps })];
  for (const tool of [
    'fusion_active_design_summary',
    'fusion_list_timeline',
    'fusion_list_all_parameters',
    'fusion_get_journal',
  ])
    replies.push(await call(tool));
  const ids: string[] = [];
  for (let cursor = '0'; cursor; cursor = replies.at(-1)!.next_cursor) {
    replies.push(await call('fusion_list_bodies', { cursor }));
    ids.push(...replies.at(-1)!.bodies.map(({ id }) => id));
  }
  expect([ids.length, new Set(ids).size, replies[0].steps.length]).toEqual([1000, 1000, 100]);
  expect(Math.max(...replies.map(({ text }) => text.length))).toBeLessThanOrEqual(8000);
}, 120_000);

const step = (name: string, args: object) => ({ tool: `fusion_${name}`, args });
const cubes = (count: number) =>
  Array.from({ length: count }, (_, i) =>
    step('create_box', { name: `cube ${i}`, length: 2, width: 2, height: 2, origin: [10 * i, 0, 0] }),
  );

test('pages and late parameters cost Fusion the same with four times the features', async () => {
  const { agent, standIn } = await startApp({ engine: 'fusion' });
  const costs: number[][] = [];
  for (const count of [60, 240]) {
    await agent.call('fusion_create_document');
    const last = step('create_box', { length: 2, width: 2, height: 'tall', origin: [0, 9, 0] });
    const steps = [step('upsert_user_parameter', { name: 'tall', expression: 3 }), ...cubes(count), last];
    await agent.call('fusion_batch', { steps });
    costs.push([]);
    for (const { tool, args } of [
      step('list_bodies', {}),
      step('list_timeline', {}),
      step('list_sketches', {}),
      step('upsert_user_parameter', { name: 'tall', expression: 5 }),
    ]) {
      const before = Number(await standIn.say('calls'));
      await agent.call(tool, args);
      costs.at(-1)!.push(Number(await standIn.say('calls')) - before);
    }
  }
  expect(costs[1]).toEqual(costs[0]);
});

test('in a large design, a late parameter still reports all that it changes, breaks and removes', async () => {
  const app = await startApp();
  const { call, send } = app.agent;
  await call('fusion_create_document');
  const set = (name: string, expression: number) => send('fusion_upsert_user_parameter', { name, expression });
  const steps = [
    ...Object.entries({ reach: 1, tall: 4, twice: 'tall * 2', corner: 1 }).map(([name, expression]) =>
      step('upsert_user_parameter', { name, expression }),
    ),
    ...cubes(40),
    step('create_component', { name: 'Post' }),
    step('create_box', { name: 'post', component: 'Post', length: 4, width: 4, height: 'twice', origin: [0, 20, 0] }),
    step('fillet_edges', { body: 'post', edges: '|Z', radius: 'corner' }),
    step('create_sketch', {
      name: 'knife',
      curves: [{ type: 'rectangle', corner: [-1, -1], size: ['reach + 1 mm', 4] }],
    }),
    step('extrude_profile', { sketch: 'knife', distance: 5, operation: 'cut', bodies: ['cube 0', 'cube 1'] }),
  ];
  await call('fusion_batch', { steps });
  await call('fusion_rename_timeline_object', { object: '#79', through: '#82', name: 'Folded' });

  const section = 16 - (4 - Math.PI);
  expect((await set('tall', 5)).bodies).toMatchObject([
    { name: 'post', occurrence: 'Post:1', change_mm3: expect.closeTo(2 * section, 3) },
  ]);
  expect((await set('corner', 3)).error).toMatchObject({ code: 'breaks_features' });
  expect((await set('reach', 1.5)).bodies).toMatchObject([{ name: 'cube 0', volume_mm3: 2, change_mm3: -2 }]);

  const other = await app.addAgent('Other');
  const swallowing = await other.send('fusion_upsert_user_parameter', { name: 'reach', expression: 13 });
  expect(swallowing.status).toBe('pending');
  expect((await app.decide(false)).concerns[0].details).toEqual(['cube 0', 'cube 1']);
  expect((await call('fusion_list_bodies')).total).toBe(41);
});

test('in a large design, a join that a parameter moves from one body to another asks about the second', async () => {
  const app = await startApp();
  const { call } = app.agent;
  await call('fusion_create_document');
  const steps = [
    step('upsert_user_parameter', { name: 'at', expression: 10 }),
    step('create_box', { name: 'rail', length: 50, width: 2, height: 2, origin: [0, 3, 0] }),
    ...cubes(40),
    step('create_sketch', { name: 'tie', plane: 'YZ', curves: [{ type: 'rectangle', corner: [1, 0], size: [3, 2] }] }),
    step('extrude_profile', {
      sketch: 'tie',
      distance: 1,
      start_offset: 'at',
      operation: 'join',
      bodies: ['rail', 'cube 1'],
    }),
  ];
  await call('fusion_batch', { steps });
  const move = ['fusion_upsert_user_parameter', { name: 'at', expression: 20 }] as const;
  expect(await (await app.addAgent('Other')).send(...move)).toMatchObject({
    status: 'pending',
    asks: expect.stringContaining('cube 2'),
  });
  await app.decide(false);
  expect(await call(...move)).toMatchObject({
    bodies: [
      { name: 'rail', volume_mm3: 50 * 2 * 2 + 2 + 8 },
      { name: 'cube 1', volume_mm3: 8, new: true },
    ],
    removed: [{ name: 'cube 2' }],
  });
});

test('pages of a timeline with collapsed groups give each step once, in order', async () => {
  const { call } = (await startApp()).agent;
  await call('fusion_create_document');
  await call('fusion_batch', { steps: cubes(70) });
  for (const [object, through] of [
    [2, 5],
    [6, 8],
    [50, 125],
  ])
    await call('fusion_rename_timeline_object', {
      object: `#${object}`,
      through: `#${through}`,
      name: `From ${object}`,
    });
  const names = cubes(70).flatMap(({ args }: any) => [`${args.name} outline`, args.name]);
  for (const start of [0, 3, 6, 9, 49, 60, 126, 139, 140]) {
    const { total, marker, timeline } = await call('fusion_list_timeline', { cursor: String(start) });
    expect([total, marker, timeline.length > 0]).toEqual([140, 140, start < 140]);
    expect(timeline).toMatchObject(
      names.slice(start, start + timeline.length).map((name, i) => ({ name, index: start + i })),
    );
  }
});

test('pages of an assembly of repeated parts give each body once, at a cost that does not grow', async () => {
  const { agent, standIn } = await startApp({ engine: 'fusion' });
  const { call } = agent;
  const cube = (component: string, x: number) =>
    step('create_box', { component, length: 1, width: 1, height: 1, origin: [x, 0, 0] });
  const insert = (component: string, position: number[], parent?: string) =>
    step('insert_component', { component, position, parent });
  await call('fusion_create_document');
  await call('fusion_batch', {
    steps: [
      cube('root', -5),
      step('create_component', { name: 'Row' }),
      step('create_component', { name: 'Trio', parent: 'Row' }),
      cube('Row', -2),
      ...[0, 2, 4].map((x) => cube('Trio', x)),
      ...[1, 2, 3, 4, 5, 6].map((i) => insert('Trio', [6 * i, 0, 0], 'Row')),
    ],
  });
  const costs: number[] = [];
  for (const rows of [
    [1, 2, 3, 4, 5, 6],
    [7, 8, 9, 10, 11, 12],
  ]) {
    await call('fusion_batch', { steps: rows.map((y) => insert('Row', [0, 2 * y, 0])) });
    const before = Number(await standIn.say('calls'));
    await call('fusion_list_bodies', { cursor: String(2 + rows.at(-1)!) });
    costs.push(Number(await standIn.say('calls')) - before);
  }
  expect(costs[1]).toBe(costs[0]);

  const corners: string[] = [];
  for (let cursor = '0'; cursor;) {
    const page = await call('fusion_list_bodies', { cursor });
    corners.push(...page.bodies.map(({ bbox_mm }) => bbox_mm.min.join()));
    cursor = page.next_cursor;
  }
  const row = (y: number) => Array.from({ length: 22 }, (_, i) => `${2 * i - 2},${2 * y},0`);
  expect(corners.sort()).toEqual(['-5,0,0', ...Array.from({ length: 13 }, (_, y) => row(y)).flat()].sort());
});
