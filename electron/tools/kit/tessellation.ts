import { attempt, is, read } from '../../adsk';
import type { BRepBody, BRepFace, Matrix, TriangleMesh, Vec3 } from '../../adsk';
import { transformPoint, transformVector } from '../../geometry/matrices';
import { vertexAt } from '../../geometry/mesh';
import type { Mesh } from '../../geometry/mesh';
import { distance } from '../../geometry/vectors';

export type ShadedMesh = Mesh & { normals: Float32Array };

export interface Fineness {
  /** The farthest that a triangle may lie from the surface, in centimetres. The default is 1/2000 of the diagonal. */
  deviation?: number;
  /** The largest angle between neighbouring triangles, in radians. */
  angle?: number;
}

function mapVectors(values: Float32Array | Float64Array, map: (vector: Vec3) => Vec3): void {
  for (let i = 0; i < values.length / 3; i++) values.set(map(vertexAt(values, i)), i * 3);
}

function calculate(
  entity: BRepBody | BRepFace,
  { deviation, angle = 0.35 }: Fineness,
): { mesh: Mesh; source: TriangleMesh; placement?: Matrix } {
  // Reports differ on the space of a proxy's mesh, so the native is meshed and then placed.
  const shape = { boundingBox: true, nativeObject: true, assemblyContext: { transform2: true } } as const;
  const row = is(entity, 'BRepBody') ? read(entity, shape) : read(entity, shape);
  const placement = attempt(() => row.assemblyContext?.transform2);
  const calculator = ((placement && row.nativeObject) ?? entity).meshManager.createMeshCalculator();
  calculator.surfaceTolerance = deviation ?? distance(row.boundingBox.min, row.boundingBox.max) / 2000;
  calculator.maxNormalDeviation = angle;
  const source = calculator.calculate();
  const { nodeCoordinatesAsDouble, nodeIndices } = read(source, { nodeCoordinatesAsDouble: true, nodeIndices: true });
  const positions = Float64Array.from(nodeCoordinatesAsDouble);
  if (placement) mapVectors(positions, (point) => transformPoint(placement, point));
  return { mesh: { positions, indices: Uint32Array.from(nodeIndices) }, source, placement };
}

/**
 * The triangles of a body or a face, in centimetres: in model space for a proxy, and in its component's space for a
 * native. Each face has vertices of its own, so weld them before asking whether it is closed.
 */
export const meshOf = (entity: BRepBody | BRepFace, fineness: Fineness = {}): Mesh => calculate(entity, fineness).mesh;

/** The same with normals, for drawing. */
export function shadedMeshOf(entity: BRepBody | BRepFace): ShadedMesh {
  const { mesh, source, placement } = calculate(entity, {});
  const normals = Float32Array.from(source.normalVectorsAsDouble);
  if (placement) mapVectors(normals, (normal) => transformVector(placement, normal));
  return { ...mesh, normals };
}
