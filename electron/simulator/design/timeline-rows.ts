import { FeatureHealthStates } from '../../adsk/declarations';
import { Recorded } from '../entities';
import type { Step } from '../history';
import type { Model } from '../model';
import { collection, provide, refuse } from '../objects';
import type { SimObject } from '../objects';
import type { DataRecord } from '../records';
import { stepsOf } from '../steps';
import { Design, requireParametric } from './design';
import { TimelineObject } from './timeline';

/** A group holds the steps whose order is from `first` to `last`. */
interface GroupRecord extends DataRecord {
  kind: 'timeline-group';
  name: string;
  collapsed: boolean;
  first: number;
  last: number;
}

/** What `timeline.item` lists: a collapsed group without its members, or a step without its expanded group. */
interface Row {
  id: string;
  isGroup?: boolean;
  /** That of its last step. */
  order: number;
}

const holds = ({ first, last }: GroupRecord, { order }: Step): boolean => first <= order && order <= last;
const groupsOf = (model: Model): GroupRecord[] =>
  model.derive('timeline groups', () =>
    (model.records.list('timeline-group') as GroupRecord[]).filter((group) =>
      stepsOf(model).some((step) => holds(group, step)),
    ),
  );
const groupOf = (model: Model, step: Step): GroupRecord | undefined =>
  groupsOf(model).find((group) => holds(group, step));

const rowsOf = (model: Model): readonly Row[] =>
  model.derive('timeline rows', () => {
    if (!groupsOf(model).some(({ collapsed }) => collapsed)) return stepsOf(model);
    const rows = stepsOf(model).map((step) => {
      const group = groupOf(model, step);
      return { id: group?.collapsed ? group.id : step.id, isGroup: group?.collapsed, order: step.order };
    });
    return rows.filter(({ id }, i) => rows[i + 1]?.id !== id);
  });

const placeOf = ({ model, id }: { model: Model; id: string }): number =>
  model.derive('timeline places', () => new Map(rowsOf(model).map((row, i) => [row.id, i]))).get(id) ??
  refuse('InternalValidationError : res >= 0', 2);

function moveMarker(model: Model, position: number): true {
  const rows = rowsOf(model);
  if (position < 0 || position > rows.length) refuse('invalid argument value');
  model.update(model.document, { marker: position === rows.length ? undefined : (rows[position - 1]?.order ?? 0) });
  return true;
}

class Group extends Recorded<GroupRecord> {
  readonly family = 'timeline-group';

  constructor(model: Model, id: string) {
    super('TimelineGroup', model, id);
  }

  get steps(): Step[] {
    const { model, record } = this;
    return model.derive(`members of ${this.id}`, () => stepsOf(model).filter((step) => holds(record, step)));
  }
}

const objectOf = (model: Model, { id }: { id: string }): SimObject => new TimelineObject('TimelineObject', model, id);

provide('TimelineObject', TimelineObject).members = {
  get index() {
    return placeOf(this);
  },
  get parentGroup() {
    const group = groupOf(this.model, this.record);
    return group ? new Group(this.model, group.id) : null;
  },
  rollTo(before) {
    return moveMarker(this.model, placeOf(this) + Number(!before));
  },
};

provide('TimelineGroup', Group).members = {
  isGroup: true,
  entity: null,
  parentGroup: null,
  // A group's own row says nothing of the faults in it.
  healthState: FeatureHealthStates.UnknownFeatureHealthState,
  errorOrWarningMessage: '',
  get name() {
    return this.record.name;
  },
  set name(name) {
    this.update({ name });
  },
  get isCollapsed() {
    return this.record.collapsed;
  },
  set isCollapsed(collapsed) {
    this.update({ collapsed });
  },
  get isSuppressed() {
    return this.steps.every((step) => step.suppressed);
  },
  set isSuppressed(suppressed) {
    for (const step of this.steps) this.model.update(step, { suppressed });
  },
  get isRolledBack() {
    return this.record.first > (this.model.document.marker ?? Infinity);
  },
  get index() {
    return this.record.collapsed ? placeOf(this) : -1;
  },
  get count() {
    return this.steps.length;
  },
  item(index) {
    return objectOf(this.model, this.steps[index] ?? refuse('invalid argument index'));
  },
  rollTo(before) {
    return moveMarker(this.model, placeOf(this) + Number(!before));
  },
  deleteMe(withContents) {
    for (const { id } of [...(withContents ? this.steps : []), this]) this.model.records.remove(id);
    return true;
  },
};

function addGroup(model: Model, start: number, end: number): Group {
  const rows = start < 0 ? [] : rowsOf(model).slice(start, end + 1);
  const [first, last] = [rows[0]?.order, rows.at(-1)?.order];
  if (first === undefined || last === undefined || rows.length !== end + 1 - start) refuse('invalid argument index');
  if (groupsOf(model).some((group) => group.first <= last && first <= group.last))
    refuse('A group cannot contain another group');
  const name = model.nextName('Group');
  return new Group(model, model.add<GroupRecord>({ kind: 'timeline-group', name, collapsed: true, first, last }).id);
}

provide('Design', Design).members = {
  get timeline() {
    const { model } = this;
    requireParametric(model);
    return collection(
      'Timeline',
      () => rowsOf(model),
      (row) => (row.isGroup ? new Group(model, row.id) : objectOf(model, row)),
      {
        get markerPosition() {
          return rowsOf(model).findLastIndex(({ order }) => order <= (model.document.marker ?? Infinity)) + 1;
        },
        set markerPosition(position) {
          moveMarker(model, position);
        },
        moveToEnd: () => moveMarker(model, rowsOf(model).length),
        timelineGroups: collection(
          'TimelineGroups',
          () => groupsOf(model),
          ({ id }) => new Group(model, id),
          { add: (start, end) => addGroup(model, start, end) },
        ),
      },
    );
  },
};
