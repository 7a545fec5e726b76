import { attempt, BooleanTypes, is, readAll, statics } from '../../adsk';
import type { BRepBody, BRepFace, Row, Vec3 } from '../../adsk';
import { sum } from '../../geometry/numbers';
import {
  add,
  areParallel,
  AXES,
  boxCentre,
  boxCorners,
  cross,
  distance,
  dot,
  ORIGIN,
  scale,
  subtract,
  unit,
} from '../../geometry/vectors';
import type { Box } from '../../geometry/vectors';
import {
  bodyRef,
  defineTool,
  fail,
  findPlane,
  fitting,
  lazy,
  length,
  shadedMeshOf,
  mm,
  mm2,
  oneOrMany,
  PlacedBodies,
  planeRef,
  pointMm,
  readFaces,
  z,
} from '../kit';
import type { ToolContext } from '../kit';
import { inModelSpace } from './kinds';

const pictures = lazy(() => import('./section-picture'));

const NEAR = 1e-5;
const MOST_BODIES = 100;

interface Plane {
  origin: Vec3;
  normal: Vec3;
}

const heightOver = ({ origin, normal }: Plane, point: Vec3): number => dot(subtract(point, origin), normal);

function planeOf(text: string, body: string | undefined, offset: number, context: ToolContext): Plane {
  const entity = inModelSpace(findPlane(context, text, /^[<>|%+-]/.test(text) ? body : undefined), context);
  const [face] = readFaces(is(entity, 'BRepFace') ? [entity] : []);
  const geometry = is(entity, 'ConstructionPlane') ? entity.geometry : undefined;
  const normal = unit(face?.direction ?? geometry?.normal ?? ORIGIN);
  return { origin: add(face?.centre ?? geometry?.origin ?? ORIGIN, scale(normal, offset)), normal };
}

const FACE = {
  area: true,
  centroid: true,
  geometry: { as: { Plane: { normal: true } } },
  edges: { items: { length: true } },
} as const;

/** Cuts a temporary copy, which leaves the design alone, and gives the faces that lie in the plane. */
function cutFaces(body: BRepBody, box: Box, plane: Plane, side: 1 | -1): Row<BRepFace, typeof FACE>[] {
  const brep = statics.TemporaryBRepManager.get();
  const { normal } = plane;
  const size = 4 * distance(box.min, box.max);
  const across = unit(cross(normal, areParallel(normal, AXES.X) ? AXES.Y : AXES.X));
  const centre = add(boxCentre(box), scale(normal, (side * size) / 2 - heightOver(plane, boxCentre(box))));
  const half = brep.createBox(
    statics.OrientedBoundingBox3D.create(centre, across, cross(normal, across), size, size, size),
  );
  const copy = brep.copy(body);
  if (!brep.booleanOperation(copy, half, BooleanTypes.IntersectionBooleanType))
    fail('operation_failed', `Fusion could not cut "${body.name}" there.`, 'Move the plane a little with offset.');
  return readAll(copy.faces, FACE).filter(({ geometry, centroid }) => {
    const flat = geometry.as.Plane;
    return flat && areParallel(flat.normal, normal) && Math.abs(heightOver(plane, centroid)) < NEAR;
  });
}

export const inspectSection = defineTool({
  name: 'fusion_inspect_section',
  description:
    'Cut through solids with a plane, and give the area and a picture of the cut. The design is not changed.',
  keywords: 'cross-section slice inside cutaway analysis',
  input: {
    plane: planeRef,
    offset: length.optional().describe("Along the plane's normal"),
    body: oneOrMany(bodyRef).optional().describe('Default: all visible'),
    picture: z.boolean().default(true),
  },
  risk: 'read',
  loads: [pictures],
  run({ plane: text, offset = '0 mm', body, picture }, context) {
    const plane = planeOf(text, body?.[0], context.values.length(offset, 'offset'), context);
    const chosen = body ? context.find.bodies(body) : new PlacedBodies(context).range();
    const met = readAll(chosen, { isSolid: true, isVisible: true, boundingBox: true, name: true, entityToken: true })
      .filter((row) => row.isSolid && (body || row.isVisible))
      .map((row) => ({ row, heights: boxCorners(row.boundingBox).map((corner) => heightOver(plane, corner)) }))
      .filter(({ heights }) => Math.min(...heights) < NEAR && Math.max(...heights) > -NEAR);
    if (met.length > MOST_BODIES)
      fail(
        'invalid_arguments',
        `The plane meets ${met.length} bodies; a section takes ${MOST_BODIES}.`,
        'Name some in body.',
      );
    const cuts = met
      .map(({ row, heights }) => ({
        row,
        faces: cutFaces(row.ref, row.boundingBox, plane, Math.min(...heights) < -NEAR ? -1 : 1),
      }))
      .filter(({ faces }) => faces.length > 0);
    if (cuts.length === 0)
      fail(
        'not_found',
        'The plane cuts through no solid.',
        'fusion_list_bodies gives their boxes; offset moves the plane.',
      );

    const all = cuts.flatMap(({ faces }) => faces);
    const area = sum(all.map((face) => face.area));
    const bodies = cuts.map(({ row, faces }) => ({
      id: context.ids.of(row),
      name: row.name,
      area_mm2: mm2(sum(faces.map((face) => face.area))),
      perimeter_mm: mm(sum(faces.flatMap(({ edges }) => edges.items.map((edge) => edge.length)))),
      regions: faces.length,
    }));
    const fields = {
      area_mm2: mm2(area),
      centroid_mm: pointMm(all.reduce((total, face) => add(total, scale(face.centroid, face.area / area)), ORIGIN)),
      total: bodies.length,
      bodies: fitting(bodies),
    };
    if (!picture) return fields;
    const upright = attempt(() => context.app.activeViewport.frontUpDirection) ?? AXES.Z;
    const up = [upright, AXES.Y, AXES.Z].find((axis) => !areParallel(axis, plane.normal)) ?? AXES.X;
    const meshes = cuts.map(({ faces }) => faces.map(({ ref }) => shadedMeshOf(ref)));
    const { png, right, top } = pictures.value.sectionPicture(meshes, plane.normal, up);
    context.show(png);
    return { ...fields, picture: { right, up: top } };
  },
});
