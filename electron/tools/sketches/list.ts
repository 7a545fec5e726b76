import { attempt, read, readAll, same, typeOf } from '../../adsk';
import type { Box, SketchCurve, Vec3 } from '../../adsk';
import { IDENTITY, invert, multiply, transformPoint } from '../../geometry/matrices';
import { add, boxAround, boxCorners } from '../../geometry/vectors';
import {
  componentRef,
  cursor,
  defineTool,
  describeProfile,
  fail,
  Joined,
  length,
  mm,
  occurrenceRef,
  occurrencesOf,
  page,
  pageOfCollection,
  placedAt,
  pointMm,
  positionOf,
  readProfiles,
  sketchRef,
  z,
} from '../kit';
import type { Canvas, Fields } from '../kit';
import { describeRelation, readRelations } from './relation-rows';
import { openCanvas } from './reports';

const placeIn = (canvas: Canvas, point: Vec3): number[] => canvas.coordinatesOf(point).map(mm);

function boxIn(canvas: Canvas, box: Box): Fields {
  const { min, max } = boxAround(
    boxCorners(box).map((corner): Vec3 => [placeIn(canvas, corner)[0] ?? 0, placeIn(canvas, corner)[1] ?? 0, 0]),
  );
  return { min: min.slice(0, 2), max: max.slice(0, 2) };
}

export const listSketches = defineTool({
  name: 'fusion_list_sketches',
  description: 'List the sketches of the design, or of one component, with their ids and how much is in each.',
  keywords: 'drawings outlines',
  input: { component: componentRef.optional(), cursor },
  risk: 'read',
  run(args, { design, find, ids }) {
    const components = args.component === undefined ? [...design.allComponents] : [find.component(args.component)];
    const all = new Joined(readAll(components, { sketches: { count: true } }).map(({ sketches }) => sketches));
    const shape = {
      entityToken: true,
      name: true,
      isVisible: true,
      parentComponent: { name: true },
      sketchCurves: { count: true },
      isFullyConstrained: true,
      profiles: { count: true },
    } as const;
    return page('sketches', all.total, args.cursor, (range) =>
      readAll(all.range(range), shape).map((row) => ({
        id: ids.of(row),
        name: row.name,
        component: components.length > 1 ? row.parentComponent.name : undefined,
        visible: row.isVisible,
        curves: row.sketchCurves.count,
        // A sketch that has failed or is rolled back has neither.
        profiles: attempt(() => row.profiles.count),
        fully_constrained: attempt(() => row.isFullyConstrained),
      })),
    );
  },
});

const point = { entityToken: true, geometry: true } as const;
const ends = { startSketchPoint: point, endSketchPoint: point } as const;
const round = { centerSketchPoint: point, radius: true } as const;
const oval = { centerSketchPoint: point, majorAxisRadius: true, minorAxisRadius: true } as const;
const CURVE = {
  entityToken: true,
  length: true,
  isConstruction: true,
  isReference: true,
  isFixed: true,
  as: {
    SketchLine: ends,
    SketchCircle: round,
    SketchArc: { ...ends, ...round },
    SketchEllipse: oval,
    SketchEllipticalArc: { ...ends, ...oval },
    SketchFittedSpline: ends,
    SketchFixedSpline: ends,
    SketchControlPointSpline: ends,
    SketchConicCurve: ends,
  },
} as const;

const typeWord = (curve: SketchCurve): string =>
  typeOf(curve)
    .replace(/^Sketch|Curve$/g, '')
    .replace(/(?<=.)[A-Z]/g, '_$&')
    .toLowerCase();

export const listSketchCurves = defineTool({
  name: 'fusion_list_sketch_curves',
  description: "List a sketch's curves with their ids, points and sizes, in the two coordinates that axes names.",
  keywords: 'lines arcs circles entities geometry',
  input: { sketch: sketchRef, cursor },
  risk: 'read',
  run(args, context) {
    const canvas = openCanvas(context, args.sketch);
    const curves = pageOfCollection('curves', canvas.sketch.sketchCurves, args.cursor, CURVE, ({ as, ...row }) => {
      const open =
        as.SketchLine ??
        as.SketchArc ??
        as.SketchEllipticalArc ??
        as.SketchFittedSpline ??
        as.SketchFixedSpline ??
        as.SketchControlPointSpline ??
        as.SketchConicCurve;
      const [circle, ellipse] = [as.SketchCircle ?? as.SketchArc, as.SketchEllipse ?? as.SketchEllipticalArc];
      const points = {
        start: open?.startSketchPoint,
        end: open?.endSketchPoint,
        center: (circle ?? ellipse)?.centerSketchPoint,
      };
      const present = Object.entries(points).flatMap(([name, each]) => (each ? [{ name, each }] : []));
      return {
        id: context.ids.of(row),
        type: typeWord(row.ref),
        ...Object.fromEntries(present.map(({ name, each }) => [`${name}_mm`, placeIn(canvas, each.geometry)])),
        points: present.map(({ each }) => context.ids.of(each)),
        radius_mm: circle && mm(circle.radius),
        radii_mm: ellipse && [mm(ellipse.majorAxisRadius), mm(ellipse.minorAxisRadius)],
        length_mm: mm(row.length),
        construction: row.isConstruction || undefined,
        projected: row.isReference || undefined,
        fixed: row.isFixed || undefined,
      };
    });
    return { axes: canvas.axes, ...curves };
  },
});

