import api from './api.json';

export interface Property {
  type: string;
  writable?: boolean;
}

export interface Method {
  /** `[name, type]`; a name that ends in `?` is optional. */
  params: string[][];
  returns: string;
  static?: boolean;
}

export type Member = Property | Method;

export interface DeclaredClass {
  module: string;
  base?: string;
  members: Record<string, Member>;
}

export interface Api {
  classes: Record<string, DeclaredClass>;
  enums: Record<string, { module: string; values: Record<string, number> }>;
}

const declared: Api = api;
const lineages = new Map<string, string[]>();

/** A class and its bases, most derived first. */
export function lineage(type: string): string[] {
  let known = lineages.get(type);
  if (!known) {
    const base = declared.classes[type]?.base;
    known = base ? [type, ...lineage(base)] : [type];
    lineages.set(type, known);
  }
  return known;
}

const memberTables = new Map<string, Map<string, Member>>();

export function memberOf(type: string, name: string): Member | undefined {
  let table = memberTables.get(type);
  if (!table) {
    const owners = lineage(type).toReversed();
    table = new Map(owners.flatMap((owner) => Object.entries(declared.classes[owner]?.members ?? {})));
    memberTables.set(type, table);
  }
  return table.get(name);
}

export const isMethod = (member: Member): member is Method => 'params' in member;
export const isEnum = (type: string): boolean => type in declared.enums;
export const declaredApi = (): Api => declared;
