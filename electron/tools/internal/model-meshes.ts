import { attempt, is } from '../../adsk';
import type { Base } from '../../adsk';
import type { Mesh } from '../../geometry/mesh';
import { defineTool, shadedMeshOf, ToolError, trianglesOfMeshBody, z } from '../kit';
import type { ShadedMesh } from '../kit';

const HOLD_MS = 200;

/** Base64 of 32-bit floats in centimetres, and of 32-bit indices. A mesh body has no normals. */
export type PackedMesh = { positions: string; normals?: string; indices: string };

/** For the first few tokens: as many as one short hold allows. Null for what is gone or cannot be meshed. */
export type MeshesPage = { meshes: (PackedMesh | null)[] };

const base64 = ({ buffer, byteOffset, byteLength }: ArrayBufferView): string =>
  Buffer.from(buffer, byteOffset, byteLength).toString('base64');

function trianglesOf(entity: Base | undefined): (Mesh & Partial<ShadedMesh>) | undefined {
  try {
    if (is(entity, 'MeshBody')) return trianglesOfMeshBody(entity);
    return attempt(() => (is(entity, 'BRepBody') || is(entity, 'BRepFace') ? shadedMeshOf(entity) : undefined));
  } catch (error) {
    // One mesh that is too large to fetch must not keep the others from being drawn.
    if (error instanceof ToolError && error.code === 'unsupported') return undefined;
    throw error;
  }
}

function packed(entity: Base | undefined): PackedMesh | null {
  const mesh = trianglesOf(entity);
  if (!mesh) return null;
  return {
    positions: base64(Float32Array.from(mesh.positions)),
    normals: mesh.normals && base64(mesh.normals),
    indices: base64(mesh.indices),
  };
}

export const readModelMeshes = defineTool({
  name: 'fusion_read_model_meshes',
  description: 'The triangles of bodies and faces.',
  input: { tokens: z.array(z.string()) },
  risk: 'read',
  run({ tokens }, { design }): MeshesPage {
    const until = performance.now() + HOLD_MS;
    const meshes: MeshesPage['meshes'] = [];
    for (const token of tokens) {
      meshes.push(packed(design.findEntityByToken(token)[0]));
      if (performance.now() > until) break;
    }
    return { meshes };
  },
});