export const listSketchProfiles = defineTool({
  name: 'fusion_list_sketch_profiles',
  description: "List a sketch's closed regions with their ids, areas, centroids and boxes.",
  keywords: 'loops areas holes',
  input: { sketch: sketchRef, cursor },
  risk: 'read',
  run(args, context) {
    const canvas = openCanvas(context, args.sketch);
    const profiles = page('profiles', canvas.sketch.profiles.count, args.cursor, (range) =>
      readProfiles(canvas.sketch, range).map((profile) => ({
        ...describeProfile(profile, canvas, context),
        bbox_mm: boxIn(canvas, profile.box),
      })),
    );
    return { axes: canvas.axes, ...profiles };
  },
});

export const inspectSketch = defineTool({
  name: 'fusion_inspect_sketch',
  description:
    'Say where a sketch is and whether it is fully constrained, and list its dimensions and then its constraints, or else its points or texts.',
  keywords: 'relations degrees of freedom underconstrained details',
  input: { sketch: sketchRef, list: z.enum(['relations', 'points', 'texts']).default('relations'), cursor },
  risk: 'read',
  run(args, context) {
    const canvas = openCanvas(context, args.sketch);
    const { sketch } = canvas;
    const { ids } = context;
    const count = { count: true } as const;
    const row = read(sketch, {
      name: true,
      parentComponent: { name: true },
      isFullyConstrained: true,
      errorOrWarningMessage: true,
      sketchCurves: count,
      sketchTexts: count,
      profiles: count,
      sketchDimensions: count,
      geometricConstraints: count,
    });
    const [dimensions, constraints] = [row.sketchDimensions.count, row.geometricConstraints.count];
    const text = {
      entityToken: true,
      boundingBox: true,
      textParameter: { expression: true },
      heightParameter: { expression: true },
    } as const;
    const lists = {
      relations: () =>
        page('relations', dimensions + constraints, args.cursor, ({ start, count: wanted }) => {
          const first = start < dimensions ? readRelations(row.sketchDimensions.ref, { start, count: wanted }) : [];
          const rest = readRelations(row.geometricConstraints.ref, {
            start: Math.max(0, start - dimensions),
            count: wanted - first.length,
          });
          return [...first, ...rest].map((relation) => describeRelation(relation, context));
        }),
      points: () =>
        pageOfCollection('points', sketch.sketchPoints, args.cursor, point, (each) => ({
          id: ids.of(each),
          at_mm: placeIn(canvas, each.geometry),
        })),
      texts: () =>
        pageOfCollection('texts', sketch.sketchTexts, args.cursor, text, (each) => ({
          id: ids.of(each),
          text: each.textParameter.expression,
          height: each.heightParameter.expression,
          bbox_mm: boxIn(canvas, each.boundingBox),
        })),
    };
    return {
      id: ids.of(sketch),
      name: row.name,
      component: row.parentComponent.name,
      axes: canvas.axes,
      normal: canvas.normal,
      origin: { id: ids.of(canvas.origin), at_mm: pointMm(transformPoint(canvas.frame, [0, 0, 0])) },
      fully_constrained: row.isFullyConstrained,
      warning: row.errorOrWarningMessage.slice(0, 120) || undefined,
      counts: {
        curves: row.sketchCurves.count,
        texts: row.sketchTexts.count,
        profiles: row.profiles.count,
        dimensions,
        constraints,
      },
      ...lists[args.list](),
    };
  },
});

const SPACES = ['sketch', 'plane', 'component', 'world'] as const;

export const mapCoordinates = defineTool({
  name: 'fusion_map_coordinates',
  description:
    "Convert points between world space, a component's space, a sketch's own space, and plane: the two coordinates that the sketch tools take.",
  keywords: 'transform local global model frame',
  input: {
    points: z.array(z.array(length).min(2).max(3)).min(1).max(40),
    from: z.enum(SPACES),
    sketch: sketchRef.optional(),
    occurrence: occurrenceRef
      .optional()
      .describe("Needed without a sketch, or where the sketch's component has several"),
  },
  risk: 'read',
  run(args, context) {
    const canvas = args.sketch === undefined ? undefined : openCanvas(context, args.sketch);
    const owner = canvas?.sketch.parentComponent;
    const [only = null, ...more] = args.occurrence
      ? [context.find.occurrence(args.occurrence)]
      : owner && !same(owner, context.root)
        ? occurrencesOf(context, owner)
        : [];
    if (more.length > 0)
      fail(
        'ambiguous',
        `The sketch's component is in ${more.length + 1} places.`,
        `Pass occurrence, such as ${only?.fullPathName}.`,
      );
    const { component, placement } = placedAt(context, only);
    if (owner && !same(owner, component))
      fail(
        'invalid_arguments',
        "That occurrence is not one of the sketch's component.",
        'Leave occurrence out, or pass one of its own.',
      );
    if (!canvas && (args.from === 'sketch' || args.from === 'plane'))
      fail('invalid_arguments', `Points from ${args.from} space need a sketch.`, 'Pass sketch.');
    const frame = multiply(placement, canvas?.sketch.transform ?? IDENTITY);
    const points = args.points.map(([u = '', v = '', w = '0 mm']) => {
      const given: Vec3 = [
        context.values.length(u, 'points'),
        context.values.length(v, 'points'),
        context.values.length(w, 'points'),
      ];
      const start =
        canvas && args.from === 'plane'
          ? add(positionOf(canvas.at(canvas.pair([u, v], 'points'))), [0, 0, given[2]])
          : given;
      const world = transformPoint(
        { sketch: frame, plane: frame, component: placement, world: IDENTITY }[args.from],
        start,
      );
      const local = transformPoint(invert(frame), world);
      return {
        world_mm: pointMm(world),
        component_mm: only ? pointMm(transformPoint(invert(placement), world)) : undefined,
        ...(canvas && { sketch_mm: pointMm(local), plane_mm: placeIn(canvas, local) }),
      };
    });
    return { axes: canvas?.axes, points };
  },
});
