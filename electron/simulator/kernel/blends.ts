import { keepFlatCurves } from './geometry';
import { NamedShape, shortName } from './named-shape';
import { GeometryError, oc } from './occt';
import { fromList, isSound } from './shapes';

export interface BlendedEdge {
  edge: number;
  size: number;
  /** For a chamfer that is not even: what it has on the other side of the edge. */
  other?: ({ distance: number } | { angle: number }) & { flipped: boolean };
}

/** The face that each chamfer's own size lies on: the one that most of the edges share, unless it is flipped. */
function sidesOf({ topology }: NamedShape, edges: readonly BlendedEdge[]): number[] {
  const shares = new Map<number, number>();
  for (const face of edges.flatMap(({ edge }) => topology.facesAt('edge', edge)))
    shares.set(face, (shares.get(face) ?? 0) + 1);
  return edges.map(({ edge, other }) => {
    const faces = topology.facesAt('edge', edge).toSorted((a, b) => (shares.get(b) ?? 0) - (shares.get(a) ?? 0));
    return faces.at(other?.flipped ? -1 : 0) ?? 0;
  });
}

/**
 * Rounds or bevels edges. The kernel always follows an edge's tangent chain; `spread` says that this took in edges
 * beyond those given.
 */
export function blend(
  kind: 'fillet' | 'chamfer',
  body: NamedShape,
  edges: readonly BlendedEdge[],
  prefix: string,
): { result: NamedShape; spread: boolean } {
  const { topology } = body;
  body.faces.shapes.forEach(keepFlatCurves);
  const builder =
    kind === 'fillet' ? new oc.BRepFilletAPI_MakeFillet(body.shape) : new oc.BRepFilletAPI_MakeChamfer(body.shape);
  const sides = sidesOf(body, edges);
  edges.forEach(({ edge: index, size, other }, i) => {
    const edge = oc.TopoDS.Edge(topology.shape('edge', index));
    if (!other || !(builder instanceof oc.BRepFilletAPI_MakeChamfer)) return builder.Add(size, edge);
    const face = oc.TopoDS.Face(topology.shape('face', sides[i] ?? 0));
    if ('angle' in other) builder.AddDA(size, other.angle, edge, face);
    else builder.Add(size, other.distance, edge, face);
  });
  if (builder.NbContours() === 0)
    throw new GeometryError(`There is no sharp edge to ${kind}: the faces meet smoothly.`);
  builder.Build();
  if (!builder.IsDone() || !isSound(builder.Shape())) {
    throw new GeometryError(
      `The ${kind} could not be created at the requested size: it is too large for the faces beside it.`,
    );
  }
  const followed = Array.from({ length: builder.NbContours() }, (_, contour) =>
    Array.from({ length: builder.NbEdges(contour + 1) }, (_, i) => builder.Edge(contour + 1, i + 1)),
  ).flat();
  const generated = followed.flatMap((edge) => {
    const name = `${prefix}:${shortName(topology.keyOf('edge', topology.indexOf('edge', edge)))}`;
    return fromList(builder.Generated(edge)).map((face) => [face, name] as const);
  });
  return {
    result: NamedShape.after(builder.Shape(), builder, [body], prefix, generated),
    spread: followed.length > edges.length,
  };
}
