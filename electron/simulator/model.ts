import { randomBytes } from 'node:crypto';
import type { Vec3 } from '../geometry/vectors';
import { History } from './history';
import { refuse } from './objects';
import { ParameterValues } from './parameter-values';
import { Records } from './records';
import type { Change, DataRecord } from './records';

export interface DocumentRecord extends DataRecord {
  kind: 'document';
  name: string;
  lengthUnit: string;
  direct?: boolean;
  intent?: number;
  /** The ViewCube's front. Absent where Z is up. */
  front?: { ahead: Vec3; up: Vec3 };
  /** Steps whose order is above this are rolled back. Absent at the end of the timeline. */
  marker?: number;
}

export const ROOT = 'root';
const DOCUMENT = 'document';
const UNDO_DEPTH = 200;

/** One open document: its records, what they build, and its transactions. */
export class Model {
  readonly records = new Records((change) => this.note(change));
  readonly parameters = new ParameterValues();
  readonly history = new History(this.records, this.parameters, () => this.document.marker ?? Infinity);
  /** Rises on abort, undo and redo, which kill every held entity. */
  generation = 0;
  /** Rises on a parameter edit, which kills every held face and edge. */
  recomputes = 0;
  /** How often an abort has renewed each body's or sketch's `revisionId`. */
  readonly renewals = new Map<string, number>();
  inTransaction = false;
  /** A trim or boundary-fill input has been neither added nor cancelled. */
  hasPartialCompute = false;
  isOpen = true;
  isModified = false;
  private readonly undone: Change[][] = [];
  private readonly done: Change[][] = [];
  private readonly derived = new Map<string, unknown>();
  // The salt keeps an id that was aborted from ever naming something else, across restarts too.
  private readonly salt = randomBytes(3).toString('base64url');
  private lastOrder = 0;

  constructor(
    readonly id: string,
    records: Iterable<DataRecord>,
    private readonly store: (changes: readonly Change[]) => void,
  ) {
    for (const record of [...records].sort((a, b) => a.order - b.order)) {
      this.records.apply(record.id, record);
      this.lastOrder = Math.ceil(record.order);
    }
  }

  static blank(name: string): DataRecord[] {
    const document: DocumentRecord = { id: DOCUMENT, kind: 'document', order: 0, name, lengthUnit: 'mm' };
    return [document, { id: ROOT, kind: 'component', order: 0 }];
  }

  get document(): DocumentRecord {
    return this.records.get(DOCUMENT) as DocumentRecord;
  }

  /** Adds a record, with a new id and the last place unless it has its own. */
  add<R extends DataRecord>(fields: Omit<R, 'id' | 'order'> & Partial<DataRecord>): R {
    const order = ++this.lastOrder;
    const record = { id: this.salt + order.toString(36), order, ...fields } as R;
    this.records.put(record);
    return record;
  }

  update<R extends DataRecord>(record: R, fields: Partial<R>): void {
    this.records.put({ ...record, ...this.records.get(record.id), ...fields });
  }

  /** The next default name of a series, such as `Extrude3`. */
  nextName(series: string): string {
    const id = `count:${series}`;
    const count = ((this.records.get(id) as { count?: number } | undefined)?.count ?? 0) + 1;
    this.add<DataRecord & { count: number }>({ id, kind: 'count', count });
    return series + count;
  }

  /** A value that is kept until any record changes. */
  derive<T>(key: string, compute: () => T): T {
    if (!this.derived.has(key)) this.derived.set(key, compute());
    return this.derived.get(key) as T;
  }

  /** Lets go of everything that holds a kernel's shape. */
  discardShapes(): void {
    this.derived.clear();
    this.history.discard();
  }

  requireNoPartialCompute(): void {
    if (this.hasPartialCompute) refuse('The transaction of a trim or boundary fill input is still open');
  }

  /** In Fusion, an input that is left open corrupts the undo stack. Here it loses it. */
  abandonPartialCompute(): void {
    if (this.hasPartialCompute) this.done.length = this.undone.length = 0;
    this.hasPartialCompute = false;
  }

  begin(): void {
    this.inTransaction = true;
    this.history.rebuilt.clear();
  }

  commit(): void {
    const changes = [...this.records.changes];
    if (changes.length > 0) {
      try {
        this.store(changes);
      } catch (error) {
        this.abort();
        throw error;
      }
      this.records.changes.length = this.undone.length = 0;
      if (this.done.push(changes) > UNDO_DEPTH) this.done.shift();
      this.isModified = true;
    }
    this.inTransaction = false;
  }

  abort(): void {
    this.inTransaction = false;
    this.generation++;
    for (const id of this.history.rebuilt) this.renewals.set(id, (this.renewals.get(id) ?? 0) + 1);
    this.records.revert(0);
  }

  undo(): boolean {
    return this.reverse(this.done, this.undone);
  }

  redo(): boolean {
    return this.reverse(this.undone, this.done);
  }

  private reverse(from: Change[][], to: Change[][]): boolean {
    const reversed = from
      .at(-1)
      ?.map(({ id, before, after }) => ({ id, before: after, after: before }))
      .reverse();
    if (!reversed) return false;
    this.store(reversed);
    for (const { id, after } of reversed) this.records.apply(id, after);
    from.pop();
    to.push(reversed);
    this.generation++;
    return (this.isModified = true);
  }

  private note(change: Change): void {
    this.derived.clear();
    this.parameters.note(change);
    this.history.note(change);
    if (change.id !== DOCUMENT) return;
    const [was, is] = [change.before, change.after].map(
      (record) => (record as DocumentRecord | undefined)?.marker ?? Infinity,
    );
    if (was !== is) this.history.invalidate(Math.min(was ?? 0, is ?? 0));
  }
}
