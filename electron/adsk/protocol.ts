import { containerOf, valueTypes } from './type-names';

/** An object on the engine's side. `t` is its nearest declared class, and `o` its own class where that differs. */
export interface Handle {
  h: number;
  t?: string;
  o?: string;
  /** The members that a bulk read asked for. */
  r?: Record<string, Wire | { error: string }>;
}

export type Wire = null | boolean | number | string | Wire[] | Handle | { $: string; v: unknown };

/** The members to read: `items` steps into a collection, and `as` into members that only some subclasses have. */
export interface WireShape {
  [member: string]: true | WireShape;
}

export type ObjectOp =
  | { op: 'get'; on: number; name: string }
  | { op: 'set'; on: number; name: string; value: Wire }
  | { op: 'call'; on: number; name: string; args: Wire[] }
  | { op: 'static'; type: string; name: string; args: Wire[] }
  | { op: 'read'; on: Wire; shape: WireShape; start?: number; count?: number }
  | { op: 'index'; of: number; among: number[] }
  | { op: 'each'; ops: ObjectOp[] }
  | { op: 'keep'; on: number; kept: boolean }
  | { op: 'identify'; documents: number[] }
  | { op: 'script'; code: string; seconds: number }
  | { op: 'text'; command: string };

/** How a script ended. `failure` is its traceback. */
export interface ScriptOutcome {
  result: unknown;
  output: string;
  failure: string | null;
}

export type Verb =
  /** A `momentary` hold ends as soon as it has started, and reports no state. */
  | { op: 'hold'; call: string; withinMs: number; momentary?: true }
  | { op: 'begin'; name: string }
  /** The add-in closes the documents that are opened between these two, however the hold ends. */
  | { op: 'trial' | 'end-trial' }
  | { op: 'commit' | 'abort' | 'undo' | 'redo' | 'release' };

export type Op = ObjectOp | Verb;

/** What the engine reports when a hold starts. */
export interface HoldState {
  /** Differs for each run of the engine. */
  session: string;
  version: string;
  document: { id: string; name: string } | null;
  /** The person's open command; `SelectCommand` means none. */
  command: string;
  /** How many commands the person has finished in this session. */
  commandsFinished: number;
}

/** A blocking connection to an engine. */
export interface Link {
  send(op: Op): unknown;
}

/** `api` is Fusion's own refusal, `missing` a member that this Fusion lacks; the rest are reply codes. */
export type EngineErrorCode =
  | 'api'
  | 'missing'
  | 'forbidden'
  | 'needs_fusion'
  | 'not_connected'
  | 'busy'
  | 'cancelled'
  | 'released'
  | 'scripts_disabled'
  | 'outcome_unknown';

export class EngineError extends Error {
  constructor(
    readonly code: EngineErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export const isHandle = (wire: unknown): wire is Handle => typeof wire === 'object' && wire !== null && 'h' in wire;

/** A mesh is millions of numbers, which need no copy. */
const isPlainList = (list: unknown[]): list is number[] =>
  list.length > 100 && list.every((item) => Number.isFinite(item));

/** Marshals a value by its declared type. Where that is only `Base`, three numbers are a point and a list is a collection. */
export function encode(value: unknown, type: string, handleOf: (object: object) => Handle): Wire {
  if (value === null || value === undefined) return null;
  const many = containerOf(type);
  if (many && Array.isArray(value)) {
    if (isPlainList(value)) return value;
    return value.map((item, i) => encode(item, many.elements[many.container === 'list' ? 0 : i] ?? 'Base', handleOf));
  }
  if (Array.isArray(value) && (type === 'ObjectCollection' || type === 'Base')) {
    if (type === 'Base' && typeof value[0] === 'number') return { $: 'Point3D', v: value };
    return { $: 'ObjectCollection', v: value.map((item) => encode(item, 'Base', handleOf)) };
  }
  if (type in valueTypes) return { $: type, v: value };
  if (typeof value === 'object') return handleOf(value);
  if (typeof value === 'number' && !Number.isFinite(value)) return { $: 'float', v: String(value) };
  return value as Wire;
}

export function decode(wire: unknown, objectOf: (handle: Handle) => unknown): unknown {
  if (typeof wire !== 'object' || wire === null) return wire;
  if (Array.isArray(wire)) return isPlainList(wire) ? wire : wire.map((item) => decode(item, objectOf));
  if (isHandle(wire)) return objectOf(wire);
  const { $, v } = wire as { $: string; v: unknown };
  return $ === 'float' ? Number(v) : $ === 'ObjectCollection' ? decode(v, objectOf) : v;
}
