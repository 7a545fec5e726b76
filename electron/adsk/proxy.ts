import type { Base, Classes, Collection, Document, Statics } from './declarations';
import { decode, encode, EngineError } from './protocol';
import type { Handle, Link, ObjectOp, ScriptOutcome, Wire, WireShape } from './protocol';
import type { Row, Shape } from './rows';
import { isMethod, lineage, memberOf } from './schema';

const HANDLE = Symbol('handle');
let link: Link | undefined;

/** Points every proxy of this thread at an engine. */
export function connect(engine: Link): void {
  link = engine;
}

const LOOKUPS = new Set(['item', 'itemByName', 'findEntityByToken', 'evaluateExpression']);
/** How many operations have been sent that may have changed something. */
let changes = 0;

function onlyReads(op: ObjectOp): boolean {
  if (op.op === 'each') return op.ops.every(onlyReads);
  return op.op === 'call' ? LOOKUPS.has(op.name) : op.op === 'get' || op.op === 'read' || op.op === 'index';
}

/**
 * Keeps what `fetch` reads of an object until anything is set or called. No object outlives a hold, an abort or an
 * undo, so nothing that was read of it does.
 */
export function untilChanged<K extends Base, T>(fetch: (object: K) => T): (object: K) => T {
  const kept = new WeakMap<K, { changes: number; value: T }>();
  return (object) => {
    let known = kept.get(object);
    if (known?.changes !== changes) kept.set(object, (known = { changes, value: fetch(object) }));
    return known.value;
  };
}

function send(op: ObjectOp): unknown {
  if (!onlyReads(op)) changes++;
  if (!link) throw new EngineError('not_connected', 'No engine is connected.');
  return link.send(op);
}

function handleOf(object: object): Handle {
  const handle = (object as { [HANDLE]?: Handle })[HANDLE];
  if (!handle) throw new TypeError('Expected a Fusion object. For a row of a bulk read, pass its `ref`.');
  return handle;
}

const toWire = (value: unknown, type: string): Wire => encode(value, type, (object) => ({ h: handleOf(object).h }));
const objectOf = (handle: Handle): object => (handle.r ? rowOf(handle) : proxyOf(handle));
const fromWire = (wire: unknown): unknown => decode(wire, objectOf);

function argsOf(type: string, name: string, args: readonly unknown[]): Wire[] {
  const member = memberOf(type, name);
  if (!member || !isMethod(member)) throw new TypeError(`${type}.${name} is not a declared method.`);
  const given = args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1);
  return given.map((arg, i) => toWire(arg, member.params[i]?.[1] ?? 'Base'));
}

const traps: ProxyHandler<Handle> = {
  get(handle, name, self: Collection<Base>) {
    if (name === HANDLE) return handle;
    if (name === Symbol.iterator)
      return () =>
        readAll(self, {})
          .map((row) => row.ref)
          .values();
    const { h: on, t: type = 'Base' } = handle;
    const member = typeof name === 'string' ? memberOf(type, name) : undefined;
    if (!member || typeof name !== 'string') return undefined;
    if (!isMethod(member)) return fromWire(send({ op: 'get', on, name }));
    return (...args: unknown[]) => fromWire(send({ op: 'call', on, name, args: argsOf(type, name, args) }));
  },
  set({ h: on, t: type = 'Base' }, name: string, value) {
    const member = memberOf(type, name);
    if (!member || isMethod(member)) throw new TypeError(`${type}.${name} is not a declared property.`);
    send({ op: 'set', on, name, value: toWire(value, member.type) });
    return true;
  },
};

const proxyOf = ({ h, t, o }: Handle): object => new Proxy({ h, t, o }, traps);

function rowOf(handle: Handle): object {
  const row: Record<string, unknown> = { ref: proxyOf(handle) };
  for (const name in handle.r) {
    const wire = handle.r[name];
    if (name === 'as') {
      const parts: Record<string, unknown> = (row.as = {});
      for (const type in wire as object) parts[type] = fromWire((wire as Record<string, Wire>)[type]);
    } else if (typeof wire === 'object' && wire !== null && 'error' in wire) {
      // A getter that raised must not fail the whole read, nor pass for a value.
      Object.defineProperty(row, name, {
        get() {
          throw new EngineError('api', wire.error);
        },
      });
    } else row[name] = fromWire(wire);
  }
  return row;
}

