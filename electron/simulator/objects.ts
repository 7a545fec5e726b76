import type { Base, Classes, Statics } from '../adsk/declarations';
import { EngineError } from '../adsk/protocol';
import { lineage } from '../adsk/schema';
import type { Application } from './application';

export type ClassName = keyof Classes;

/** A declared type as the simulator sees it: every API object is a `SimObject`. */
export type Simulated<V> = V extends Base
  ? SimObject
  : V extends readonly unknown[]
    ? { readonly [K in keyof V]: Simulated<V[K]> }
    : V;

type Members<T> = {
  -readonly [K in Exclude<keyof T & string, `$${string}`>]?: T[K] extends (...args: infer A) => infer R
    ? (...args: Extract<{ [I in keyof A]: Simulated<A[I]> }, unknown[]>) => Simulated<R> | null
    : Simulated<T[K]> | null;
};

/** Some members of an API class. One that nothing provides raises `needs_fusion`. */
export type MembersOf<K extends ClassName> = Members<Classes[K]>;

/** An object of Fusion's API. Its members come from its own tables, then from those provided for its classes. */
export class SimObject {
  constructor(
    readonly type: ClassName,
    private readonly tables: readonly object[] = [],
  ) {}

  /** What `==` compares. */
  get identity(): unknown {
    return this;
  }

  /** Why this object can no longer be used, if so. */
  get deadBecause(): string | undefined {
    return undefined;
  }

  tableWith(name: string): object | undefined {
    const own = this.tables.find((table) => Object.hasOwn(table, name));
    if (own) return own;
    const byType = provided.get(name);
    for (const type of lineage(this.type)) {
      const table = byType?.get(type)?.findLast(({ owner }) => this instanceof owner)?.table;
      if (table) return table;
    }
    return undefined;
  }
}

type Constructor<S> = abstract new (...args: never[]) => S;
type Providers = Map<string, { owner: Constructor<SimObject>; table: object }[]>;
/** By member, then by class. */
const provided = new Map<string, Providers>();
const providedStatics = new Map<string, (app: Application) => object>();

/** Adds members to an API class, for its objects that are an `owner`. Any file may add to any class. */
export function provide<K extends ClassName, S extends SimObject>(
  type: K,
  owner: Constructor<S>,
): { members: MembersOf<K> & ThisType<S> } {
  // An assignment, because inside the argument of a call TypeScript leaves `this` in a getter untyped.
  return {
    set members(table: object) {
      for (const name of Object.keys(table)) {
        const byType: Providers = provided.get(name) ?? new Map<string, never>();
        provided.set(name, byType.set(type, [...(byType.get(type) ?? []), { owner, table }]));
      }
    },
  };
}

export function provideStatics<K extends keyof Statics>(
  type: K,
  table: (app: Application) => Members<Statics[K]>,
): void {
  providedStatics.set(type, table);
}

export const staticsOf = (type: string, app: Application): object | undefined => providedStatics.get(type)?.(app);

/** A passing object, such as a piece of geometry or a set of options. */
export const object = <K extends ClassName>(type: K, members: MembersOf<K>): SimObject =>
  new SimObject(type, [members]);

class Carrier extends SimObject {
  constructor(
    type: ClassName,
    readonly state: unknown,
    members: object,
  ) {
    super(type, [members]);
  }
}

/** Input objects of some classes, which gather a `State` for a later call such as `add`. */
export function inputs<State>(): {
  make<K extends ClassName>(type: K, state: State, members?: MembersOf<K>): SimObject;
  stateOf(input: unknown): State;
} {
  class Input extends Carrier {}
  return {
    make: (type, state, members = {}) => new Input(type, state, members),
    stateOf: (input) => expect(input, Input).state as State,
  };
}

/** A live collection. `items` is asked on every access, so it must be cheap. */
export function collection<K extends ClassName, T>(
  type: K,
  items: () => readonly T[],
  wrap: (item: T) => SimObject,
  members: MembersOf<K> = {},
): SimObject {
  const basics = {
    get count() {
      return items().length;
    },
    item(index: number) {
      const item = items()[index];
      return item === undefined ? refuse('invalid argument index') : wrap(item);
    },
  };
  return new SimObject(type, [members, basics]);
}

/** Fails as Fusion does. Its code is 3 for most refusals, 2 for an internal check and 6 for units. */
export function refuse(message: string, code = 3): never {
  throw new EngineError('api', `${code} : ${message}`);
}

export function needsFusion(what: string): never {
  throw new EngineError('needs_fusion', `The simulator cannot do this: ${what}.`);
}

export function expect<S>(value: unknown, kind: Constructor<S>): S {
  return value instanceof kind ? value : refuse('invalid argument: wrong type of entity');
}

/** One object or a collection of them, as parameters of type Base take. */
export const expectAll = <S>(value: unknown, kind: Constructor<S>): S[] =>
  (Array.isArray(value) ? value : [value]).map((item) => expect(item, kind));
