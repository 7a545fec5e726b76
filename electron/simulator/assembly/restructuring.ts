import { compose, invert } from '../../geometry/matrices';
import { addOccurrence, Occurrence, PENDING, placementOf } from '../design/components';
import type { OccurrenceData } from '../design/components';
import type { Step } from '../history';
import { ROOT } from '../model';
import type { Model } from '../model';
import { expect, provide } from '../objects';
import { stepsOf, stepsOfType } from '../steps';
import type { JointData } from './joints';
import { nodePath } from './linkage';
import type { Node } from './linkage';
import type { SnapshotData } from './positions';
import type { RigidGroupData } from './rigid-groups';
import type { PinRecord } from './stages';

type Relation = Partial<JointData & SnapshotData & RigidGroupData & { on: Node }>;

/** Points joints, rigid groups, snapshots and pins at other paths. A joint that loses an end goes. */
function repoint(model: Model, to: (node: Node) => Node | undefined): void {
  model.records.remove(PENDING);
  const each = (nodes: readonly Node[]): Node[] => nodes.flatMap((node) => to(node) ?? []);
  for (const step of [...stepsOf(model, ROOT)] as Step<Relation | undefined>[]) {
    if (!step.data?.pinned) continue;
    const { pinned, members, positions } = step.data;
    const data = { ...step.data, pinned: each(pinned), members: members && each(members) };
    for (const end of ['one', 'two', 'on', 'anchor'] as const) if (data[end] !== undefined) data[end] = to(data[end]);
    if (positions) {
      const moved = Object.entries(positions).flatMap(([node, position]) =>
        each([node]).map((key) => [key, position] as const),
      );
      data.positions = Object.fromEntries(moved);
    }
    const lostAnEnd = (['one', 'two', 'on'] as const).some((end) => end in data && data[end] === undefined);
    if (lostAnEnd || (data.members && data.members.length < 2)) model.records.remove(step.id);
    else if (JSON.stringify(data) !== JSON.stringify(step.data)) model.update(step, { data });
  }
  for (const pin of [...model.records.list('pin')] as PinRecord[]) {
    const node = to(pin.node);
    if (node === pin.node) continue;
    model.records.remove(pin.id);
    if (node !== undefined) model.records.put({ ...pin, id: `pin:${node}`, node } as PinRecord);
  }
}

/** Removes an occurrence, and with the last one its component and whatever only that used. */
function remove(model: Model, { id, data: { component } }: Step<OccurrenceData>): void {
  model.records.remove(id);
  const isUse = (step: Step): boolean =>
    step.type === 'Occurrence' && (step.data as OccurrenceData).component === component;
  if (stepsOf(model).some(isUse)) return;
  for (const child of [...stepsOfType(model, component, 'Occurrence')]) remove(model, child as Step<OccurrenceData>);
  model.records.remove(component);
}

provide('Occurrence', Occurrence).members = {
  deleteMe() {
    const { model, id, record } = this;
    repoint(model, (node) => (nodePath(node).includes(id) ? undefined : node));
    remove(model, record);
    return true;
  },
  moveToComponent(target) {
    const { model, id, record, fullPath } = this;
    const { fullPath: into, record: holder } = expect(target, Occurrence);
    const across = compose(invert(placementOf(model, into)), placementOf(model, this.path));
    const transform = compose(across, record.data.transform);
    const made = addOccurrence(model, holder.data.component, record.data.component, transform);
    const [from, moved] = [fullPath.join(), [...into, made.id].join()];
    for (const step of [...stepsOfType(model, ROOT, 'Snapshot')] as Step<SnapshotData>[]) {
      const { positions } = step.data;
      if (positions[from])
        model.update(step, {
          data: { ...step.data, positions: { ...positions, [from]: compose(across, positions[from]) } },
        });
    }
    repoint(model, (node) => {
      if (node === from || node.startsWith(`${from},`)) return moved + node.slice(from.length);
      return nodePath(node).includes(id) ? undefined : node;
    });
    for (const pin of model.records.list('pin', id).slice()) model.update(pin, { parent: made.id });
    model.records.remove(id);
    return new Occurrence('Occurrence', model, made.id, into);
  },
};
