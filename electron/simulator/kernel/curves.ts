import type { Vec3 } from '../../geometry/vectors';
import { GeometryError, oc } from './occt';
import type { Shape } from './occt';
import { toDirection, toPoint } from './shapes';

export function lineEdge(from: Vec3, to: Vec3): Shape {
  const edge = new oc.BRepBuilderAPI_MakeEdge(toPoint(from), toPoint(to));
  if (!edge.IsDone()) throw new GeometryError('A line has shrunk to nothing.');
  return edge.Shape();
}

/** A circle in the XY plane or, given two angles, its counter-clockwise arc between them. */
export function circleEdge(centre: Vec3, radius: number, from = 0, to = 2 * Math.PI): Shape {
  const axes = new oc.gp_Ax2(toPoint(centre), toDirection([0, 0, 1]), toDirection([1, 0, 0]));
  return new oc.BRepBuilderAPI_MakeEdge(new oc.gp_Circ(axes, radius), from, to).Shape();
}

export function wireOf(edges: readonly Shape[]): Shape {
  const wire = new oc.BRepBuilderAPI_MakeWire();
  for (const edge of edges) wire.Add(oc.TopoDS.Edge(edge));
  return wire.Shape();
}

export function polygonFace(corners: readonly Vec3[]): Shape {
  const edges = corners.map((corner, i) => lineEdge(corner, corners[(i + 1) % corners.length] ?? corner));
  return new oc.BRepBuilderAPI_MakeFace(oc.TopoDS.Wire(wireOf(edges)), true).Shape();
}
