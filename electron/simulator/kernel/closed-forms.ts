import { cylindricalFace, flatFace } from '../../geometry/face-integrals';
import type { Border, FaceIntegrals } from '../../geometry/face-integrals';
import { oc } from './occt';
import type { Shape } from './occt';
import { explore, fromXyz, onceForEach, ShapeSet } from './shapes';

/** An imported edge may lie as far from its faces as its tolerance says. Beyond this, it does not describe them. */
const EXACT = 1e-6;

function forwardBorderOf(edge: Shape): Border | undefined {
  using curve = new oc.BRepAdaptor_Curve(oc.TopoDS.Edge(edge));
  const type = curve.GetType();
  if ((type !== 'GeomAbs_Line' && type !== 'GeomAbs_Circle') || curve.Tolerance() > EXACT) return undefined;
  const [first, last] = [curve.FirstParameter(), curve.LastParameter()];
  const [from, to] = [fromXyz(curve.Value(first)), fromXyz(curve.Value(last))];
  if (type === 'GeomAbs_Line') return { from, to };
  const circle = curve.Circle();
  const [centre, axis] = [fromXyz(circle.Location()), fromXyz(circle.Axis().Direction())];
  return { from, to, arc: { centre, axis, radius: circle.Radius(), sweep: last - first } };
}

/** Reads edges as the borders of faces, once for the two faces of each. */
export class Borders {
  private readonly edges = new ShapeSet();
  private readonly forward: (Border | undefined)[] = [];

  of(edge: Shape): Border | undefined {
    const border = (this.forward[this.edges.add(edge)] ??= forwardBorderOf(edge));
    const sense = edge.Orientation();
    if (sense === 'TopAbs_FORWARD') return border;
    if (!border || sense !== 'TopAbs_REVERSED') return undefined;
    return { from: border.to, to: border.from, arc: border.arc && { ...border.arc, sweep: -border.arc.sweep } };
  }
}

/**
 * A flat or cylindrical face within lines and arcs, as most are, measured from its outline. That is exact, and many
 * times faster than the kernel's integration. Undefined for any other face.
 */
export const integralsOf = onceForEach((face, read?: Borders): FaceIntegrals | undefined => {
  using surface = new oc.BRepAdaptor_Surface(oc.TopoDS.Face(face), false);
  const type = surface.GetType();
  if (type !== 'GeomAbs_Plane' && type !== 'GeomAbs_Cylinder') return undefined;
  const reader = read ?? new Borders();
  const borders = explore(face, 'EDGE').map((edge) => reader.of(edge));
  if (!borders.every((border) => border !== undefined)) return undefined;
  const integrals = type === 'GeomAbs_Plane' ? flatFace(borders) : cylindricalFace(borders);
  return integrals?.size ? integrals : undefined;
});
