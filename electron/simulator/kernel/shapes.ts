import type { gp_Ax1, gp_Dir, gp_Pnt, gp_Trsf, gp_Vec, NCollection_List_TopoDS_Shape } from 'replicad-opencascadejs';
import type { Matrix, Vec3 } from '../../geometry/vectors';
import { oc } from './occt';
import type { Shape } from './occt';

export const toPoint = (p: Vec3): gp_Pnt => new oc.gp_Pnt(...p);
export const toVector = (v: Vec3): gp_Vec => new oc.gp_Vec(...v);
export const toDirection = (v: Vec3): gp_Dir => new oc.gp_Dir(...v);
export const toAxis = (origin: Vec3, along: Vec3): gp_Ax1 => new oc.gp_Ax1(toPoint(origin), toDirection(along));
export const fromXyz = (value: gp_Pnt | gp_Vec | gp_Dir): Vec3 => [value.X(), value.Y(), value.Z()];

export function toTransform(matrix: Matrix): gp_Trsf {
  const transform = new oc.gp_Trsf();
  transform.SetValues(...(matrix.slice(0, 12) as Parameters<gp_Trsf['SetValues']>));
  return transform;
}

/** Shapes numbered by identity, whatever their orientation. */
export class ShapeSet {
  readonly shapes: Shape[] = [];
  private readonly buckets = new Map<number, number[]>();

  indexOf(shape: Shape): number {
    return this.find(shape, hashOf(shape));
  }

  add(shape: Shape): number {
    const hash = hashOf(shape);
    const known = this.find(shape, hash);
    if (known >= 0) return known;
    if (!this.buckets.get(hash)?.push(this.shapes.length)) this.buckets.set(hash, [this.shapes.length]);
    return this.shapes.push(shape) - 1;
  }

  private find(shape: Shape, hash: number): number {
    return this.buckets.get(hash)?.find((index) => this.shapes[index]?.IsSame(shape)) ?? -1;
  }
}

/** Keeps what `measure` finds for as long as the caller keeps that very handle of the shape. */
export function onceForEach<T, Aids extends unknown[]>(
  measure: (shape: Shape, ...aids: Aids) => T,
): (shape: Shape, ...aids: Aids) => T {
  const known = new WeakMap<Shape, T>();
  return (shape, ...aids) => {
    if (!known.has(shape)) known.set(shape, measure(shape, ...aids));
    return known.get(shape) as T;
  };
}

export const hashOf = (shape: Shape): number => oc.ReplicadShapeHasher.HashCode(shape, 2 ** 31 - 1);

type Part = 'SOLID' | 'SHELL' | 'FACE' | 'WIRE' | 'EDGE' | 'VERTEX';

/** Every use of a kind of part: a shared one comes once for each. */
export function explore(shape: Shape, part: Part): Shape[] {
  const explorer = new oc.TopExp_Explorer(shape, `TopAbs_${part}`);
  const found: Shape[] = [];
  for (; explorer.More(); explorer.Next()) found.push(explorer.Current());
  explorer.Clear();
  explorer.delete();
  return found;
}

export function partsOf(shape: Shape, part: Part): ShapeSet {
  const parts = new ShapeSet();
  for (const found of explore(shape, part)) parts.add(found);
  return parts;
}

/** Lends a kernel list of these shapes to `use`. */
export function withList<T>(shapes: readonly Shape[], use: (list: NCollection_List_TopoDS_Shape) => T): T {
  const list = new oc.NCollection_List_TopoDS_Shape();
  try {
    for (const shape of shapes) list.Append(shape);
    return use(list);
  } finally {
    list.delete();
  }
}

export function fromList(list: NCollection_List_TopoDS_Shape): Shape[] {
  const size = list.Extent();
  if (size < 2) return size === 0 ? [] : [list.First()];
  const copy = new oc.NCollection_List_TopoDS_Shape();
  const shapes: Shape[] = [];
  for (copy.Assign(list); !copy.IsEmpty(); copy.RemoveFirst()) shapes.push(copy.First());
  copy.delete();
  return shapes;
}

export function compound(shapes: readonly Shape[]): Shape {
  const [builder, result] = [new oc.TopoDS_Builder(), new oc.TopoDS_Compound()];
  builder.MakeCompound(result);
  for (const shape of shapes) builder.Add(result, shape);
  return result;
}

export const transformed = (shape: Shape, matrix: Matrix): Shape =>
  new oc.BRepBuilderAPI_Transform(shape, toTransform(matrix), true, false).Shape();

export function isSound(shape: Shape): boolean {
  using analyzer = new oc.BRepCheck_Analyzer(shape);
  return analyzer.IsValid();
}

export const toBrepText = (shape: Shape): string => oc.BRepToolsWrapper.Write(shape);
export const fromBrepText = (text: string): Shape => oc.BRepToolsWrapper.Read(text);
