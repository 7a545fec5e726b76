import { is, read } from '../../adsk';
import type { SketchCurve, SketchLine, SketchPoint, Vec3 } from '../../adsk';
import { distance } from '../../geometry/vectors';
import {
  allowBroken,
  curveRef,
  defineTool,
  drive,
  endsOf,
  fail,
  findSketchCurves,
  length,
  mm,
  point2,
  positionOf,
  sketchRef,
  z,
} from '../kit';
import type { Canvas, Fields, Live, ToolDefinition } from '../kit';
import { addDimension, cornerOf } from './relating';
import { relationsOn } from './relation-rows';
import { describeMade, editing, openCanvas } from './reports';

function curvesOf(canvas: Canvas, texts: readonly string[]): SketchCurve[] {
  const curves = findSketchCurves(canvas.context, texts, canvas.sketch);
  if (curves.some((curve) => curve.isReference))
    fail(
      'invalid_arguments',
      'Projected geometry follows its source, and cannot be reshaped.',
      'Project it with linked: false.',
    );
  return curves;
}

function changeEnd(verb: 'trim' | 'extend', canvas: Canvas, text: string, near: [string, string]): Fields {
  const [curve = fail('not_found', 'There is no such curve.', 'List the curves.')] = curvesOf(canvas, [text]);
  if (verb === 'extend' && endsOf(curve).length === 0)
    fail('invalid_arguments', 'A closed curve has no end to extend.', 'Pick an open one.');
  const before = curve.length;
  const left = curve[verb](positionOf(canvas.at(canvas.pair(near, 'near')))).filter((entity) =>
    is(entity, 'SketchCurve'),
  );
  const after = left.reduce((total, piece) => total + piece.length, 0);
  // Fusion deletes a curve that nothing crosses, and leaves one that would meet nothing.
  if (left.length === 0 || Math.abs(after - before) < 1e-7)
    fail(
      'no_effect',
      `No other curve would stop the ${verb}.`,
      verb === 'trim' ? 'Draw one across it first.' : 'Draw one in its way, or pick its other end.',
    );
  return { ...describeMade(left, canvas.context), length_mm: mm(after), previous_length_mm: mm(before) };
}

const endTool = (
  verb: 'trim' | 'extend',
  about: { description: string; keywords: string },
  near: string,
): ToolDefinition =>
  defineTool({
    name: `fusion_${verb}_sketch_curve`,
    ...about,
    input: { sketch: sketchRef, curve: curveRef, near: point2.describe(near), allow_broken: allowBroken },
    risk: 'write',
    run(args, context) {
      const canvas = openCanvas(context, args.sketch);
      const note = `${verb === 'trim' ? 'Trimmed' : 'Extended'} a curve`;
      return editing(canvas, args.allow_broken, note, () => changeEnd(verb, canvas, args.curve, args.near));
    },
  });

export const trimSketchCurve = endTool(
  'trim',
  {
    description: 'Cut away the piece of a sketch curve that is nearest to a point, up to where other curves cross it.',
    keywords: 'shorten scissors clip',
  },
  'On the piece to remove',
);

export const extendSketchCurve = endTool(
  'extend',
  {
    description: 'Lengthen one end of a sketch line or arc until it meets another curve.',
    keywords: 'stretch close gap',
  },
  'Nearest to the end to extend',
);

const pair = z.array(curveRef).length(2);

interface End {
  ref: SketchPoint;
  geometry: Vec3;
}

/** The ends of two curves that are closest to each other. Of equally close ones, those nearest to `near`. */
function meetingEnds(one: SketchCurve, two: SketchCurve, near?: Vec3): [End, End] {
  const ends = (curve: SketchCurve): End[] => endsOf(curve).map((point) => read(point, { geometry: true }));
  const pairs = ends(one).flatMap((a) => ends(two).map((b): [End, End] => [a, b]));
  const gap = ([a, b]: [End, End]): number =>
    distance(a.geometry, b.geometry) + (near ? distance(a.geometry, near) : 0);
  const [best, next] = pairs.sort((a, b) => gap(a) - gap(b));
  if (!best) return fail('invalid_arguments', 'A closed curve has no corner.', 'Pick two open curves.');
  if (next && gap(next) < 1e-7)
    fail('ambiguous', 'The two curves meet at both ends.', 'Pass near, a point by the corner that is meant.');
  return best;
}

