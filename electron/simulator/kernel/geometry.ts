import { dot, scale, unit } from '../../geometry/vectors';
import type { Vec3 } from '../../geometry/vectors';
import type { Geom_ConicalSurface } from 'replicad-opencascadejs';
import { integralsOf } from './closed-forms';
import { extentOf, nearest, vertexAt } from './measure';
import { oc } from './occt';
import type { Shape } from './occt';
import { explore, fromXyz, onceForEach, toPoint } from './shapes';

export type SurfaceGeometry =
  | { type: 'Plane'; origin: Vec3; normal: Vec3 }
  | { type: 'Cylinder'; origin: Vec3; axis: Vec3; radius: number }
  | { type: 'Cone'; origin: Vec3; axis: Vec3; radius: number; halfAngle: number }
  | { type: 'Sphere'; origin: Vec3; radius: number }
  | { type: 'Torus' | 'NurbsSurface' };

export type CurveGeometry = { startPoint: Vec3; middle: Vec3; endPoint: Vec3 } & (
  | { type: 'Circle3D' | 'Arc3D'; center: Vec3; normal: Vec3; radius: number }
  | { type: 'Line3D' | 'Ellipse3D' | 'NurbsCurve3D' }
);

/** The surface under a face. A plane's normal is the surface's own, and may point into the body. */
export const surfaceOf = onceForEach((face): SurfaceGeometry => {
  using surface = new oc.BRepAdaptor_Surface(oc.TopoDS.Face(face), false);
  switch (surface.GetType()) {
    case 'GeomAbs_Plane': {
      const axis = surface.Plane().Axis();
      return { type: 'Plane', origin: fromXyz(axis.Location()), normal: fromXyz(axis.Direction()) };
    }
    case 'GeomAbs_Cylinder': {
      const cylinder = surface.Cylinder();
      const axis = fromXyz(cylinder.Axis().Direction());
      return { type: 'Cylinder', origin: fromXyz(cylinder.Location()), axis, radius: cylinder.Radius() };
    }
    case 'GeomAbs_Cone': {
      const cone = oc.BRep_Tool.Surface(oc.TopoDS.Face(face)) as Geom_ConicalSurface;
      const [origin, axis] = [fromXyz(cone.Location()), fromXyz(cone.Axis().Direction())];
      return { type: 'Cone', origin, axis, radius: cone.RefRadius(), halfAngle: cone.SemiAngle() };
    }
    case 'GeomAbs_Sphere':
      return { type: 'Sphere', origin: fromXyz(surface.Sphere().Location()), radius: surface.Sphere().Radius() };
    case 'GeomAbs_Torus':
      return { type: 'Torus' };
    default:
      return { type: 'NurbsSurface' };
  }
});

export function curveOf(edge: Shape): CurveGeometry {
  using curve = new oc.BRepAdaptor_Curve(oc.TopoDS.Edge(edge));
  const [first, last] = [curve.FirstParameter(), curve.LastParameter()];
  const at = (parameter: number): Vec3 => fromXyz(curve.Value(parameter));
  const points = { startPoint: at(first), middle: at((first + last) / 2), endPoint: at(last) };
  const type = curve.GetType();
  if (type === 'GeomAbs_Line') return { type: 'Line3D', ...points };
  if (type !== 'GeomAbs_Circle') return { type: type === 'GeomAbs_Ellipse' ? 'Ellipse3D' : 'NurbsCurve3D', ...points };
  const circle = curve.Circle();
  return {
    type: last - first > 2 * Math.PI - 1e-9 ? 'Circle3D' : 'Arc3D',
    center: fromXyz(circle.Location()),
    normal: fromXyz(circle.Axis().Direction()),
    radius: circle.Radius(),
    ...points,
  };
}

/** The normal that points out of the body, at the place on the face's surface that is nearest to `point`. */
export function normalAt(shape: Shape, point: Vec3): Vec3 {
  const surface = surfaceOf(shape);
  const facing = surface.type === 'Plane' && integralsOf(shape)?.facing;
  if (facing) return scale(surface.normal, Math.sign(dot(facing, surface.normal)));
  const face = oc.TopoDS.Face(shape);
  using projection = new oc.GeomAPI_ProjectPointOnSurf(toPoint(point), oc.BRep_Tool.Surface(face));
  const { U, V } = projection.LowerDistanceParameters(0, 0);
  using evaluator = new oc.BRepGProp_Face(face, false);
  const normal = new oc.gp_Vec();
  evaluator.Normal(U, V, new oc.gp_Pnt(), normal);
  return unit(fromXyz(normal));
}

/** The kernel keeps no curve of an edge on a flat face, and a blend or a boolean would project it anew at every step. */
export const keepFlatCurves = onceForEach((face): void => {
  if (surfaceOf(face).type !== 'Plane') return;
  const flat = oc.TopoDS.Face(face);
  for (const edge of explore(face, 'EDGE')) oc.BRepLib.BuildPCurveForEdgeOnPlane(oc.TopoDS.Edge(edge), flat);
});

export function pointOn(face: Shape): Vec3 {
  const { UMin, UMax, VMin, VMax } = oc.BRepTools.UVBounds(oc.TopoDS.Face(face), 0, 0, 0, 0);
  using surface = new oc.BRepAdaptor_Surface(oc.TopoDS.Face(face), false);
  const flat = surface.GetType() === 'GeomAbs_Plane';
  const guess = flat ? extentOf(face, 'area').centre : fromXyz(surface.Value((UMin + UMax) / 2, (VMin + VMax) / 2));
  return nearest(face, vertexAt(guess)).onFirst;
}

export const isReversed = (shape: Shape): boolean => shape.Orientation() === 'TopAbs_REVERSED';
export const positionOf = (vertex: Shape): Vec3 => fromXyz(oc.BRep_Tool.Pnt(oc.TopoDS.Vertex(vertex)));

export function parameterRange(edge: Shape): [number, number] {
  using curve = new oc.BRepAdaptor_Curve(oc.TopoDS.Edge(edge));
  return [curve.FirstParameter(), curve.LastParameter()];
}

/** Points along an edge, so close that the lines between them stay within `tolerance` of it. */
export function strokesOf(edge: Shape, from: number, to: number, tolerance: number): Vec3[] {
  using curve = new oc.BRepAdaptor_Curve(oc.TopoDS.Edge(edge));
  using points = new oc.GCPnts_TangentialDeflection(curve, from, to, 0.5, tolerance, 2, 1e-9, 1e-7);
  return Array.from({ length: points.NbPoints() }, (_, i) => fromXyz(points.Value(i + 1)));
}
