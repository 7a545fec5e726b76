import { expect, spec } from '../../harness/spec';
import { block } from './shapes';

spec('a box and a cylinder land at their origins, and follow expressions there', async ({ call, body }) => {
  await call('fusion_upsert_user_parameter', { name: 'gap', expression: '5 mm' });
  await call('fusion_create_box', { ...block, length: 'gap * 12', origin: ['-gap', 7, '-2 * gap'] });
  await call('fusion_create_cylinder', { name: 'pin', diameter: '1 in', height: 20, origin: [0, -30, 4] });
  await call('fusion_upsert_user_parameter', { name: 'gap', expression: 2 });
  expect((await body('block')).bbox_mm).toEqual({ min: [-2, 7, -4], max: [22, 47, 6] });
  expect((await body('pin')).bbox_mm).toEqual({ min: [-12.7, -42.7, 4], max: [12.7, -17.3, 24] });
  expect((await body('pin')).volume_mm3).toBeCloseTo(Math.PI * 12.7 ** 2 * 20, 2);
});

spec('a chamfer of the top edges removes four prisms less their overlaps', async ({ call }) => {
  await call('fusion_create_box', block);
  const { bodies } = await call('fusion_chamfer_edges', { body: 'block', edges: '>Z', distance: 1 });
  expect(bodies[0].change_mm3).toBeCloseTo(-(100 - 4 / 3), 2);
  expect((await call('fusion_list_body_topology', { body: 'block' })).total).toBe(10);
});

spec('a chamfer after a fillet follows the tangent chain', async ({ call }) => {
  await call('fusion_create_box', block);
  await call('fusion_fillet_edges', { body: 'block', edges: '|Z', radius: 5 });
  const { bodies } = await call('fusion_chamfer_edges', { body: 'block', edges: '>Z and <Y', distance: 1 });
  expect(bodies[0].change_mm3).toBeCloseTo(-0.5 * (160 + 2 * Math.PI * (5 - 1 / 3)), 2);
});

spec('a shell is open where asked, closed otherwise, and refuses too thick a wall', async ({ call, fails, volume }) => {
  for (const name of ['open', 'closed']) await call('fusion_create_box', { ...block, name });
  expect((await fails('fusion_shell_body', { body: 'open', faces: '>Z', thickness: 25 })).message).toMatch(/too thick/);
  await call('fusion_shell_body', { body: 'open', faces: '>Z', thickness: 2 });
  await call('fusion_shell_body', { body: 'closed', thickness: 2 });
  expect(await volume('open')).toBeCloseTo(24000 - 56 * 36 * 8, 2);
  expect(await volume('closed')).toBeCloseTo(24000 - 56 * 36 * 6, 2);
});

spec('a blind hole goes into the named body only, from any side', async ({ call, volume }) => {
  for (const name of ['first', 'second']) await call('fusion_create_box', { ...block, name });
  await call('fusion_create_hole', { body: 'second', face: '>Z', positions: [[30, 20, 10]], diameter: 10, depth: 4 });
  await call('fusion_create_hole', {
    body: 'second',
    face: '<X',
    positions: [[0, 8, 5]],
    diameter: 4,
    depth: 6,
    tip_angle: 90,
  });
  expect(await volume('first')).toBe(24000);
  expect(await volume('second')).toBeCloseTo(24000 - Math.PI * (25 * 4 + 4 * 6 + (4 * 2) / 3), 2);
});

spec('a hole that misses, or lies off the face, makes none', async ({ call, fails, volume }) => {
  await call('fusion_create_box', block);
  const drill = (...positions: number[][]) =>
    fails('fusion_create_hole', { body: 'block', face: '>Z', positions, diameter: 4 });
  expect(await drill([10, 10, 10], [200, 10, 10])).toMatchObject({
    code: 'no_effect',
    message: expect.stringContaining('positions[1]'),
  });
  expect((await drill([200, 10, 10])).code).toBe('no_effect');
  expect((await drill([10, 10, 3])).message).toMatch(/7 mm off the face/);
  expect(await volume('block')).toBe(24000);
});

spec("another face's plane running through a position does not make it ambiguous", async ({ call, volume }) => {
  await call('fusion_create_box', block);
  await call('fusion_create_sketch', {
    name: 'lug',
    plane: 'yz',
    curves: [{ type: 'circle', center: [-2, 10], diameter: 6 }],
  });
  await call('fusion_extrude_profile', { sketch: 'lug', distance: 20, operation: 'join' });
  const before = await volume('block');
  await call('fusion_create_hole', { body: 'block', positions: [[20, -2, 10]], diameter: 2 });
  expect(await volume('block')).toBeCloseTo(before - Math.PI * 20, 2);
});

const angleBracket = {
  name: 'L',
  plane: 'xz',
  curves: [
    {
      type: 'polyline',
      closed: true,
      points: [
        [0, 0],
        [60, 0],
        [60, 5],
        [5, 5],
        [5, 60],
        [0, 60],
      ],
    },
  ],
};

