import type { BRepPrimAPI_MakePrism, BRepPrimAPI_MakeRevol } from 'replicad-opencascadejs';
import { column, IDENTITY } from '../../geometry/matrices';
import { scale } from '../../geometry/vectors';
import type { Vec3 } from '../../geometry/vectors';
import { polygonFace } from './curves';
import { NamedShape } from './named-shape';
import { GeometryError, oc } from './occt';
import type { Shape } from './occt';
import type { Region } from './regions';
import { fromList, isSound, partsOf, toAxis, toDirection, toPoint, toVector } from './shapes';

type Sweep = BRepPrimAPI_MakePrism | BRepPrimAPI_MakeRevol;

function capsOf(sweep: Sweep, loops: Region['loops'], prefix: string): (readonly [Shape, string])[] {
  const cap = loops[0]?.map(({ id }) => id).sort()[0] ?? '';
  return [
    [sweep.FirstShape(), `${prefix}:start:${cap}`],
    [sweep.LastShape(), `${prefix}:end:${cap}`],
  ];
}

const sidesOf = (sweep: Sweep, loops: Region['loops'], prefix: string): (readonly [Shape, string])[] =>
  loops
    .flat()
    .flatMap(({ id, edge }) => fromList(sweep.Generated(edge)).map((side) => [side, `${prefix}:${id}`] as const));

/** A region swept along its normal, from `z = 0` to `z = height`. Each side is named after its curve. */
export function prism({ face, loops }: Region, height: number, prefix: string): NamedShape {
  // Without a copy the far cap is the near one with a location, which makes later fillets up to seven times slower.
  const sweep = new oc.BRepPrimAPI_MakePrism(face, toVector([0, 0, height]), true, true);
  return NamedShape.of(sweep.Shape(), prefix, [...capsOf(sweep, loops, prefix), ...sidesOf(sweep, loops, prefix)]);
}

/** Any shape swept along a vector: an edge gives a sheet, and a face a solid. */
export const extruded = (shape: Shape, by: Vec3): Shape =>
  new oc.BRepPrimAPI_MakePrism(shape, toVector(by), true, true).Shape();

/** The sheet that a wire sweeps as it turns about an axis. */
export function spun(wire: Shape, origin: Vec3, axis: Vec3, angle: number): Shape {
  const sweep = new oc.BRepPrimAPI_MakeRevol(wire, toAxis(origin, axis), angle, true);
  if (!sweep.IsDone() || !isSound(sweep.Shape())) throw new GeometryError('The curves cross the axis of revolution.');
  return sweep.Shape();
}

/** A solid of revolution about Z, from the corners of its half section in the XZ plane. */
export function turned(section: readonly Vec3[], prefix: string): NamedShape {
  const sweep = new oc.BRepPrimAPI_MakeRevol(polygonFace(section), toAxis([0, 0, 0], [0, 0, 1]), false);
  return NamedShape.of(sweep.Shape(), prefix);
}

/** What `turned` makes of a rectangle on the axis, with the same names and in place, in a tenth of the time. */
export function rod(radius: number, height: number, prefix: string, frame = IDENTITY): NamedShape {
  const [x, z, origin] = [column(frame, 0), column(frame, 2), column(frame, 3)];
  const axes = new oc.gp_Ax2(toPoint(origin), toDirection(scale(z, height)), toDirection(x));
  const shape = new oc.BRepPrimAPI_MakeCylinder(axes, radius, Math.abs(height)).Shape();
  // The kernel lists the wall, then the far end, then the near one.
  return new NamedShape(
    shape,
    partsOf(shape, 'FACE'),
    [1, 2, 0].map((place) => [`${prefix}:${place}`]),
  );
}

/** A region turned about an axis in its own plane. Each side is named after its curve. */
export function revolved({ face, loops }: Region, origin: Vec3, axis: Vec3, angle: number, prefix: string): NamedShape {
  const sweep = new oc.BRepPrimAPI_MakeRevol(face, toAxis(origin, axis), angle, false);
  if (!sweep.IsDone() || !isSound(sweep.Shape()))
    throw new GeometryError('The profile crosses the axis of revolution.');
  const ends = angle < 2 * Math.PI - 1e-9 ? capsOf(sweep, loops, prefix) : [];
  return NamedShape.of(sweep.Shape(), prefix, [...ends, ...sidesOf(sweep, loops, prefix)]);
}

/** A solid through closed wires: straight between two, and smooth through more. */
export function lofted(wires: readonly Shape[], prefix: string): NamedShape {
  const loft = new oc.BRepOffsetAPI_ThruSections(true, wires.length === 2, 1e-7);
  for (const wire of wires) loft.AddWire(oc.TopoDS.Wire(wire));
  loft.Build();
  const solid =
    loft.IsDone() && isSound(loft.Shape())
      ? NamedShape.of(loft.Shape(), prefix, [
          [loft.FirstShape(), `${prefix}:start`],
          [loft.LastShape(), `${prefix}:end`],
        ])
      : undefined;
  if (!solid || solid.volume < 1e-12) throw new GeometryError('The loft is flat or would intersect itself.');
  return solid;
}
