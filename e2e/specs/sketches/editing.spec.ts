import { expect, spec } from '../../harness/spec';
import { areasOf, curvesOf, line, near, pairs, setParameter } from './drawing';

const { PI } = Math;

spec('a fillet and a chamfer keep a rectangle constrained', async (bench) => {
  const { call, fails } = bench;
  await setParameter(bench, 'w', 40);
  const { id: sketch, curves } = await call('fusion_create_rectangle_sketch', { width: 'w', height: 20 });
  expect(
    (await fails('fusion_fillet_sketch_curves', { sketch, curves: curves.slice(0, 2), radius: 30 })).message,
  ).toMatch(/No fillet/);
  expect(
    (await fails('fusion_chamfer_sketch_lines', { sketch, lines: [curves[0], curves[2]], distance: 1 })).message,
  ).toMatch(/parallel/);
  await call('fusion_fillet_sketch_curves', { sketch, curves: curves.slice(0, 2), radius: 'w / 10' });
  expect(
    await call('fusion_chamfer_sketch_lines', { sketch, lines: curves.slice(2), distance: 3, second_distance: 2 }),
  ).toMatchObject({ fully_constrained: true });
  await setParameter(bench, 'w', 60);
  expect(await areasOf(bench, sketch)).toEqual(near([1200 - 36 * (1 - PI / 4) - 3]));
});

spec('an outline that does not close is refused with its gap', async ({ call, fails }) => {
  const curves = [{ type: 'polyline', points: pairs(0, 0, 30, 0, 30, 20) }, line(30.003, 20.004, 0, 0)];
  const { id: sketch } = await call('fusion_create_sketch', { plane: 'xz', curves });
  expect((await fails('fusion_extrude_profile', { sketch, distance: 5 })).hint).toContain(
    '[30, 20] and [30.003, 20.004], are 0.005 mm apart',
  );
});

spec('ends that differ only by the rounding of a reply are one point', async (bench) => {
  const curves = [{ type: 'polyline', points: pairs(0, 0, 30, 0, 30, 20.00006) }, line(30, 20.00001, 0, 0)];
  const { id: sketch } = await bench.call('fusion_create_sketch', { curves });
  expect(await areasOf(bench, sketch)).toEqual(near([15 * 20.00006]));
});

spec('trim and extend stop at other curves', async (bench) => {
  const { call, fails } = bench;
  const drawn = [{ type: 'circle', diameter: 20 }, line(0, -15, 0, 15), line(20, 0, 30, 0), line(40, 40, 50, 40)];
  const { id: sketch, curves } = await call('fusion_create_sketch', { curves: drawn });
  expect(await call('fusion_extend_sketch_curve', { sketch, curve: curves[2], near: [20, 0] })).toMatchObject({
    length_mm: near(20),
  });
  expect(await call('fusion_trim_sketch_curve', { sketch, curve: curves[0], near: [-10, 0] })).toMatchObject({
    length_mm: near(10 * PI),
  });
  expect(await call('fusion_trim_sketch_curve', { sketch, curve: curves[1], near: [0, 14] })).toMatchObject({
    length_mm: near(25),
  });
  expect(await areasOf(bench, sketch)).toEqual(near([50 * PI]));
  for (const tool of ['fusion_trim_sketch_curve', 'fusion_extend_sketch_curve'])
    expect((await fails(tool, { sketch, curve: curves[3], near: [50, 40] })).code).toBe('no_effect');
});

spec('an offset goes outward whichever way a loop runs, and follows its distance', async (bench) => {
  const { call, fails } = bench;
  await setParameter(bench, 'gap', 1);
  const clockwise = await call('fusion_create_polyline_sketch', {
    points: pairs(0, 0, 0, 10, 20, 10, 20, 0),
    closed: true,
  });
  const slot = await call('fusion_create_slot_sketch', { plane: 'xz', start: [0, 0], end: [20, 0], width: 10 });
  expect((await fails('fusion_offset_sketch_curves', { sketch: slot.id, distance: -6 })).message).toMatch(/too large/);
  await call('fusion_offset_sketch_curves', { sketch: clockwise.id, distance: 'gap' });
  await call('fusion_offset_sketch_curves', { sketch: slot.id, profile: 'largest', distance: '-gap' });
  await setParameter(bench, 'gap', 2);
  expect(await areasOf(bench, clockwise.id)).toEqual(near([24 * 14 - 200, 200]));
  expect(await areasOf(bench, slot.id)).toEqual(near([80 + 16 * PI, 120 + 9 * PI]));
});

