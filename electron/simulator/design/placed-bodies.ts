import { Entity } from '../entities';
import { expect, provide } from '../objects';
import type { DataRecord } from '../records';
import { Component, Occurrence } from './components';

/** What is set on a body rather than built. It has the body's id. */
export interface BodyRecord extends DataRecord {
  kind: 'body' | 'mesh-body';
  name: string;
  hidden?: boolean;
}

/** What solid bodies and mesh bodies have in common. */
export abstract class PlacedBody extends Entity {
  abstract readonly state: { component: string };
  abstract readonly record: BodyRecord;
  protected abstract readonly recordKind: BodyRecord['kind'];

  /** A body of the same kind and document. */
  abstract sibling(id: string, path?: Entity['path']): PlacedBody;

  get isVisible(): boolean {
    return !this.record.hidden && this.path.every((id) => !new Occurrence('Occurrence', this.model, id).record.hidden);
  }

  /** Fusion keeps the names within a component apart by numbering the newcomer. */
  freeName(wanted: string): string {
    const isRival = (other: PlacedBody): boolean => other.exists && other.state.component === this.state.component;
    const rivals = (this.model.records.list(this.recordKind) as BodyRecord[]).filter(
      ({ id, name }) => name.startsWith(wanted) && id !== this.id && isRival(this.sibling(id)),
    );
    const taken = new Set(rivals.map(({ name }) => name));
    let name = wanted;
    for (let copy = 1; taken.has(name); copy++) name = `${wanted} (${copy})`;
    return name;
  }
}

for (const type of ['BRepBody', 'MeshBody'] as const) {
  provide(type, PlacedBody).members = {
    get name() {
      return this.record.name;
    },
    set name(name) {
      this.model.update(this.record, { name: this.freeName(name) });
    },
    get isLightBulbOn() {
      return !this.record.hidden;
    },
    set isLightBulbOn(on) {
      this.model.update(this.record, { hidden: !on });
    },
    get isVisible() {
      return this.isVisible;
    },
    get parentComponent() {
      return new Component(this.model, this.state.component);
    },
    get nativeObject() {
      return this.path.length > 0 ? this.sibling(this.id) : null;
    },
    createForAssemblyContext(occurrence) {
      return this.sibling(this.id, expect(occurrence, Occurrence).fullPath);
    },
  };
}
