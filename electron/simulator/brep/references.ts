import { Results } from '../history';
import type { Build } from '../history';
import type { NamedShape } from '../kernel/named-shape';
import { GeometryError } from '../kernel/occt';
import type { PartKind } from '../kernel/topology';

/** A body as some step has left it, in its component's space. */
export interface BodyState {
  id: string;
  component: string;
  /** Bodies are listed in this order. */
  order: number;
  solid: NamedShape;
  /** Differs for each state of the body. */
  revision: string;
}

export const BODIES = new Results<BodyState>('body');

/** A face, edge or vertex as a step stores it. */
export interface PartRef {
  body: string;
  key: string;
}

export function resolveBody(id: string, build: Build): BodyState {
  const body = build.get(BODIES, id);
  if (!body) throw new GeometryError('The body reference is lost.');
  return body;
}

/** For the features that are only built on solids here. */
export function solidOf({ solid }: BodyState): NamedShape {
  if (!solid.isSolid) throw new GeometryError('This needs a solid body, and that one is a surface.');
  return solid;
}

export function resolveParts(kind: PartKind, ref: PartRef, build: Build): { body: BodyState; indices: number[] } {
  const body = resolveBody(ref.body, build);
  const indices = body.solid.topology.find(kind, ref.key);
  if (indices.length === 0) throw new GeometryError(`The ${kind} reference is lost.`);
  return { body, indices };
}

/** Resolves many references, each with something of the caller's, and groups them by body. */
export function resolveByBody<T>(
  kind: PartKind,
  refs: readonly (readonly [PartRef, T])[],
  build: Build,
): Map<BodyState, { index: number; with: T }[]> {
  const groups = new Map<BodyState, { index: number; with: T }[]>();
  for (const [ref, extra] of refs) {
    const { body, indices } = resolveParts(kind, ref, build);
    if (!groups.has(body)) groups.set(body, []);
    groups.get(body)?.push(...indices.map((index) => ({ index, with: extra })));
  }
  return groups;
}

/** Writes a step's results as bodies. */
export class BodyWriter {
  private added = 0;

  constructor(private readonly build: Build) {}

  add(solid: NamedShape, component = this.build.step.parent): void {
    const { id: step, order } = this.build.step;
    const id = `${step}.${this.added++}`;
    this.build.set(BODIES, id, {
      id,
      component,
      order: order + this.added * 1e-6,
      solid,
      revision: this.revisionOf(id),
    });
  }

  /** The first piece stays the body, and any other is a new one. With none, the body is gone. */
  replace(body: BodyState, [solid, ...rest]: readonly NamedShape[]): void {
    this.build.set(BODIES, body.id, solid && { ...body, solid, revision: this.revisionOf(body.id) });
    for (const piece of rest) this.add(piece, body.component);
  }

  private revisionOf(body: string): string {
    return `${this.build.revision}-${body}`;
  }
}