spec('projections, sections and the offset of a face follow their body', async (bench) => {
  const { call, fails } = bench;
  await setParameter(bench, 'dia', 20);
  const early = await call('fusion_create_sketch');
  await call('fusion_create_cylinder', { name: 'pin', diameter: 'dia', height: 30 });
  const tilted = await call('fusion_create_angled_construction_plane', { axis: 'x', angle: 60 });
  const sketches = [];
  for (const place of [{ plane: tilted.id }, { plane: 'xz' }, { plane: '>Z', body: 'pin' }])
    sketches.push((await call('fusion_create_sketch', place)).id);
  await call('fusion_project_entities_to_sketch', { sketch: sketches[0], body: 'pin', faces: '>Z' });
  await call('fusion_intersect_entities_with_sketch_plane', { sketch: sketches[1], body: 'pin' });
  await call('fusion_offset_sketch_curves', { sketch: sketches[2], body: 'pin', face: '>Z', distance: -2 });
  await setParameter(bench, 'dia', 24);
  const areas = [];
  for (const sketch of sketches) areas.push(await areasOf(bench, sketch));
  expect(areas).toEqual([near([72 * PI]), near([720]), near([44 * PI, 100 * PI])]);
  expect(
    (await fails('fusion_intersect_entities_with_sketch_plane', { sketch: sketches[2], body: 'pin', faces: '<Z' }))
      .code,
  ).toBe('no_effect');
  expect(
    (await fails('fusion_project_entities_to_sketch', { sketch: early.id, body: 'pin', faces: '>Z' })).message,
  ).toMatch(/after this sketch/);
});

spec('a moved shape stays parametric, and a copy is pinned', async (bench) => {
  const { call, fails } = bench;
  await setParameter(bench, 'left', 2);
  const { id: sketch, curves } = await call('fusion_create_rectangle_sketch', {
    plane: 'xz',
    corner: ['left', 0],
    width: 10,
    height: 4,
  });
  expect(await call('fusion_move_sketch_entities', { sketch, by: [-30, 5] })).toMatchObject({
    fully_constrained: true,
  });
  await setParameter(bench, 'left', 4);
  expect((await curvesOf(bench, sketch))[0]).toMatchObject({ start_mm: near([-26, 5]), end_mm: near([-16, 5]) });
  expect((await fails('fusion_move_sketch_entities', { sketch, angle: 30 })).message).toMatch(/horizontal constraint/);
  const copy = await call('fusion_copy_sketch_entities', { sketch, entities: curves, angle: 90 });
  expect(copy).toMatchObject({
    fully_constrained: true,
    profiles: [{ centroid_mm: near([-21, 7]) }, { centroid_mm: near([-7, -21]) }],
  });
  expect((await fails('fusion_copy_sketch_entities', { sketch })).message).toMatch(/goes nowhere/);
});

spec('a shape moves with its rounded and chamfered corners', async ({ call }) => {
  const { id: sketch, curves } = await call('fusion_create_rectangle_sketch', { width: 40, height: 20 });
  await call('fusion_fillet_sketch_curves', { sketch, curves: curves.slice(1, 3), radius: 4 });
  await call('fusion_chamfer_sketch_lines', { sketch, lines: [curves[3], curves[0]], distance: 3 });
  expect(await call('fusion_move_sketch_entities', { sketch, by: [100, 5] })).toMatchObject({
    fully_constrained: true,
  });
  expect((await call('fusion_list_sketch_profiles', { sketch })).profiles).toMatchObject([
    { area_mm2: near(800 - 16 * (1 - PI / 4) - 4.5), bbox_mm: { min: near([100, 5]), max: near([140, 25]) } },
  ]);
});

spec('mirrors and patterns follow their originals', async (bench) => {
  const { call, fails } = bench;
  await setParameter(bench, 'w', 10);
  const half = [
    { type: 'polyline', points: pairs(0, 0, 'w', 0) },
    { type: 'arc', points: pairs('w', 0, 'w + 5 mm', 5, 'w', 10) },
    line('w', 10, 0, 10),
  ];
  const mirrored = await call('fusion_create_sketch', { curves: half });
  expect(await call('fusion_mirror_sketch_entities', { sketch: mirrored.id, about: 'y' })).toMatchObject({
    total_curves: 3,
    fully_constrained: true,
  });
  expect((await fails('fusion_mirror_sketch_entities', { sketch: mirrored.id, about: 'z' })).message).toMatch(
    /not in this sketch's plane/,
  );
  const grid = await call('fusion_create_circle_sketch', { plane: 'yz', diameter: 'w / 5' });
  await call('fusion_rectangular_pattern_sketch_entities', {
    sketch: grid.id,
    count: 3,
    spacing: 'w',
    second_count: 2,
    second_spacing: 7,
  });
  const ring = await call('fusion_create_circle_sketch', { plane: 'xz', center: ['w', 0], diameter: 2 });
  await call('fusion_circular_pattern_sketch_entities', { sketch: ring.id, count: 3, angle: 180 });
  await setParameter(bench, 'w', 20);
  expect(await areasOf(bench, mirrored.id)).toEqual(near([400 + 25 * PI]));
  const circles = await curvesOf(bench, grid.id);
  expect([circles.length, circles.at(-1)]).toMatchObject([6, { center_mm: near([40, 7]), radius_mm: near(2) }]);
  expect(await curvesOf(bench, ring.id)).toMatchObject(
    [
      [20, 0],
      [0, 20],
      [-20, 0],
    ].map((centre) => ({ center_mm: near(centre) })),
  );
  expect((await fails('fusion_rectangular_pattern_sketch_entities', { sketch: grid.id, count: 2 })).message).toMatch(
    /spacing is needed/,
  );
  expect((await fails('fusion_circular_pattern_sketch_entities', { sketch: ring.id, count: 1 })).message).toMatch(
    /at least two/,
  );
});

