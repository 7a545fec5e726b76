import { isCollapsed, triangleCount } from './mesh';
import type { Mesh } from './mesh';
import { maskFor } from './welding';

/** An edge's vertices, in the direction of the first triangle that has it. */
export type Edge = readonly [from: number, to: number];

export interface EdgeSurvey {
  /** Edges of only one triangle: the rims of holes. */
  open: Edge[];
  /** Edges whose triangles disagree about which side is the outside. */
  flipped: Edge[];
  /** Edges where more than two triangles meet. */
  crowded: Edge[];
  /** For each corner, a triangle across the edge that starts there, or -1. */
  across: Int32Array;
}

/** How the triangles of a welded mesh meet. */
export function surveyEdges(mesh: Mesh): EdgeSurvey {
  const { indices } = mesh;
  const mask = maskFor(indices.length);
  // An edge is known by the first corner that starts it.
  const table = new Int32Array(mask + 1).fill(-1);
  const next = new Int32Array(indices.length);
  const uses = new Int32Array(indices.length);
  const balance = new Int32Array(indices.length);
  const across = new Int32Array(indices.length).fill(-1);
  const startOf = (corner: number): number => indices[corner] ?? 0;
  const endOf = (corner: number): number => indices[corner % 3 === 2 ? corner - 2 : corner + 1] ?? 0;

  for (let corner = 0; corner < indices.length; corner++) {
    if (isCollapsed(mesh, Math.floor(corner / 3))) continue;
    const [from, to] = [startOf(corner), endOf(corner)];
    // Near vertices get near slots. A scattering hash would miss the processor's cache at every edge of a large mesh.
    const slot = (7 * Math.min(from, to) + 5 * Math.max(from, to)) & mask;
    let first = table[slot] ?? -1;
    while (
      first >= 0 &&
      !(startOf(first) + endOf(first) === from + to && (startOf(first) === from || startOf(first) === to))
    )
      first = next[first] ?? -1;
    if (first < 0) {
      next[corner] = table[slot] ?? -1;
      first = table[slot] = corner;
    } else [across[corner], across[first]] = [Math.floor(first / 3), Math.floor(corner / 3)];
    uses[first] = (uses[first] ?? 0) + 1;
    balance[first] = (balance[first] ?? 0) + (startOf(first) === from ? 1 : -1);
  }

  const survey: EdgeSurvey = { open: [], flipped: [], crowded: [], across };
  uses.forEach((count, corner) => {
    if (count === 0 || (count === 2 && balance[corner] === 0)) return;
    survey[count === 1 ? 'open' : count === 2 ? 'flipped' : 'crowded'].push([startOf(corner), endOf(corner)]);
  });
  return survey;
}

/** Numbers from zero, joined into groups. */
export class Groups {
  private readonly parents: Uint32Array;

  constructor(count: number) {
    this.parents = new Uint32Array(count).map((_, i) => i);
  }

  /** The lowest member of the group that has this one. */
  of(member: number): number {
    let at = member;
    for (let up = this.parents[at] ?? at; up !== at; up = this.parents[at] ?? at)
      at = this.parents[at] = this.parents[up] ?? up;
    return at;
  }

  join(a: number, b: number): void {
    const [first, second] = [this.of(a), this.of(b)];
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }

  /** The items by group, where `memberOf` says which number an item stands for. */
  gather<T>(items: Iterable<T>, memberOf: (item: T) => number): T[][] {
    const lists = new Map<number, T[]>();
    for (const item of items) {
      const group = this.of(memberOf(item));
      if (!lists.get(group)?.push(item)) lists.set(group, [item]);
    }
    return [...lists.values()];
  }
}

/** The triangles of each connected piece. */
export function shellsOf(mesh: Mesh, { across }: EdgeSurvey): number[][] {
  const groups = new Groups(triangleCount(mesh));
  across.forEach((other, corner) => other >= 0 && groups.join(Math.floor(corner / 3), other));
  const triangles = Array.from({ length: triangleCount(mesh) }, (_, i) => i).filter((i) => !isCollapsed(mesh, i));
  return groups.gather(triangles, (triangle) => triangle);
}

/** Edges in groups that hang together, such as the rim of each hole. */
export function chainsOf(mesh: Mesh, edges: readonly Edge[]): Edge[][] {
  const groups = new Groups(mesh.positions.length / 3);
  for (const [from, to] of edges) groups.join(from, to);
  return groups.gather(edges, ([from]) => from);
}
