import { vertexAt } from './mesh';
import type { Mesh } from './mesh';

/** Two steps of a 32-bit float, which is what mesh files and tessellations are rounded to. */
const PRECISION = 2.4e-7;
/** Cells are this many tolerances wide, so that few points need a look into the next one. */
const CELL = 16;

/** A hash table's size for this many entries: a power of two, less one. */
export const maskFor = (entries: number): number => 2 ** Math.ceil(Math.log2(entries * 2 + 2)) - 1;

function hashOf(a: number, b: number, c: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca77) ^ Math.imul(c, 0xc2b2ae3d);
  return Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) >>> 6;
}

/** Merges points within `tolerance` of an earlier one. `places` gives each point's number among those kept. */
export function mergePoints(points: ArrayLike<number>, tolerance: number): { kept: Float64Array; places: Uint32Array } {
  const count = points.length / 3;
  const mask = maskFor(count);
  const heads = new Int32Array(mask + 1).fill(-1);
  const next = new Int32Array(count);
  const kept = new Float64Array(points.length);
  const places = new Uint32Array(count);
  // The shift keeps round coordinates away from the borders of cells.
  const cellOf = (value: number): number => Math.floor(value / (tolerance * CELL) + 0.3719);
  const isNear = (value: number, at: number): boolean => Math.abs((kept[at] ?? 0) - value) <= tolerance;
  const find = (x: number, y: number, z: number): number => {
    for (let i = cellOf(x - tolerance); i <= cellOf(x + tolerance); i++)
      for (let j = cellOf(y - tolerance); j <= cellOf(y + tolerance); j++)
        for (let k = cellOf(z - tolerance); k <= cellOf(z + tolerance); k++)
          for (let at = heads[hashOf(i, j, k) & mask] ?? -1; at >= 0; at = next[at] ?? -1)
            if (isNear(x, at * 3) && isNear(y, at * 3 + 1) && isNear(z, at * 3 + 2)) return at;
    return -1;
  };
  let total = 0;
  for (let point = 0; point < count; point++) {
    const [x, y, z] = vertexAt(points, point);
    let place = find(x, y, z);
    if (place < 0) {
      place = total++;
      const slot = hashOf(cellOf(x), cellOf(y), cellOf(z)) & mask;
      next[place] = heads[slot] ?? -1;
      heads[slot] = place;
      kept.set([x, y, z], place * 3);
    }
    places[point] = place;
  }
  return { kept: kept.slice(0, total * 3), places };
}

/** The same triangles, with the corners that lie at one place sharing a vertex. */
export function welded({ positions, indices }: Mesh): Mesh {
  let reach = 1e-9;
  for (const value of positions) reach = Math.max(reach, Math.abs(value));
  const { kept, places } = mergePoints(positions, reach * PRECISION);
  return { positions: kept, indices: indices.map((index) => places[index] ?? 0) };
}
