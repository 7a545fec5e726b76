import { DesignIntentTypes } from '../../adsk/declarations';
import { Body, bodyCollection } from '../brep/bodies';
import type { BodyRecord } from '../design/placed-bodies';
import { BODIES } from '../brep/references';
import type { BodyState } from '../brep/references';
import { Part } from '../brep/topology';
import { Component } from '../design/components';
import { Owned, StepEntity } from '../entities';
import type { Model } from '../model';
import { collection, provide, refuse } from '../objects';
import type { MembersOf } from '../objects';
import { lineage } from '../../adsk/schema';
import type { Step } from '../history';
import { entityOf, stepsOf } from '../steps';
import type { AddParameter, StepType } from '../steps';
import type { Operation } from './operations';

/** A component's `features`. Each kind of feature provides its own collection on it. */
export class Features extends Owned {
  constructor(
    model: Model,
    /** The component's. */
    readonly id: string,
  ) {
    super('Features', model);
  }

  /** Adds a feature and names its new bodies. In a direct design, Fusion gives no feature back. */
  add<Data>(type: StepType<Data>, data: (parameter: AddParameter, id: string) => Data): StepEntity<Data> | null {
    const { model } = this;
    if (model.document.intent === DesignIntentTypes.AssemblyDesignIntentType)
      refuse('Modeling is not enabled in an Assembly design');
    const feature = type.add(model, this.id, data);
    for (const { id } of bodiesOfFeature(feature)) {
      if (!model.records.get(id)) model.add<BodyRecord>({ id, kind: 'body', name: model.nextName('Body') });
    }
    return model.document.direct ? null : feature;
  }
}

/** The bodies that a feature made or changed, as they are now. */
export function bodiesOfFeature({ model, record }: StepEntity): BodyState[] {
  const written = model.history.outcome(record).writes.filter(({ results }) => results === BODIES);
  return [...new Set(written.flatMap(({ id }) => model.history.results(BODIES).get(id) ?? []))];
}

provide('Component', Component).members = {
  get features() {
    return new Features(this.model, this.id);
  },
};

const featuresOf = ({ model, id }: Features): Step[] =>
  model.derive(`features of ${id}`, () => stepsOf(model, id).filter((step) => lineage(step.type).includes('Feature')));

provide('Features', Features).members = {
  get count() {
    return featuresOf(this).length;
  },
  item(index) {
    return entityOf(this.model, featuresOf(this)[index] ?? refuse('invalid argument index'));
  },
};

/** The faces of some bodies that have a name with this prefix. */
export const facesNamed = (bodies: readonly Body[], prefix: string): [Body, number][] =>
  bodies.flatMap((body) =>
    body.state.solid.names.flatMap((names, face): [Body, number][] =>
      names.some((name) => name.startsWith(prefix)) ? [[body, face]] : [],
    ),
  );

export const placedBodiesOf = (feature: StepEntity): Body[] =>
  bodiesOfFeature(feature).map(({ id }) => new Body(feature.model, id, feature.path));

provide('Feature', StepEntity).members = {
  get bodies() {
    const bodies = bodiesOfFeature(this);
    return bodyCollection(this.model, () => bodies, this.path);
  },
  get faces() {
    const { model, id, path } = this;
    const faces = (): [Body, number][] =>
      model.derive(`faces of ${id} in ${path.join()}`, () => facesNamed(placedBodiesOf(this), `${id}:`));
    return collection('BRepFaces', faces, ([body, face]) => new Part('face', body, face));
  },
};

// Every kind of feature that declares it stores it.
const withOperation: MembersOf<'ExtrudeFeature'> & ThisType<StepEntity> = {
  get operation() {
    return (this.record.data as Operation).operation;
  },
};
provide('Feature', StepEntity).members = withOperation;
