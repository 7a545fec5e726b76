import { ExtentDirections, read } from '../../adsk';
import type { BRepBody, Feature, HoleFeatureInput, HoleFeatures, SketchPoint, ThreadInfo, Vec3 } from '../../adsk';
import { IDENTITY, invert, transformPoint } from '../../geometry/matrices';
import { cross, norm, subtract } from '../../geometry/vectors';
import { z } from 'zod';
import { fail } from './errors';
import { featureChoice, unlessItMisses } from './operations';
import { angle, length, mm } from './quantities';
import { bodyRef, faceSelector } from './references';
import type { ToolContext } from './context';
import type { Fields } from './definition';
import { clearanceOf, FITS, threadNamed } from './fasteners';
import { facePoints, faceThrough, placeOn, sketchOnFace } from './on-face';

export const holeSize = {
  diameter: length.optional(),
  screw: z.string().max(40).optional().describe('Instead of diameter: "M4", "1/4-20"'),
  fit: z.enum([...FITS, 'tapped']).optional(),
};

const holeShape = {
  ...holeSize,
  depth: length.optional().describe('Through without it'),
  tip_angle: angle.optional().describe('Flat without it'),
  counterbore_diameter: length.optional(),
  counterbore_depth: length.optional(),
  countersink_diameter: length.optional(),
  countersink_angle: angle.optional().describe('Default 90'),
  ...featureChoice,
};

type Shape = z.output<z.ZodObject<typeof holeShape>>;

const refuse = (message: string, hint: string): never => fail('invalid_arguments', message, hint);

/** Fusion makes a healthy feature even when only some of its holes meet the body. */
function requireEveryHole(feature: Feature, centres: readonly Vec3[]): void {
  const round = { origin: true, axis: true } as const;
  const { faces } = read(feature, { faces: { items: { geometry: { as: { Cylinder: round, Cone: round } } } } });
  const axes = faces.items.flatMap(({ geometry: { as } }) => as.Cylinder ?? as.Cone ?? []);
  const missed = centres.findIndex(
    (centre) => !axes.some(({ origin, axis }) => norm(cross(subtract(centre, origin), axis)) < 1e-5),
  );
  if (missed >= 0)
    fail(
      'no_effect',
      `The hole at positions[${missed}] cuts nothing, so none was made.`,
      'Check that it lies within the face.',
    );
}

function boreOf({ diameter, screw, fit }: Shape): { diameter: string; thread?: ThreadInfo } {
  if (diameter && !screw && !fit) return { diameter };
  if (!screw || diameter)
    return refuse('Give either diameter, or screw with an optional fit.', 'A screw is named like "M4".');
  if (fit !== 'tapped') return { diameter: clearanceOf(screw, fit ?? 'normal') };
  const thread = threadNamed(screw, true);
  return { diameter: `${Number(mm(thread.minorDiameter).toFixed(6))} mm`, thread };
}

function inputOf(holes: HoleFeatures, diameter: string, shape: Shape, { values }: ToolContext): HoleFeatureInput {
  const { counterbore_diameter, counterbore_depth, countersink_diameter, countersink_angle } = shape;
  const bore = values.size(diameter, 'diameter');
  const wider = (head: string | undefined, what: string): string =>
    head && values.size(head, what) > bore
      ? head
      : refuse(
          `${what} must be given, and be more than the hole's ${Number(mm(bore).toFixed(4))} mm.`,
          'It holds the head.',
        );
  const isSunk = countersink_diameter ?? countersink_angle;
  if (counterbore_diameter ?? counterbore_depth) {
    if (isSunk) refuse('A hole has a counterbore or a countersink, not both.', 'Leave one out.');
    const depth = counterbore_depth ?? refuse('counterbore_depth is required.', 'It is measured from the face.');
    values.size(depth, 'counterbore_depth');
    return holes.createCounterboreInput(diameter, wider(counterbore_diameter, 'counterbore_diameter'), depth);
  }
  if (!isSunk) return holes.createSimpleInput(diameter);
  const opening = values.angle(countersink_angle ?? '90 deg', 'countersink_angle');
  if (opening <= 0 || opening >= Math.PI)
    refuse('countersink_angle must be between 0 and 180 degrees.', 'Metric screws have 90, and inch screws 82.');
  return holes.createCountersinkInput(
    diameter,
    wider(countersink_diameter, 'countersink_diameter'),
    countersink_angle ?? '90 deg',
  );
}

/** Drills at points of a sketch in the body's component. `centres` are the same points in the component's space. */
export function drill(
  target: BRepBody,
  points: SketchPoint[],
  centres: readonly Vec3[],
  shape: Shape,
  context: ToolContext,
): Fields {
  const { depth, tip_angle, name, all_occurrences } = shape;
  if (depth) context.values.size(depth, 'depth');
  const tip = tip_angle ? context.values.angle(tip_angle, 'tip_angle') : Math.PI;
  if (tip <= 0 || tip > Math.PI + 1e-9)
    refuse('tip_angle must be above 0 and at most 180 degrees.', 'A twist drill has 118.');
  const { diameter, thread } = boreOf(shape);
  const holes = target.parentComponent.features.holeFeatures;
  const input = inputOf(holes, diameter, shape, context);
  input.setPositionBySketchPoints(points);
  input.tipAngle = tip_angle ?? '180 deg';
  // A hole runs against the sketch's normal, and "positive" is that way.
  if (depth) input.setDistanceExtent(depth);
  else input.setAllExtent(ExtentDirections.PositiveExtentDirection);
  if (thread) {
    if (!input.setToTappedHole(thread))
      fail('operation_failed', 'Fusion refuses that thread for a hole.', 'Pick another size.');
    input.isModeled = false;
  }
  input.participantBodies = [target.nativeObject ?? target];
  const add = (): Feature | null => {
    const feature = unlessItMisses(
      () => holes.add(input),
      'No hole meets the body, so none was made.',
      'Check that the positions lie within the face.',
    );
    if (feature) requireEveryHole(feature, centres);
    return feature;
  };
  return {
    ...context.reshape(target, add, { name, all_occurrences }),
    diameter_mm: shape.screw && mm(context.values.length(diameter, 'diameter')),
    thread: thread?.threadDesignation,
  };
}

export const holeInput = {
  body: bodyRef,
  face: faceSelector.optional().describe('Default: where the positions lie'),
  positions: facePoints,
  ...holeShape,
};

export function drillFace(
  { body, face, positions, ...shape }: z.output<z.ZodObject<typeof holeInput>>,
  context: ToolContext,
): Fields {
  const target = context.find.body(body);
  const canvas = sketchOnFace(
    target,
    face ?? faceThrough(target, positions, context),
    context,
    shape.name && `${shape.name} positions`,
  );
  const places = positions.map((position, i) => placeOn(canvas, position, `positions[${i}]`));
  const toComponent = invert(target.assemblyContext?.transform2 ?? IDENTITY);
  const points = places.map(({ spot }) => canvas.point(spot));
  const centres = places.map(({ at }) => transformPoint(toComponent, at));
  return drill(target, points, centres, shape, context);
}
