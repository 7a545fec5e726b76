import { randomBytes } from 'node:crypto';
import { FeatureHealthStates as Health } from '../adsk/declarations';
import { ExpressionError } from '../expressions/parse';
import { GeometryError, geometryFault } from './kernel/occt';
import type { ClassName } from './objects';
import { isParameter } from './parameter-values';
import type { ParameterValues } from './parameter-values';
import type { Change, DataRecord, Records } from './records';

/** An entry of the timeline. `data` is what its type needs to build it. */
export interface Step<Data = unknown> extends DataRecord {
  kind: 'step';
  type: ClassName;
  /** The component that it is in. */
  parent: string;
  name: string;
  data: Data;
  suppressed?: boolean;
  hidden?: boolean;
}

/** The results of one sort that steps build, such as bodies or solved sketches, by id. */
export class Results<T> {
  declare readonly item: T;
  constructor(readonly name: string) {}
}

/** What a step may read and write while it is built. Its reads are noted, so that it is rebuilt only when one changes. */
export interface Build {
  readonly step: Step;
  /** Differs for each thing that a step builds. */
  readonly revision: string;
  get<T>(results: Results<T>, id: string): T | undefined;
  /** The results that pass a test. Only those count as read. */
  matching<T>(results: Results<T>, test: (result: T) => boolean): T[];
  set<T>(results: Results<T>, id: string, result: T | undefined): void;
  record(id: string): DataRecord | undefined;
  children(kind: string): DataRecord[];
  /** A parameter's value in internal units. */
  number(parameter: string): number;
  text(parameter: string): string;
  warn(message: string): void;
}

interface Write {
  results: Results<unknown>;
  id: string;
  result: unknown;
}

export interface Outcome {
  data: unknown;
  health: Health;
  message: string;
  reads: { again: () => unknown; value: unknown }[];
  writes: Write[];
  revision: string;
  /** How long it took to build. */
  ms: number;
}

const run = randomBytes(4).toString('hex');
let revisions = 0;
export const newRevision = (): string => `${run}-${++revisions}`;

const builders = new Map<string, (data: never, build: Build) => void>();

export function defineBuild<Data>(type: ClassName, build: (data: Data, build: Build) => void): void {
  builders.set(type, build);
}

const alike = (a: unknown, b: unknown): boolean =>
  Array.isArray(a) && Array.isArray(b) ? a.length === b.length && a.every((item, i) => item === b[i]) : a === b;
const idle = (health: Health): Outcome => ({
  data: undefined,
  health,
  message: '',
  reads: [],
  writes: [],
  revision: '',
  ms: 0,
});

/** Plays the timeline into results, on demand, and only from the first step that a change can reach. */
export class History {
  /** The ids of results that were rebuilt since this was last cleared. */
  readonly rebuilt = new Set<string>();
  private readonly stores = new Map<Results<unknown>, Map<string, unknown>>();
  private readonly played: { step: Step; overwritten: Write[]; msSoFar: number }[] = [];
  /** A step's last two outcomes, newest first, so that taking a change back rebuilds nothing. */
  private readonly outcomes = new Map<string, Outcome[]>();
  private readonly firstReader = new Map<string, number>();
  private readonly derived = new Map<Results<unknown>, Map<unknown, unknown>>();
  /** The revisions of discarded outcomes that nothing has changed since, by step. */
  private readonly discarded = new Map<string, { order: number; revision: string }>();
  private staleFrom = 0;

  constructor(
    private readonly records: Records,
    private readonly parameters: ParameterValues,
    private readonly marker: () => number,
  ) {}

  note({ id, before, after }: Change): void {
    for (const record of [before, after]) {
      const step = record?.kind === 'step' ? record : this.records.get(record?.parent ?? '');
      if (step?.kind === 'step') this.invalidate(step.order);
    }
    this.invalidate(this.firstReader.get(id) ?? Infinity);
    if (!after) this.outcomes.delete(id);
  }

  invalidate(from: number): void {
    this.staleFrom = Math.min(this.staleFrom, from);
    for (const [id, { order }] of this.discarded) if (order >= from) this.discarded.delete(id);
  }

  /** How long it would take to build everything again. */
  get replayMs(): number {
    return this.played.at(-1)?.msSoFar ?? 0;
  }

  /** Lets go of every shape. They are built again on demand under the same revisions, so a waiting approval still holds. */
  discard(): void {
    for (const { step } of this.played.splice(0)) {
      const revision = this.outcomes.get(step.id)?.[0]?.revision;
      if (revision && !step.suppressed && step.order < this.staleFrom)
        this.discarded.set(step.id, { order: step.order, revision });
    }
    for (const cache of [this.stores, this.outcomes, this.derived]) cache.clear();
    this.staleFrom = 0;
  }