spec('a hole without a face goes into the one that its positions lie on', async ({ call, fails, volume }) => {
  await call('fusion_create_sketch', angleBracket);
  await call('fusion_extrude_profile', { sketch: 'L', distance: 40, direction: 'symmetric', name: 'bracket' });
  const hole = (...positions: unknown[][]) => ({ body: 'bracket', positions, diameter: 4, depth: 3 });
  await call('fusion_create_hole', hole([25, 0, 5], ['2 * 25', 0, 5]));
  const [, drilled] = (await call('fusion_list_body_topology', { body: 'bracket', type: 'cylinder' })).faces;
  expect(drilled.centre_mm[2]).toBeCloseTo(5 - 3 / 2, 3);
  expect((await fails('fusion_create_hole', hole([25, 20, 5]))).code).toBe('ambiguous');
  expect((await fails('fusion_create_hole', hole([25, 10, 5], [5, 0, 25]))).message).toMatch(/No flat face/);
  expect(await volume('bracket')).toBeCloseTo(575 * 40 - 2 * Math.PI * 4 * 3, 2);
});

spec(
  'a counting selector that picks nothing names the form that reaches an inside corner',
  async ({ call, fails, volume }) => {
    await call('fusion_create_sketch', angleBracket);
    await call('fusion_extrude_profile', { sketch: 'L', distance: 40, name: 'bracket' });
    const fillet = (edges: string) => ({ body: 'bracket', edges, radius: 4 });
    expect((await fails('fusion_fillet_edges', fillet('|Y and >X[1] and >Z[1]'))).hint).toContain('>>X[1]');
    await call('fusion_fillet_edges', fillet('|Y and >>X[2] and >>Z[2]'));
    expect(await volume('bracket')).toBeCloseTo(40 * (575 + 16 * (1 - Math.PI / 4)), 2);
  },
);

spec('bad input names its cause and leaves the design as it was', async ({ call, fails, bodies }) => {
  await call('fusion_create_box', block);
  const before = [await bodies(), await call('fusion_list_timeline')];
  expect((await fails('fusion_fillet_edges', { body: 'block', edges: '|Z', radius: 50 })).message).toMatch(/too large/);
  expect(await fails('fusion_fillet_edges', { body: 'blok', edges: '|Z', radius: 1 })).toMatchObject({
    code: 'not_found',
    hint: expect.stringContaining('"block"'),
  });
  expect(await fails('fusion_create_box', { ...block, width: -4 })).toMatchObject({
    code: 'invalid_arguments',
    message: expect.stringMatching(/width.*-4 mm/),
  });
  expect((await fails('fusion_create_box', { ...block, width: 'depht / 2' })).message).toMatch(/no parameter "depht"/);
  expect((await fails('fusion_create_box', { ...block, width: '3 +' })).message).toMatch(/ends too early/);
  expect((await fails('fusion_create_box', { ...block, colour: 'red' })).message).toMatch(/colour/);
  expect((await fails('fusion_fillet_edges', { body: 'block', edges: '>Q', radius: 1 })).code).toBe(
    'invalid_arguments',
  );
  expect([await bodies(), await call('fusion_list_timeline')]).toEqual(before);
});

spec('a name that two bodies asked for is ambiguous, and ids tell them apart', async ({ call, fails }) => {
  const [first, second] = [await call('fusion_create_box', block), await call('fusion_create_box', block)].map(
    ({ bodies }) => bodies[0].id,
  );
  const { code, hint } = await fails('fusion_fillet_edges', { body: 'block', edges: '|Z', radius: 1 });
  expect([code, hint.includes(first), hint.includes(second)]).toEqual(['ambiguous', true, true]);
  expect((await call('fusion_fillet_edges', { body: second, edges: '|Z', radius: 1 })).bodies[0].id).toBe(second);
});

spec('a delete waits for the person', async ({ call, approved, denied, bodies, fails }) => {
  const { id } = (await call('fusion_create_box', block)).bodies[0];
  expect((await fails('fusion_delete_body', { body: 'block', confirm_delete: false })).code).toBe('invalid_arguments');
  expect((await denied('fusion_delete_body', { body: 'block', confirm_delete: true })).error.code).toBe('denied');
  expect(await bodies()).toHaveLength(1);
  const { card } = await approved('fusion_delete_body', { body: 'block', confirm_delete: true });
  expect(card.concerns[0].summary).toBe('Delete body block, 24 cm³.');
  expect(await bodies()).toEqual([]);
  expect((await fails('fusion_list_body_topology', { body: id })).code).toBe('stale');
});

spec('a chamfer has two distances, or a distance and an angle', async ({ call, fails }) => {
  await call('fusion_create_box', block);
  const change = async (edges: string, shape: object) =>
    (await call('fusion_chamfer_edges', { body: 'block', edges, distance: 2, ...shape })).bodies[0].change_mm3;
  expect(await change('>Z and >X', { distance2: 3 })).toBeCloseTo(-3 * 40, 2);
  expect(await change('>Z and <X', { angle: 60, flip: true })).toBeCloseTo(-2 * Math.sqrt(3) * 40, 2);
  const both = { body: 'block', edges: '<Z', distance: 1, distance2: 1, angle: 30 };
  expect((await fails('fusion_chamfer_edges', both)).code).toBe('invalid_arguments');
});
