import { callEach, readAll, typeOf } from '../../adsk';
import type { BRepEdge, BRepFace, Collection, Vec3 } from '../../adsk';
import type { Selectable } from '../../geometry/selectors';
import { boxCentre, midpoint, ORIGIN, subtract, unit } from '../../geometry/vectors';
import type { Range } from './paging';

export interface FaceFacts extends Selectable {
  ref: BRepFace;
  entityToken: string;
  area: number;
  /** Of a cylinder or a cone. */
  axis?: { origin: Vec3; direction: Vec3 };
  radius?: number;
}

export interface EdgeFacts extends Selectable {
  ref: BRepEdge;
  entityToken: string;
  length: number;
  ends?: readonly [Vec3, Vec3];
  circle?: { centre: Vec3; radius: number };
}

const TYPES: Record<string, string> = {
  Plane: 'PLANE',
  Cylinder: 'CYLINDER',
  Cone: 'CONE',
  Sphere: 'SPHERE',
  Torus: 'TORUS',
  Line3D: 'LINE',
  Circle3D: 'CIRCLE',
  Arc3D: 'CIRCLE',
  Ellipse3D: 'ELLIPSE',
  EllipticalArc3D: 'ELLIPSE',
};

export type FaceSurvey = Omit<FaceFacts, 'entityToken' | 'area'>;
type Faces = Collection<BRepFace> | readonly BRepFace[];
type Edges = Collection<BRepEdge> | readonly BRepEdge[];

/** What a selector needs of faces, in two round trips however many there are. */
export function surveyFaces(faces: Faces, range?: Range): FaceSurvey[] {
  const round = { origin: true, axis: true, radius: true } as const;
  const geometry = { as: { Plane: {}, Cylinder: round, Cone: round, Sphere: { radius: true } } } as const;
  const rows = readAll(faces, { centroid: true, evaluator: true, geometry }, range);
  const flat = rows.filter((row) => row.geometry.as.Plane);
  // A plane's own normal can point into the body. The evaluator's never does.
  const normals = callEach(
    'SurfaceEvaluator',
    'getNormalAtPoint',
    flat.map((row) => [row.evaluator, row.centroid]),
  );
  const normalOf = new Map(flat.map((row, i) => [row, normals[i]?.[1]]));
  return rows.map((row) => {
    const { Cylinder, Cone, Sphere } = row.geometry.as;
    const turned = Cylinder ?? Cone;
    return {
      ref: row.ref,
      type: TYPES[typeOf(row.geometry.ref)] ?? 'BSPLINE',
      centre: row.centroid,
      direction: normalOf.get(row),
      axis: turned && { origin: turned.origin, direction: turned.axis },
      radius: (Cylinder ?? Sphere)?.radius,
    };
  });
}

/** What a selector needs of edges, in one round trip or two. */
export function surveyEdges(edges: Edges, range?: Range): Omit<EdgeFacts, 'entityToken' | 'length'>[] {
  const [ends, round] = [
    { startPoint: true, endPoint: true },
    { center: true, radius: true },
  ] as const;
  const geometry = { as: { Line3D: ends, Circle3D: round, Arc3D: { ...round, ...ends } } } as const;
  const rows = readAll(edges, { geometry }, range);
  const irregular = rows.filter(({ geometry: { as } }) => !as.Line3D && !as.Circle3D).map(({ ref }) => ref);
  const centres = readAll(irregular, { boundingBox: true })
    .map(({ boundingBox }) => boxCentre(boundingBox))
    .reverse();
  return rows.map((row) => {
    const { Line3D, Circle3D, Arc3D } = row.geometry.as;
    const [open, circle] = [Line3D ?? Arc3D, Circle3D ?? Arc3D];
    return {
      ref: row.ref,
      type: TYPES[typeOf(row.geometry.ref)] ?? 'BSPLINE',
      centre: Line3D ? midpoint(Line3D.startPoint, Line3D.endPoint) : (Circle3D?.center ?? centres.pop() ?? ORIGIN),
      direction: Line3D && unit(subtract(Line3D.endPoint, Line3D.startPoint)),
      ends: open && [open.startPoint, open.endPoint],
      circle: circle && { centre: circle.center, radius: circle.radius },
    };
  });
}

export function readFaces(faces: Faces, range?: Range): FaceFacts[] {
  const surveyed = surveyFaces(faces, range);
  const rows = readAll(
    surveyed.map(({ ref }) => ref),
    { entityToken: true, area: true },
  );
  return rows.flatMap(({ entityToken, area }, i) => (surveyed[i] ? { ...surveyed[i], entityToken, area } : []));
}

export function readEdges(edges: Edges, range?: Range): EdgeFacts[] {
  const surveyed = surveyEdges(edges, range);
  const rows = readAll(
    surveyed.map(({ ref }) => ref),
    { entityToken: true, length: true },
  );
  return rows.flatMap(({ entityToken, length }, i) => (surveyed[i] ? { ...surveyed[i], entityToken, length } : []));
}