export const filletSketchCurves = defineTool({
  name: 'fusion_fillet_sketch_curves',
  description: 'Round the corner between two sketch lines or arcs with a tangent, dimensioned arc.',
  keywords: 'radius blend',
  input: {
    sketch: sketchRef,
    curves: pair,
    radius: length,
    near: point2.optional().describe('Picks the corner'),
    allow_broken: allowBroken,
  },
  risk: 'write',
  run(args, context) {
    const canvas = openCanvas(context, args.sketch);
    const radius = canvas.size(args.radius, 'radius');
    const [one, two] = curvesOf(canvas, args.curves);
    if (!one || !two)
      return fail('invalid_arguments', 'A corner needs two different curves.', 'Pick the two that meet there.');
    const [a, b] = meetingEnds(one, two, args.near && positionOf(canvas.at(canvas.pair(args.near, 'near'))));
    return editing(canvas, args.allow_broken, 'Rounded a corner', () => {
      const arc = canvas.sketch.sketchCurves.sketchArcs.addFillet(one, a.geometry, two, b.geometry, radius.value);
      if (!arc)
        return fail('operation_failed', 'No fillet of that radius fits between the curves.', 'Give a smaller radius.');
      const [own] = arc.sketchDimensions;
      if (own) drive(own, radius);
      else addDimension(canvas, 'radius', [arc], radius.expression, 'The radius');
      return describeMade([arc], context);
    });
  },
});

/** The point where two chamfered lines would meet. Fusion keeps one only where something rests on it. */
function sharpCorner(canvas: Canvas, lines: readonly [SketchLine, SketchLine], corner: Vec3): SketchPoint {
  const held = relationsOn(lines).flatMap(({ kind, on }) => (kind === 'coincident' ? on.map(({ ref }) => ref) : []));
  const kept = held
    .filter((entity) => is(entity, 'SketchPoint'))
    .find(({ geometry }) => distance(geometry, corner) < 1e-6);
  if (kept) return kept;
  const point = canvas.sketch.sketchPoints.add(corner);
  for (const line of lines) canvas.constraints.addCoincident(point, line);
  return point;
}

export const chamferSketchLines = defineTool({
  name: 'fusion_chamfer_sketch_lines',
  description: 'Cut off the corner between two sketch lines, at a dimensioned distance along each.',
  keywords: 'bevel',
  input: {
    sketch: sketchRef,
    lines: pair,
    distance: length,
    second_distance: length.optional().describe('Along the second line'),
    allow_broken: allowBroken,
  },
  risk: 'write',
  run(args, context) {
    const canvas = openCanvas(context, args.sketch);
    const sizes: [Live, Live] = [
      canvas.size(args.distance, 'distance'),
      canvas.size(args.second_distance ?? args.distance, 'second_distance'),
    ];
    const [one, two] = curvesOf(canvas, args.lines);
    if (!is(one, 'SketchLine') || !is(two, 'SketchLine'))
      return fail('invalid_arguments', 'A chamfer needs two different lines.', 'Pick the two that meet there.');
    const { corner, far } = cornerOf(one, two);
    return editing(canvas, args.allow_broken, 'Chamfered a corner', () => {
      const chamfer = canvas.sketch.sketchCurves.sketchLines.addDistanceChamfer(
        one,
        far[0],
        two,
        far[1],
        sizes[0].value,
        sizes[1].value,
      );
      if (!chamfer)
        return fail('operation_failed', 'The chamfer does not fit on the lines.', 'Give a smaller distance.');
      const sharp = sharpCorner(canvas, [one, two], corner);
      [one, two].forEach((line, i) => {
        const [end] = meetingEnds(line, chamfer);
        addDimension(canvas, 'aligned', [sharp, end.ref], sizes[i]?.expression, 'The distance');
      });
      return describeMade([chamfer], context);
    });
  },
});