/** Static methods, as in `statics.DistanceExtentDefinition.create('5 mm')`. */
export const statics = new Proxy({} as Statics, {
  get: (_, type: string) =>
    new Proxy(
      {},
      {
        get:
          (_, name: string) =>
          (...args: unknown[]) =>
            fromWire(send({ op: 'static', type, name, args: argsOf(type, name, args) })),
      },
    ),
});

/** The object's own class, such as `ExtrudeFeature`. It costs no round trip. */
export function typeOf(object: Base): string {
  const { o, t } = handleOf(object);
  return o ?? t ?? 'Base';
}

export function is<K extends keyof Classes>(object: Base | null | undefined, type: K): object is Classes[K] {
  return !!object && lineage(handleOf(object).t ?? 'Base').includes(type);
}

/** Reads many members, to any depth, in one round trip. */
export function read<T extends Base, const S extends Shape<T>>(object: T, shape: S): Row<T, S> {
  return fromWire(send({ op: 'read', on: toWire(object, 'Base'), shape: shape as WireShape })) as Row<T, S>;
}

/** Reads the same members of each item of a collection or list, or of a range of it, in one round trip. */
export function readAll<T extends Base, const S extends Shape<T>>(
  items: Collection<T> | readonly T[],
  shape: S,
  range?: { start: number; count: number },
): Row<T, S>[] {
  if (Array.isArray(items)) {
    const part = range ? items.slice(range.start, range.start + range.count) : items;
    if (part.length === 0) return [];
    return fromWire(send({ op: 'read', on: toWire(part, 'list[Base]'), shape: shape as WireShape })) as Row<T, S>[];
  }
  const reply = send({ op: 'read', on: toWire(items, 'Base'), shape: { items: shape as WireShape }, ...range });
  return (fromWire(reply) as { items: Row<T, S>[] }).items;
}

const sendEach = (ops: ObjectOp[]): unknown => (ops.length === 0 ? [] : fromWire(send({ op: 'each', ops })));

type Call<T, K extends keyof T> = Extract<T[K], (...args: never[]) => unknown>;

/** Calls one method on many objects, or with many arguments, in one round trip. */
export function callEach<C extends keyof Classes, K extends keyof Classes[C] & string>(
  type: C,
  name: K,
  calls: readonly (readonly [Classes[C], ...Parameters<Call<Classes[C], K>>])[],
): ReturnType<Call<Classes[C], K>>[] {
  const ops = calls.map(([object, ...args]): ObjectOp => {
    return { op: 'call', on: handleOf(object).h, name, args: argsOf(type, name, args) };
  });
  return sendEach(ops) as ReturnType<Call<Classes[C], K>>[];
}

/** Items of many collections, each by its index, in one round trip. */
export function itemsAt<T extends Base>(places: readonly (readonly [Collection<T>, number])[]): T[] {
  const ops = places.map(([list, i]): ObjectOp => ({ op: 'call', on: handleOf(list).h, name: 'item', args: [i] }));
  return sendEach(ops) as T[];
}

/** Where an entity stands in a list, or -1. Every read makes a new proxy, so `===` cannot tell. */
export function indexOf(among: readonly Base[], entity: Base): number {
  if (among.length === 0) return -1;
  return send({ op: 'index', of: handleOf(entity).h, among: among.map((item) => handleOf(item).h) }) as number;
}

export const same = (a: Base, b: Base): boolean => indexOf([a], b) === 0;

/** Lets a future outlive its hold, until it is called again with `false`. */
export function keep(future: Base, kept = true): void {
  send({ op: 'keep', on: handleOf(future).h, kept });
}

/** The engine's ids for open documents. */
export function identify(documents: readonly Document[]): string[] {
  return send({ op: 'identify', documents: documents.map((document) => handleOf(document).h) }) as string[];
}

/** These two run code, so the add-in refuses them unless the pairing file switches scripts on. */
export const runPython = (code: string, seconds: number): ScriptOutcome =>
  send({ op: 'script', code, seconds }) as ScriptOutcome;
export const runTextCommand = (command: string): string => send({ op: 'text', command }) as string;

/** A member that Fusion may refuse to give, or undefined when it does. */
export function attempt<T>(get: () => T): T | undefined {
  try {
    return get();
  } catch (error) {
    if (error instanceof EngineError && (error.code === 'api' || error.code === 'missing')) return undefined;
    throw error;
  }
}
