import { FeatureHealthStates } from '../adsk/declarations';
import type { ValueInput } from '../adsk/declarations';
import { addModelParameter } from './design/parameters';
import type { ValueKind } from './design/parameters';
import { resolves, StepEntity } from './entities';
import type { Path } from './entities';
import { defineBuild } from './history';
import type { Build, Step } from './history';
import type { Model } from './model';
import { collection, refuse } from './objects';
import type { ClassName, MembersOf, SimObject } from './objects';

type EntityClass<Data> = new (type: ClassName, model: Model, id: string, path?: Path) => StepEntity<Data>;

/** Makes a model parameter of the step that is being added, and gives its id. */
export type AddParameter = (role: string, value: ValueInput, kind?: ValueKind) => string;

export interface StepType<Data> {
  type: ClassName;
  /** Adds a step at the marker. It raises, and adds nothing, when the step cannot be built. */
  add(model: Model, component: string, data: (parameter: AddParameter, id: string) => Data): StepEntity<Data>;
}

const entityClasses = new Map<string, EntityClass<unknown>>();

export const entityOf = (model: Model, { type, id }: Step, path: Path = []): StepEntity =>
  new (entityClasses.get(type) ?? StepEntity)(type, model, id, path);

export const stepsOf = (model: Model, component?: string): readonly Step[] =>
  model.records.list('step', component) as Step[];

/** The list is live. */
export const stepsOfType = (model: Model, component: string, type: ClassName): readonly Step[] =>
  model.records.list(`step:${type}`, component) as Step[];

resolves('step', (model, id, path) => {
  const step = model.records.get(id);
  return step?.kind === 'step' ? [entityOf(model, step as Step, path)] : [];
});

/** Defines a kind of timeline step. `label` starts its default names, and `build` must read only through `Build`. */
export function defineStep<Data>(definition: {
  type: ClassName;
  label: string;
  entity?: EntityClass<Data>;
  build: (data: Data, build: Build) => void;
}): StepType<Data> {
  const { type, label, entity = StepEntity<Data>, build } = definition;
  defineBuild(type, build);
  entityClasses.set(type, entity);
  return {
    type,
    add(model, parent, data) {
      const { marker } = model.document;
      const next = marker === undefined ? undefined : stepsOf(model).find((step) => step.order > marker);
      const place = marker === undefined || !next ? {} : { order: (marker + next.order) / 2 };
      const step = model.add<Step>({
        kind: 'step',
        type,
        parent,
        name: model.nextName(label),
        data: undefined,
        // Gathering the data may play the timeline, which must pass this step by until then.
        suppressed: true,
        ...place,
      });
      if (marker !== undefined) model.update(model.document, { marker: next && step.order });
      model.update(step, {
        suppressed: undefined,
        data: data((role, value, kind) => addModelParameter(model, step.id, role, value, kind), step.id),
      });
      const added = new entity(type, model, step.id);
      const { health, message } = model.history.outcome(added.record);
      if (health === FeatureHealthStates.ErrorFeatureHealthState) refuse(message);
      return added;
    },
  };
}

/** A component's steps of one type, as a collection such as `Sketches` or `FilletFeatures`. */
export function stepCollection<K extends ClassName>(
  type: K,
  { model, id }: { model: Model; id: string },
  itemType: ClassName,
  members: MembersOf<K> = {},
): SimObject {
  const steps = (): readonly Step[] => stepsOfType(model, id, itemType);
  const itemByName = (name: string): SimObject | null => {
    const step = steps().find((candidate) => candidate.name === name);
    return step ? entityOf(model, step) : null;
  };
  return collection(type, steps, (step) => entityOf(model, step), Object.assign(members, { itemByName }));
}
