import { randomUUID } from 'node:crypto';
import { decode, encode, EngineError } from '../adsk/protocol';
import type { Handle, HoldState, Link, ObjectOp, Op, Wire, WireShape } from '../adsk/protocol';
import { isMethod, lineage, memberOf } from '../adsk/schema';
import type { Member } from '../adsk/schema';
import type { Application } from './application';
import { checkArgument } from './argument-types';
import { Document } from './design/documents';
import { geometryFault } from './kernel/occt';
import { expect, needsFusion, SimObject, staticsOf } from './objects';

/** Answers the engine protocol from the simulator's objects. */
export class Session implements Link {
  private readonly id = randomUUID();
  private readonly handles = new Map<number, SimObject>();
  private readonly kept = new Map<number, SimObject>();
  private lastHandle = 0;

  constructor(readonly app: Application) {}

  send(op: Op): unknown {
    switch (op.op) {
      case 'hold':
        return this.state();
      case 'release':
        for (const model of this.app.models) {
          model.abandonPartialCompute();
          if (model.inTransaction) model.abort();
        }
        this.handles.clear();
        return null;
      case 'begin':
      case 'commit':
      case 'abort':
      case 'undo':
      case 'redo':
        this.app.requireActive().requireNoPartialCompute();
        return this.app.requireActive()[op.op]() ?? true;
      case 'trial':
      case 'end-trial':
        return needsFusion('a trial of rollback');
      default:
        return this.atomically(op);
    }
  }

  forget(handles: readonly number[]): void {
    for (const handle of handles) this.handles.delete(handle);
  }

  private state(): HoldState {
    const model = this.app.active;
    const document = model ? { id: model.id, name: model.document.name } : null;
    return { session: this.id, version: 'simulator', document, command: 'SelectCommand', commandsFinished: 0 };
  }

  /** A call that raises changes nothing, and one outside a transaction is an undo step of its own. */
  private atomically(op: ObjectOp): unknown {
    const before = this.app.models.map((model) => [model, model.records.changes.length] as const);
    try {
      const result = this.perform(op);
      for (const model of this.app.models) if (!model.inTransaction) model.commit();
      return result;
    } catch (error) {
      for (const [model, kept] of before) model.records.revert(kept);
      throw asFusionError(error);
    }
  }

  private perform(op: ObjectOp): unknown {
    switch (op.op) {
      case 'get':
      case 'call':
        return this.toWire(...this.member(this.objectAt(op.on), op.name, op.op === 'call' ? op.args : []));
      case 'set':
        return this.set(this.objectAt(op.on), op.name, op.value);
      case 'static':
        return this.toWire(...this.invoke(op.type, staticsOf(op.type, this.app), undefined, op.name, op.args));
      case 'read':
        return this.rows(this.fromWire(op.on), op.shape, op);
      case 'index': {
        const { identity } = this.objectAt(op.of);
        return op.among.findIndex((handle) => this.objectAt(handle).identity === identity);
      }
      case 'each':
        return op.ops.map((inner) => this.perform(inner));
      case 'keep':
        if (op.kept) this.kept.set(op.on, this.objectAt(op.on));
        else this.kept.delete(op.on);
        return null;
      case 'script':
      case 'text':
        return needsFusion('scripts and text commands');
      case 'identify':
        return op.documents.map((handle) => expect(this.objectAt(handle), Document).model.id);
    }
  }

  private objectAt(handle: number): SimObject {
    const object = this.handles.get(handle) ?? this.kept.get(handle);
    if (!object) throw new EngineError('forbidden', 'That object belongs to a hold that has ended.');
    return object;
  }

  private handleOf(object: SimObject): Handle {
    this.handles.set(++this.lastHandle, object);
    return { h: this.lastHandle, t: object.type };
  }

  private toWire(value: unknown, type: string): Wire {
    return encode(value, type, (object) => this.handleOf(expect(object, SimObject)));
  }

  private fromWire(wire: Wire): unknown {
    return decode(wire, ({ h }) => this.objectAt(h));
  }

  private argument(wire: Wire, type: string, where: string): unknown {
    checkArgument(wire, type, where, (handle) => alive(this.objectAt(handle)).type);
    return this.fromWire(wire);
  }

  /** Reads a property or calls a method, and gives the result with its declared type. */
  private member(object: SimObject, name: string, args: Wire[]): [unknown, string] {
    if (name === 'isValid') return [object.deadBecause === undefined, 'bool'];
    return this.invoke(object.type, alive(object).tableWith(name), object, name, args);
  }

  private invoke(
    type: string,
    table: object | undefined,
    self: unknown,
    name: string,
    args: Wire[],
  ): [unknown, string] {
    const member = declared(type, name);
    if (!table || !(name in table)) needsFusion(`${type}.${name}`);
    const value: unknown = Reflect.get(table, name, self);
    if (!isMethod(member)) return [value, member.type];
    const values = args.map((arg, i) =>
      this.argument(arg, member.params[i]?.[1] ?? 'None', `'${type}_${name}', argument ${i + 2}`),
    );
    return [Reflect.apply(value as () => unknown, self, values), member.returns];
  }

  private set(object: SimObject, name: string, wire: Wire): null {
    const member = declared(object.type, name);
    if (isMethod(member) || !member.writable)
      throw new EngineError('forbidden', `${object.type}.${name} cannot be set.`);
    const value = this.argument(wire, member.type, `'${object.type}__set_${name}', argument 2`);
    const table = alive(object).tableWith(name) ?? {};
    const property = Object.getOwnPropertyDescriptor(table, name);
    if (property?.set) property.set.call(object, value);
    else if (property?.writable) Reflect.set(table, name, value);
    else needsFusion(`setting ${object.type}.${name}`);
    return null;
  }

  private rows(value: unknown, shape: WireShape, range?: { start?: number; count?: number }): Wire {
    if (Array.isArray(value)) return value.map((item) => this.rows(item, shape));
    if (!(value instanceof SimObject)) return null;
    const r: Handle['r'] = {};
    for (const name in shape) {
      try {
        r[name] = this.cell(value, name, shape[name] ?? true, range);
      } catch (error) {
        const fault = asFusionError(error);
        if (!(fault instanceof EngineError) || fault.code !== 'api' || name === 'items') throw fault;
        r[name] = { error: fault.message };
      }
    }
    const { h, t } = this.handleOf(value);
    return { h, t, r };
  }

  private cell(
    object: SimObject,
    name: string,
    shape: true | WireShape,
    range?: { start?: number; count?: number },
  ): Wire {
    if (shape === true) return this.toWire(...this.member(object, name, []));
    if (name === 'as') {
      const parts: Record<string, Wire> = {};
      for (const type of lineage(object.type))
        if (shape[type]) parts[type] = this.rows(object, shape[type] as WireShape);
      return parts as never;
    }
    if (name !== 'items') return this.rows(this.member(object, name, [])[0], shape);
    const { start = 0, count = Infinity } = range ?? {};
    const length = Math.min(count, (this.member(object, 'count', [])[0] as number) - start);
    return Array.from({ length }, (_, i) => this.rows(this.member(object, 'item', [start + i])[0], shape));
  }
}

function declared(type: string, name: string): Member {
  const member = memberOf(type, name);
  if (!member) throw new EngineError('forbidden', `${type}.${name} is not a permitted member.`);
  return member;
}

function alive(object: SimObject): SimObject {
  const reason = object.deadBecause;
  if (reason !== undefined) throw new EngineError('api', reason);
  return object;
}

function asFusionError(error: unknown): unknown {
  const fault = geometryFault(error);
  return fault === undefined ? error : new EngineError('api', `3 : ${fault}`);
}
