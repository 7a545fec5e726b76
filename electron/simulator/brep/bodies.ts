import { Component, descendantsOf, Occurrence, placementOf } from '../design/components';
import { PlacedBody } from '../design/placed-bodies';
import type { BodyRecord } from '../design/placed-bodies';
import { resolves } from '../entities';
import type { Path } from '../entities';
import type { NamedShape } from '../kernel/named-shape';
import type { Model } from '../model';
import { collection, provide, refuse } from '../objects';
import type { SimObject } from '../objects';
import { BODIES } from './references';
import type { BodyState } from './references';

const placedSolids = new WeakMap<NamedShape, Map<string, { matrix: string; solid: NamedShape }>>();

export class Body extends PlacedBody {
  readonly family = 'body';
  protected readonly recordKind = 'body';

  constructor(model: Model, id: string, path: Path = []) {
    super('BRepBody', model, id, path);
  }

  override get exists(): boolean {
    return this.model.history.results(BODIES).has(this.id);
  }

  get state(): BodyState {
    return this.model.history.results(BODIES).get(this.id) ?? refuse('An API Object refers to a deleted Object', 4);
  }

  /** The shape in model space for a proxy, and in its component's space for a native. */
  get placed(): NamedShape {
    const { solid } = this.state;
    if (this.path.length === 0) return solid;
    const matrix = placementOf(this.model, this.path);
    const copies = placedSolids.get(solid) ?? new Map<string, { matrix: string; solid: NamedShape }>();
    let copy = copies.get(this.path.join());
    if (copy?.matrix !== matrix.join()) copy = { matrix: matrix.join(), solid: solid.moved(matrix) };
    placedSolids.set(solid, copies.set(this.path.join(), copy));
    return copy.solid;
  }

  /** A body that first appears in a recompute has no record yet. */
  get record(): BodyRecord {
    return (
      (this.model.records.get(this.id) as BodyRecord | undefined) ?? {
        id: this.id,
        kind: 'body',
        order: this.state.order,
        name: 'Body',
      }
    );
  }

  sibling(id: string, path?: Path): Body {
    return new Body(this.model, id, path);
  }
}

resolves('body', (model, id, path) => [new Body(model, id, path)]);

function byComponent(bodies: ReadonlyMap<string, BodyState>): Map<string, BodyState[]> {
  const groups = new Map<string, BodyState[]>();
  for (const body of [...bodies.values()].sort((a, b) => a.order - b.order)) {
    if (!groups.get(body.component)?.push(body)) groups.set(body.component, [body]);
  }
  return groups;
}

export const bodiesOf = (model: Model, component: string): readonly BodyState[] =>
  model.history.derive(BODIES, byComponent).get(component) ?? [];

/** The bodies of a component and of everything in it, as proxies below `path`. */
export const bodiesWithin = (model: Model, component: string, path: Path = []): Body[] =>
  [{ component, path: [] }, ...descendantsOf(model, component)].flatMap((below) =>
    bodiesOf(model, below.component).map(({ id }) => new Body(model, id, [...path, ...below.path])),
  );

export function bodyCollection(model: Model, states: () => readonly BodyState[], path: Path = []): SimObject {
  const wrap = ({ id }: BodyState): Body => new Body(model, id, path);
  return collection('BRepBodies', states, wrap, {
    itemByName(name) {
      const state = states().find((candidate) => wrap(candidate).record.name === name);
      return state ? wrap(state) : null;
    },
  });
}

provide('Component', Component).members = {
  get bRepBodies() {
    return bodyCollection(this.model, () => bodiesOf(this.model, this.id));
  },
};

provide('Occurrence', Occurrence).members = {
  get bRepBodies() {
    return bodyCollection(this.model, () => bodiesOf(this.model, this.record.data.component), this.fullPath);
  },
};

provide('BRepBody', Body).members = {
  get isSolid() {
    return this.state.solid.isSolid;
  },
  get volume() {
    return this.state.solid.volume;
  },
  get area() {
    return this.state.solid.area;
  },
  get boundingBox() {
    return this.placed.box(false);
  },
  get preciseBoundingBox() {
    return this.placed.box(true);
  },
  get revisionId() {
    return `${this.state.revision}.${this.model.renewals.get(this.id) ?? 0}`;
  },
};