spec(
  'a sketch is renamed and hidden, and its delete says what depends on it',
  async ({ call, fails, denied, approved, volume }) => {
    await call('fusion_create_rectangle_sketch', { name: 'base', width: 2, height: 3 });
    const { bodies } = await call('fusion_extrude_profile', { sketch: 'base', distance: 4, name: 'Slab' });
    await call('fusion_rename_sketch', { sketch: 'base', name: 'outline' });
    await call('fusion_set_sketch_visibility', { sketch: 'outline', visible: false });
    expect((await call('fusion_list_sketches')).sketches).toMatchObject([{ name: 'outline', visible: false }]);
    expect((await fails('fusion_rename_sketch', { sketch: 'base', name: 'x' })).code).toBe('not_found');
    expect(
      JSON.stringify((await denied('fusion_delete_sketch', { sketch: 'outline', confirm_delete: true })).card),
    ).toMatch(/Slab/);
    expect(await volume(bodies[0].name)).toEqual(near(24));
    await approved('fusion_delete_sketch', { sketch: 'outline', confirm_delete: true });
    expect((await call('fusion_list_sketches')).total).toBe(0);
  },
);

spec.doubles('curves are projected onto a face, and a miss is an error', async (bench) => {
  await bench.call('fusion_create_box', { name: 'block', length: 20, width: 20, height: 5 });
  const source = await bench.call('fusion_create_line_sketch', { start: [2, 2], end: [8, 10] });
  const { id: sketch } = await bench.call('fusion_create_sketch');
  const args = { sketch, curves: source.curves, body: 'block', faces: '>Z' };
  expect((await bench.fails('fusion_project_curves_to_surface', { ...args, direction: 'x' })).code).toBe('no_effect');
  expect((await bench.fails('fusion_project_curves_to_surface', { ...args, sketch: source.id })).message).toMatch(
    /its own curves/,
  );
  await bench.call('fusion_project_curves_to_surface', args);
  expect(await curvesOf(bench, sketch)).toMatchObject([{ length_mm: near(10), projected: true }]);
});

spec('ellipses and splines are trimmed, mirrored and touched', async (bench) => {
  const { call } = bench;
  await setParameter(bench, 'w', 20);
  const oval = { type: 'ellipse', center: [30, 0], size: ['w', 10] };
  const mirrored = await call('fusion_create_sketch', {
    curves: [oval, { type: 'conic', points: pairs(0, 20, 9, 25, 0, 30) }],
  });
  await call('fusion_mirror_sketch_entities', { sketch: mirrored.id, about: 'y' });
  const constraints = [
    { type: 'horizontal', on: ['1'] },
    { type: 'tangent', on: ['1', '0'] },
  ];
  const touched = await call('fusion_create_sketch', { curves: [oval, line(0, 6, 60, 6)], constraints });
  expect((await curvesOf(bench, touched.id)).at(-1)).toMatchObject({ start_mm: near([0, 5]) });
  await setParameter(bench, 'w', 30);
  // A parabolic segment is two thirds of its triangle.
  expect(await areasOf(bench, mirrored.id)).toEqual(near([60, 75 * PI, 75 * PI]));

  const loop = { type: 'spline', closed: true, points: pairs(10, 0, 0, 10, -10, 0, 0, -10) };
  const {
    id: sketch,
    curves,
    profiles,
  } = await call('fusion_create_sketch', { curves: [loop, oval, line(-20, 0, 60, 0)] });
  await call('fusion_trim_sketch_curve', { sketch, curve: curves[0], near: [0, 10] });
  await call('fusion_trim_sketch_curve', { sketch, curve: curves[1], near: [30, 5] });
  expect(await call('fusion_trim_sketch_curve', { sketch, curve: curves[2], near: [12, 0] })).toMatchObject({
    total_curves: 2,
    length_mm: near(75),
  });
  expect(profiles).toHaveLength(4);
  expect(await areasOf(bench, sketch)).toEqual([near(37.5 * PI), expect.any(Number)]);
});
