import { invert, multiply, transformPoint } from '../../geometry/matrices';
import type { Matrix } from '../../geometry/vectors';
import { placementOf } from '../design/components';
import type { Component } from '../design/components';
import { resolvePlane } from '../design/planes';
import type { PlaneRef } from '../design/planes';
import { StepEntity } from '../entities';
import { provide, refuse } from '../objects';
import type { ParameterRecord } from '../parameter-values';
import { defineStep } from '../steps';
import { buildSketch } from './building';
import { Clusters } from './clusters';
import { usersIn } from './network';
import type { Network, Users } from './network';
import { emptyGeometry, SKETCHES } from './sketch-data';
import type { CurveRecord, Geometry, PointRecord, RelationRecord, SolvedSketch } from './sketch-data';

/** A sketch's `Users` last for one transaction, so this tells whether it has been settled in this one. */
const settled = new WeakSet<Users>();

const originOf = (sketch: string): string => `${sketch}.origin`;

export class Sketch extends StepEntity<{ plane: PlaneRef }> {
  get solved(): SolvedSketch {
    const solved = this.model.history.results(SKETCHES).get(this.id);
    return (
      solved ?? refuse(this.model.history.outcome(this.record).message || 'The sketch is suppressed or rolled back.')
    );
  }

  get frame(): Matrix {
    return multiply(placementOf(this.model, this.path), this.solved.frame);
  }

  get originId(): string {
    return originOf(this.id);
  }

  /** The sketch as its records stand, for solving a part of it without building the whole. */
  get network(): Network {
    const { records, parameters } = this.model;
    const parameterOf = ({ parameter }: RelationRecord): ParameterRecord =>
      records.get(parameter ?? '') as ParameterRecord;
    return {
      users: usersIn(this.model, this.id),
      point: (id) => records.get(id) as PointRecord,
      curve: (id) => (records.get(id)?.kind === 'sketch-curve' ? (records.get(id) as CurveRecord) : undefined),
      valueOf(dimension) {
        const { value } = parameters.of(parameterOf(dimension));
        return typeof value === 'string' ? NaN : value.value;
      },
      nameOf: (dimension) => parameterOf(dimension).name,
      linkedPlace: ({ id, at }) => this.solved.points.get(id) ?? at,
      linkedRadius: ({ id, radius }) => this.solved.radii.get(id) ?? radius ?? 0,
    };
  }

  /** Where some points and curves are, at the cost of their own clusters. */
  geometryOf(ids: readonly string[]): Geometry {
    const { records } = this.model;
    if (['sketch-relation', 'sketch-link'].some((kind) => records.list(kind, this.id).length > 0))
      return new Clusters(this.network).include(ids).geometry;
    const geometry = emptyGeometry();
    for (const id of ids.flatMap((own) => (records.get(own) as Partial<CurveRecord>).points ?? own)) {
      const { at, z } = records.get(id) as PointRecord;
      geometry.points.set(id, at);
      if (z) geometry.heights.set(id, z);
    }
    return geometry;
  }

  /** Writes solved places into the records, so that what an edit sets free stays where it is. */
  settle(geometry?: Geometry): void {
    const { model } = this;
    const { users } = this.network;
    const whole = !geometry || !settled.has(users) ? model.history.results(SKETCHES).get(this.id) : undefined;
    settled.add(users);
    for (const { points, radii } of [whole, geometry].filter((part) => part !== undefined)) {
      for (const [id, at] of points) {
        const point = model.records.get(id) as PointRecord;
        if (Math.hypot(point.at[0] - at[0], point.at[1] - at[1]) > 1e-9) model.update(point, { at });
      }
      for (const [id, radius] of radii) {
        const circle = model.records.get(id) as CurveRecord;
        if (Math.abs((circle.radius ?? 0) - radius) > 1e-9) model.update(circle, { radius });
      }
    }
    for (const curve of whole?.curves ?? []) if (curve.link && curve.nurbs) model.update(curve, { nurbs: curve.nurbs });
  }
}

export const sketchStep = defineStep<{ plane: PlaneRef }>({
  type: 'Sketch',
  label: 'Sketch',
  entity: Sketch,
  build: ({ plane }, build) => build.set(SKETCHES, build.step.id, buildSketch(resolvePlane(plane, build), build)),
});

export function addSketch({ model, id }: Component, plane: PlaneRef): Sketch {
  const step = sketchStep.add(model, id, (_, parent) => {
    model.add<PointRecord>({ id: originOf(parent), kind: 'sketch-point', parent, at: [0, 0], fixed: true });
    return { plane };
  });
  return new Sketch('Sketch', model, step.id);
}

provide('Sketch', Sketch).members = {
  get isComputeDeferred() {
    return false;
  },
  // Nothing is computed here until it is read, so there is nothing to defer.
  set isComputeDeferred(_) {},
  get isVisible() {
    return !this.record.hidden;
  },
  get transform() {
    return this.frame;
  },
  get isFullyConstrained() {
    return this.solved.freedom === 0;
  },
  get revisionId() {
    return `${this.solved.revision}.${this.model.renewals.get(this.id) ?? 0}`;
  },
  modelToSketchSpace(point) {
    return transformPoint(invert(this.frame), point);
  },
  sketchToModelSpace(point) {
    return transformPoint(this.frame, point);
  },
};
