/** A piece of a document, as plain data. Records are never changed in place. */
export interface DataRecord {
  readonly id: string;
  readonly kind: string;
  /** Records are listed in this order. */
  readonly order: number;
  /** The record that this one belongs to, and is deleted with. */
  readonly parent?: string;
}

export interface Change {
  id: string;
  before?: DataRecord;
  after?: DataRecord;
}

function groupsOf({ kind, parent, type }: DataRecord & { type?: string }): string[] {
  if (!parent) return [kind];
  return [kind, `${parent}/${kind}`, `${parent}/`, ...(kind === 'step' ? [`${parent}/step:${type}`] : [])];
}

/** All the records of a document, with the changes since the last commit. */
export class Records {
  readonly changes: Change[] = [];
  private readonly byId = new Map<string, DataRecord>();
  private readonly groups = new Map<string, DataRecord[]>();

  constructor(private readonly changed: (change: Change) => void) {}

  get(id: string): DataRecord | undefined {
    return this.byId.get(id);
  }

  /** The records of a kind, of one parent if given, whose steps are also listed as `step:TYPE`. The list is live. */
  list(kind: string, parent?: string): readonly DataRecord[] {
    return this.groups.get(parent ? `${parent}/${kind}` : kind) ?? [];
  }

  all(): DataRecord[] {
    return [...this.byId.values()];
  }

  put(record: DataRecord): void {
    this.changes.push(this.apply(record.id, record));
  }

  remove(id: string): void {
    for (const child of [...this.list('', id)]) this.remove(child.id);
    if (this.byId.has(id)) this.changes.push(this.apply(id, undefined));
  }

  /** Takes back the changes after the first `kept`. */
  revert(kept: number): void {
    for (const { id, before } of this.changes.splice(kept).reverse()) this.apply(id, before);
  }

  /** Sets a record without noting a change. */
  apply(id: string, after: DataRecord | undefined): Change {
    const before = this.byId.get(id);
    if (before) for (const group of groupsOf(before)) this.group(group).splice(this.place(group, before), 1);
    if (after) for (const group of groupsOf(after)) this.group(group).splice(this.place(group, after), 0, after);
    if (after) this.byId.set(id, after);
    else this.byId.delete(id);
    const change = { id, before, after };
    this.changed(change);
    return change;
  }

  private group(name: string): DataRecord[] {
    let group = this.groups.get(name);
    if (!group) this.groups.set(name, (group = []));
    return group;
  }

  private place(name: string, { order, id }: DataRecord): number {
    const group = this.group(name);
    let [low, high] = [0, group.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const other = group[middle];
      if (other && (other.order < order || (other.order === order && other.id < id))) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
