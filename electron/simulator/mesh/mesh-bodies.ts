import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { MeshUnits } from '../../adsk/declarations';
import { readStl } from '../../formats/stl';
import { joinedMeshes, scaledMesh, transformedMesh, triangleCount } from '../../geometry/mesh';
import type { Mesh } from '../../geometry/mesh';
import { welded } from '../../geometry/welding';
import { Component, descendantsOf, Occurrence, placementOf } from '../design/components';
import { PlacedBody } from '../design/placed-bodies';
import type { BodyRecord } from '../design/placed-bodies';
import { resolves } from '../entities';
import type { Path } from '../entities';
import { BaseFeature, baseFeature } from '../features/base-feature';
import type { Model } from '../model';
import { collection, expect, needsFusion, object, provide, refuse } from '../objects';
import type { SimObject } from '../objects';
import { factsOf, importedState, MESHES, packMesh } from './mesh-state';
import type { MeshDataRecord, MeshState } from './mesh-state';

const CENTIMETRES = {
  [MeshUnits.CentimeterMeshUnit]: 1,
  [MeshUnits.MillimeterMeshUnit]: 0.1,
  [MeshUnits.MeterMeshUnit]: 100,
  [MeshUnits.InchMeshUnit]: 2.54,
  [MeshUnits.FootMeshUnit]: 30.48,
};

export class MeshBody extends PlacedBody {
  readonly family = 'mesh';
  protected readonly recordKind = 'mesh-body';

  constructor(model: Model, id: string, path: Path = []) {
    super('MeshBody', model, id, path);
  }

  override get exists(): boolean {
    return this.model.history.results(MESHES).has(this.id);
  }

  get state(): MeshState {
    return this.model.history.results(MESHES).get(this.id) ?? refuse('An API Object refers to a deleted Object', 4);
  }

  get record(): BodyRecord {
    return this.model.records.get(this.id) as BodyRecord;
  }

  /** The triangles in model space for a proxy, and in its component's space for a native. */
  get placed(): Mesh {
    return this.model.derive(`placed ${this.token}`, () =>
      transformedMesh(this.state.mesh, placementOf(this.model, this.path)),
    );
  }

  sibling(id: string, path?: Path): MeshBody {
    return new MeshBody(this.model, id, path);
  }
}

resolves('mesh', (model, id, path) => [new MeshBody(model, id, path)]);

function meshesOf(model: Model, component: string): readonly MeshState[] {
  return model.derive(`meshes of ${component}`, () =>
    [...model.history.results(MESHES).values()]
      .filter((state) => state.component === component)
      .sort((a, b) => a.order - b.order),
  );
}

/** The mesh bodies of a component and of everything in it, as proxies below `path`. */
export const meshBodiesWithin = (model: Model, component: string, path: Path = []): MeshBody[] =>
  [{ component, path: [] }, ...descendantsOf(model, component)].flatMap((below) =>
    meshesOf(model, below.component).map(({ id }) => new MeshBody(model, id, [...path, ...below.path])),
  );

function importMesh({ model, id }: Component, filename: string, units: MeshUnits, feature: unknown): SimObject {
  if (!existsSync(filename)) refuse('The selected file does not exist.');
  const { name, ext } = parse(filename);
  if (ext.toLowerCase() !== '.stl') needsFusion('MeshBodies.add with a file that is not STL');
  if (!model.document.direct && !(feature instanceof BaseFeature && feature.isEdited))
    refuse('A base feature must be in edit to add a mesh to a parametric design');
  const owner = model.document.direct
    ? baseFeature.add(model, id, () => ({ shapes: [] }))
    : expect(feature, BaseFeature);
  const whole = welded(joinedMeshes(readStl(readFileSync(filename)).parts.map(({ mesh }) => mesh)));
  const data = model.add<MeshDataRecord>({
    kind: 'mesh-data',
    parent: owner.id,
    ...packMesh(scaledMesh(whole, CENTIMETRES[units])),
  });
  const body = new MeshBody(model, importedState(data, id).id);
  model.add<BodyRecord>({ id: body.id, kind: 'mesh-body', parent: data.id, name: body.freeName(name) });
  return collection(
    'MeshBodyList',
    () => [body],
    (item) => item,
  );
}

provide('Component', Component).members = {
  get meshBodies() {
    const { model, id } = this;
    return collection(
      'MeshBodies',
      () => meshesOf(model, id),
      (state) => new MeshBody(model, state.id),
      {
        add: (filename, units, feature) => importMesh(this, filename, units, feature),
      },
    );
  },
};

provide('Occurrence', Occurrence).members = {
  get meshBodies() {
    return meshesOf(this.model, this.record.data.component).map(
      ({ id }) => new MeshBody(this.model, id, this.fullPath),
    );
  },
};

provide('MeshBody', MeshBody).members = {
  get isClosed() {
    return factsOf(this.state.mesh).isClosed;
  },
  get isOriented() {
    return factsOf(this.state.mesh).isOriented;
  },
  get volume() {
    return factsOf(this.state.mesh).volume;
  },
  get area() {
    return factsOf(this.state.mesh).area;
  },
  get boundingBox() {
    return factsOf(this.placed).box;
  },
  get displayMesh() {
    const placed = (): Mesh => this.placed;
    return object('TriangleMesh', {
      nodeCount: this.state.mesh.positions.length / 3,
      triangleCount: triangleCount(this.state.mesh),
      get nodeCoordinatesAsDouble() {
        return Array.from(placed().positions);
      },
      get nodeIndices() {
        return Array.from(placed().indices);
      },
    });
  },
};
