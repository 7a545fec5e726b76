import { cylindricalFace, flatFace } from '../../geometry/face-integrals';
import type { Border, FaceIntegrals } from '../../geometry/face-integrals';
import { oc } from './occt';
import type { Shape } from './occt';
import { explore, fromXyz, onceForEach } from './shapes';

/** An imported edge may lie as far from its faces as its tolerance says. Beyond this, it does not describe them. */
const EXACT = 1e-6;
const SENSES: Record<string, number | undefined> = { TopAbs_FORWARD: 1, TopAbs_REVERSED: -1 };

function borderOf(edge: Shape): Border | undefined {
  using curve = new oc.BRepAdaptor_Curve(oc.TopoDS.Edge(edge));
  const [type, sense] = [curve.GetType(), SENSES[edge.Orientation()]];
  if (!sense || (type !== 'GeomAbs_Line' && type !== 'GeomAbs_Circle') || curve.Tolerance() > EXACT) return undefined;
  const [first, last] = [curve.FirstParameter(), curve.LastParameter()];
  const [start, end] = sense > 0 ? [first, last] : [last, first];
  const [from, to] = [fromXyz(curve.Value(start)), fromXyz(curve.Value(end))];
  if (type === 'GeomAbs_Line') return { from, to };
  const circle = curve.Circle();
  const [centre, axis] = [fromXyz(circle.Location()), fromXyz(circle.Axis().Direction())];
  return { from, to, arc: { centre, axis, radius: circle.Radius(), sweep: end - start } };
}

/**
 * A flat or cylindrical face within lines and arcs, as most are, measured from its outline. That is exact, and many
 * times faster than the kernel's integration. Undefined for any other face.
 */
export const integralsOf = onceForEach((face): FaceIntegrals | undefined => {
  using surface = new oc.BRepAdaptor_Surface(oc.TopoDS.Face(face), false);
  const type = surface.GetType();
  if (type !== 'GeomAbs_Plane' && type !== 'GeomAbs_Cylinder') return undefined;
  const borders = explore(face, 'EDGE').map(borderOf);
  if (!borders.every((border) => border !== undefined)) return undefined;
  const integrals = type === 'GeomAbs_Plane' ? flatFace(borders) : cylindricalFace(borders);
  return integrals?.size ? integrals : undefined;
});