  /** The results at the marker. */
  results<T>(results: Results<T>): ReadonlyMap<string, T> {
    this.play();
    return this.store(results);
  }

  /** What `compute` makes of the results. It is kept until one of them changes. */
  derive<T, D>(results: Results<T>, compute: (all: ReadonlyMap<string, T>) => D): D {
    const all = this.results(results);
    const known = this.derived.get(results) ?? new Map<unknown, unknown>();
    if (!known.has(compute)) this.derived.set(results, known.set(compute, compute(all)));
    return known.get(compute) as D;
  }

  outcome(step: Step): Outcome {
    if (step.order > this.marker()) return idle(Health.RolledBackFeatureHealthState);
    this.play();
    return (!step.suppressed && this.outcomes.get(step.id)?.[0]) || idle(Health.SuppressedFeatureHealthState);
  }

  private store<T>(results: Results<T>): Map<string, T> {
    if (!this.stores.has(results)) this.stores.set(results, new Map());
    return this.stores.get(results) as Map<string, T>;
  }

  /** Returns the write that takes this one back. */
  private write({ results, id, result }: Write): Write {
    const store = this.store(results);
    this.derived.delete(results);
    const overwritten = { results, id, result: store.get(id) };
    if (result === undefined) store.delete(id);
    else store.set(id, result);
    return overwritten;
  }

  private play(): void {
    if (this.staleFrom === Infinity) return;
    while ((this.played.at(-1)?.step.order ?? -Infinity) >= this.staleFrom) {
      for (const write of this.played.pop()?.overwritten.reverse() ?? []) this.write(write);
    }
    for (const step of this.records.list('step').slice(this.played.length) as Step[]) {
      if (step.order > this.marker()) break;
      const { writes, ms } = step.suppressed ? { writes: [], ms: 0 } : this.current(step);
      this.played.push({ step, overwritten: writes.map((write) => this.write(write)), msSoFar: this.replayMs + ms });
    }
    this.staleFrom = Infinity;
  }

  private current(step: Step): Outcome {
    const known = this.outcomes.get(step.id) ?? [];
    const holds = ({ data, reads }: Outcome): boolean =>
      data === step.data && reads.every((read) => alike(read.again(), read.value));
    const outcome = known.find(holds) ?? this.build(step);
    if (outcome !== known[0]) this.outcomes.set(step.id, [outcome, ...known.slice(0, 1)]);
    return outcome;
  }

  private build(step: Step): Outcome {
    const [began, revision] = [performance.now(), this.discarded.get(step.id)?.revision ?? newRevision()];
    this.discarded.delete(step.id);
    const outcome = { ...idle(Health.HealthyFeatureHealthState), data: step.data, revision };
    const read = <T>(again: () => T): T => {
      const value = again();
      outcome.reads.push({ again, value });
      return value;
    };
    const watch = (id: string): void =>
      void this.firstReader.set(id, Math.min(step.order, this.firstReader.get(id) ?? Infinity));
    const valueOf = (id: string): number | string | Error =>
      read(() => {
        watch(id);
        const parameter = this.records.get(id);
        try {
          if (!isParameter(parameter)) throw new ExpressionError('its parameter was deleted');
          const { value, uses } = this.parameters.of(parameter);
          uses.forEach(watch);
          return typeof value === 'string' ? value : value.value;
        } catch (error) {
          if (!(error instanceof ExpressionError)) throw error;
          // What a failed expression rests on is not known, so any parameter may mend it.
          for (const kind of ['parameter', 'user-parameter'])
            for (const other of this.records.list(kind)) watch(other.id);
          return new GeometryError(`An expression cannot be evaluated: ${error.message}.`);
        }
      });
    const checked = (value: number | string | Error): number | string => {
      if (value instanceof Error) throw value;
      return value;
    };
    try {
      builders.get(step.type)?.(step.data as never, {
        step,
        revision,
        get: (results, id) => read(() => this.store(results).get(id)),
        matching: (results, test) => [...read(() => [...this.store(results).values()].filter(test))],
        set: (results, id, result) => outcome.writes.push({ results, id, result }),
        record: (id) => (watch(id), read(() => this.records.get(id))),
        children: (kind) => read(() => [...this.records.list(kind, step.id)]),
        number: (id) => Number(checked(valueOf(id))),
        text: (id) => String(checked(valueOf(id))),
        warn: (message) => Object.assign(outcome, { health: Health.WarningFeatureHealthState, message }),
      });
    } catch (error) {
      const message = geometryFault(error);
      if (message === undefined) throw error;
      Object.assign(outcome, { health: Health.ErrorFeatureHealthState, message, writes: [] });
    }
    for (const { id } of outcome.writes) this.rebuilt.add(id);
    return { ...outcome, ms: performance.now() - began };
  }
}
