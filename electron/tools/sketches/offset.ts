import { is, readAll } from '../../adsk';
import type { Curve3D, SketchCurve, Vec3 } from '../../adsk';
import { cross, distance } from '../../geometry/vectors';
import {
  allowBroken,
  curveRef,
  defineTool,
  distinct,
  fail,
  findPlane,
  findRegions,
  findSketchCurves,
  length,
  polylinesOf,
  reference,
  sketchRef,
  sum,
  z,
} from '../kit';
import type { Canvas } from '../kit';
import { asSeenFrom } from './projecting';
import { describeMade, editing, openCanvas } from './reports';

interface Link {
  curve: SketchCurve;
  points: readonly Vec3[];
}

const meet = (a: Vec3 | undefined, b: Vec3 | undefined): boolean => !!a && !!b && distance(a, b) < 1e-5;

function geometryOf(curve: SketchCurve): Curve3D {
  const isKnown =
    is(curve, 'SketchLine') ||
    is(curve, 'SketchArc') ||
    is(curve, 'SketchCircle') ||
    is(curve, 'SketchEllipse') ||
    is(curve, 'SketchEllipticalArc') ||
    is(curve, 'SketchFittedSpline') ||
    is(curve, 'SketchFixedSpline') ||
    is(curve, 'SketchControlPointSpline') ||
    is(curve, 'SketchConicCurve');
  return isKnown
    ? curve.geometry
    : fail('unsupported', 'That kind of curve cannot be offset.', 'Pick lines, arcs or splines.');
}

/** The curves from end to end, running the way that the first one does. Fusion takes the side of an offset from that order. */
function chainOf(curves: readonly SketchCurve[]): Link[] {
  const evaluators = readAll(curves.map(geometryOf), { evaluator: { getParameterExtents: true } }).map(
    ({ evaluator }) => evaluator,
  );
  const polylines = polylinesOf(evaluators);
  const loose = curves.map((curve, i): Link => ({ curve, points: polylines[i] ?? [] }));
  const chain = loose.splice(0, 1);
  const take = (end: Vec3 | undefined, side: 0 | -1): Link[] => {
    const found = loose.findIndex(({ points }) => meet(points[0], end) || meet(points.at(-1), end));
    return loose
      .splice(found, found < 0 ? 0 : 1)
      .map((link) => (meet(link.points.at(side), end) ? link : { ...link, points: link.points.toReversed() }));
  };
  while (loose.length > 0) {
    const count = chain.length;
    if (
      chain.push(...take(chain.at(-1)?.points.at(-1), 0)) > count ||
      chain.unshift(...take(chain[0]?.points[0], -1)) > count
    )
      continue;
    fail(
      'invalid_arguments',
      'The curves do not form one chain from end to end.',
      'Offset each chain by itself, or pass profile.',
    );
  }
  return chain;
}

function pick<T>(loops: readonly { isOuter: boolean; members: T[] }[], index: number): T[] {
  const loop = loops.toSorted((a, b) => Number(b.isOuter) - Number(a.isOuter))[index];
  return (
    loop?.members ??
    fail('not_found', `There is no loop ${index}.`, `Loops count from 0, the outer one, to ${loops.length - 1}.`)
  );
}

const input = {
  sketch: sketchRef,
  distance: length.describe('Positive is outward; for an open chain, to the right of its first curve'),
  curves: z.array(curveRef).min(1).max(2000).optional().describe('One chain; by default all the curves'),
  profile: reference.optional().describe('Id, or largest'),
  face: reference.optional().describe('Id, or a selector with body. Its loop is projected first'),
  body: reference.optional(),
  loop: z.int().min(0).default(0).describe('Of the profile or face; 0 is the outer one'),
  allow_broken: allowBroken,
};

function sourcesOf(
  canvas: Canvas,
  { curves, profile, face, body, loop }: z.output<z.ZodObject<typeof input>>,
): SketchCurve[] {
  const { sketch, context } = canvas;
  if ([curves, profile, face].filter(Boolean).length > 1)
    fail('invalid_arguments', 'Give one of curves, profile and face.', 'Each picks what is offset.');
  if (face) {
    const found = findPlane(context, face, body);
    if (!is(found, 'BRepFace'))
      return fail('invalid_arguments', `${face} is not a face.`, 'Pass a face id, or a selector with body.');
    const loops = readAll(found.loops, { isOuter: true, edges: { items: {} } });
    const edges = pick(
      loops.map(({ isOuter, edges: { items } }) => ({ isOuter, members: items.map(({ ref }) => ref) })),
      loop,
    );
    return sketch.project2(asSeenFrom(sketch, edges), true).filter((entity) => is(entity, 'SketchCurve'));
  }
  if (!profile) return findSketchCurves(context, curves, sketch);
  const [region, ...more] = findRegions(context, sketch, { profile });
  if (!region || more.length > 0)
    return fail('ambiguous', `"${profile}" picks several profiles.`, 'Pass the id of one.');
  const loops = readAll(region.profileLoops, { isOuter: true, profileCurves: { items: { sketchEntity: true } } });
  const around = pick(
    loops.map(({ isOuter, profileCurves }) => ({
      isOuter,
      members: profileCurves.items.map((piece) => piece.sketchEntity),
    })),
    loop,
  );
  const sources = around.filter((entity) => is(entity, 'SketchCurve'));
  return distinct(sources, () => readAll(sources, { length: true }).map((row) => row.length));
}

export const offsetSketchCurves = defineTool({
  name: 'fusion_offset_sketch_curves',
  description:
    'Draw a parallel copy of a chain of curves, or of one loop of a profile or a face. It follows its source and its distance.',
  keywords: 'inset outset wall margin border clearance',
  input,
  risk: 'write',
  run(args, context) {
    const canvas = openCanvas(context, args.sketch);
    const size = canvas.live(args.distance, 'distance');
    if (Math.abs(size.value) < 1e-7)
      fail('invalid_arguments', 'distance cannot be zero.', 'Positive is outward, and negative inward.');
    return editing(canvas, args.allow_broken, 'Offset curves', () => {
      const chain = chainOf(sourcesOf(canvas, args));
      const points = chain.flatMap((link) => link.points);
      const area = points.reduce((total, point, i) => total + cross(points.at(i - 1) ?? point, point)[2], 0);
      const right = meet(points[0], points.at(-1)) ? Math.sign(area) : canvas.handedness;
      const { constraints } = canvas;
      const offset = constraints.addOffset2(
        constraints.createOffsetInput(
          chain.map(({ curve }) => curve),
          sum([right, size]).expression,
        ),
      );
      return offset
        ? describeMade(offset.childCurves, context)
        : fail('operation_failed', 'Those curves cannot be offset that far.', 'Give a smaller distance.');
    });
  },
});
