import {
  addComponent,
  addOccurrence,
  childrenOf,
  Component,
  componentName,
  descendantsOf,
  freeName,
  Occurrence,
  occurrenceAt,
  proxyPath,
} from '../design/components';
import { Design } from '../design/design';
import { Entity, Owned, StepEntity } from '../entities';
import type { Path } from '../entities';
import { ROOT } from '../model';
import type { Model } from '../model';
import { collection, expect, provide, refuse } from '../objects';
import type { MembersOf, SimObject } from '../objects';
import { entityOf } from '../steps';

const nameOf = (model: Model, id: string): string => {
  const { component, number } = new Occurrence('Occurrence', model, id).record.data;
  return `${componentName(model, component)}:${number}`;
};

provide('Design', Design).members = {
  get rootComponent() {
    return new Component(this.model, ROOT);
  },
  get allComponents() {
    const { model } = this;
    const used = (): string[] =>
      model.derive('components', () => [ROOT, ...new Set(descendantsOf(model, ROOT).map((below) => below.component))]);
    return collection('Components', used, (id) => new Component(model, id), {
      itemByName(name) {
        const id = used().find((candidate) => componentName(model, candidate) === name);
        return id === undefined ? null : new Component(model, id);
      },
    });
  },
};

provide('Component', Component).members = {
  get name() {
    return componentName(this.model, this.id);
  },
  set name(name) {
    if (this.id === ROOT) refuse('root component name cannot be changed');
    this.update({ name: freeName(this.model, name, this.id) });
  },
  get id() {
    return this.id;
  },
  get partNumber() {
    return this.record.partNumber ?? componentName(this.model, this.id);
  },
  set partNumber(partNumber) {
    this.update({ partNumber });
  },
  get description() {
    return this.record.description ?? '';
  },
  set description(description) {
    this.update({ description });
  },
  get occurrences() {
    return new Occurrences(this.model, this.id);
  },
  get allOccurrences() {
    return occurrenceList(
      this.model,
      descendantsOf(this.model, this.id).map(({ path }) => path),
    );
  },
  allOccurrencesByComponent(component) {
    const { id } = expect(component, Component);
    const paths = this.model.derive(`places below ${this.id}`, () => {
      const byComponent = new Map<string, Path[]>();
      for (const { component: key, path } of descendantsOf(this.model, this.id))
        if (!byComponent.get(key)?.push(path)) byComponent.set(key, [path]);
      return byComponent;
    });
    return occurrenceList(this.model, paths.get(id) ?? []);
  },
};

/** A component's own occurrences. */
export class Occurrences extends Owned {
  constructor(
    model: Model,
    /** The component's. */
    readonly id: string,
  ) {
    super('Occurrences', model);
  }
}

provide('Occurrences', Occurrences).members = {
  get count() {
    return childrenOf(this.model, this.id).length;
  },
  item(index) {
    const { id } = childrenOf(this.model, this.id)[index] ?? refuse('invalid argument index');
    return new Occurrence('Occurrence', this.model, id);
  },
  itemByName(name) {
    const child = childrenOf(this.model, this.id).find(({ id }) => nameOf(this.model, id) === name);
    return child ? new Occurrence('Occurrence', this.model, child.id) : null;
  },
  addNewComponent(transform) {
    return addComponent(this.model, this.id, transform);
  },
  addExistingComponent(component, transform) {
    return addOccurrence(this.model, this.id, expect(component, Component).id, transform);
  },
};

export const occurrenceList = (model: Model, paths: readonly Path[]): SimObject =>
  collection(
    'OccurrenceList',
    () => paths,
    (path) => occurrenceAt(model, path) ?? refuse('invalid occurrence'),
    {
      itemByName: (name) => occurrenceAt(model, paths.find((path) => nameOf(model, path.at(-1) ?? '') === name) ?? []),
    },
  );

provide('Occurrence', Occurrence).members = {
  get component() {
    return new Component(this.model, this.record.data.component);
  },
  get sourceComponent() {
    return new Component(this.model, new Occurrence('Occurrence', this.model, this.path[0] ?? this.id).record.parent);
  },
  get isVisible() {
    return this.fullPath.every((id) => !new Occurrence('Occurrence', this.model, id).record.hidden);
  },
  get name() {
    return nameOf(this.model, this.id);
  },
  get fullPathName() {
    return this.fullPath.map((id) => nameOf(this.model, id)).join('+');
  },
  get isReferencedComponent() {
    return new Component(this.model, this.record.data.component).record.linked ?? false;
  },
  get childOccurrences() {
    return occurrenceList(
      this.model,
      childrenOf(this.model, this.record.data.component).map(({ id }) => [...this.fullPath, id]),
    );
  },
};

// Every class that declares these has them.
const everyEntity = {
  get entityToken() {
    return this.token;
  },
  get assemblyContext() {
    return occurrenceAt(this.model, this.path);
  },
} satisfies ThisType<Entity>;
provide('Base', Entity).members = everyEntity;

const everyStep: MembersOf<'Sketch'> & ThisType<StepEntity> = {
  get nativeObject() {
    return this.path.length > 0 ? entityOf(this.model, this.record) : null;
  },
  createForAssemblyContext(occurrence) {
    return this.path.length > 0 ? null : entityOf(this.model, this.record, proxyPath(this.record.parent, occurrence));
  },
};
provide('Base', StepEntity).members = everyStep;
