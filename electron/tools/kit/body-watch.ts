import { callEach, indexOf, read, readAll, untilChanged } from '../../adsk';
import type { BRepBody, Component, Row } from '../../adsk';
import { BODY, describeBody } from './bodies';
import type { ToolContext } from './context';
import type { Fields } from './definition';
import { mm3, plural } from './quantities';

export const MARK = { entityToken: true, name: true, revisionId: true } as const;
/** Volumes are slow in Fusion. A larger design is not measured beforehand, and no more bodies than this afterwards. */
const MEASURED_AT_MOST = 20;

export type MarkedBody = Row<BRepBody, typeof MARK> & { volume?: number };

export interface BodyChanges {
  changed: { was: MarkedBody; now: MarkedBody }[];
  appeared: MarkedBody[];
  vanished: MarkedBody[];
}

const markedBodies = untilChanged((root: Component): MarkedBody[] => {
  const marks = { bRepBodies: { items: MARK } } as const;
  const whole = read(root, { ...marks, allOccurrences: { items: marks } });
  return [whole, ...whole.allOccurrences.items].flatMap(({ bRepBodies }) => bRepBodies.items);
});

/** Notes the revision of each placed body, or of those in `list`. The function that it gives tells which have changed. */
export function watchBodies(
  context: ToolContext,
  list = (): MarkedBody[] => markedBodies(context.root),
): () => BodyChanges {
  const marked = list();
  const volumes = readAll(marked.length > MEASURED_AT_MOST ? [] : marked.map(({ ref }) => ref), { volume: true });
  const before = marked.map((row, i) => Object.assign(row, { volume: volumes[i]?.volume }));
  return () => {
    const unmatched = new Map(list().map((row) => [row.entityToken, row]));
    const changes: BodyChanges = { changed: [], appeared: [], vanished: [] };
    const match = (was: MarkedBody, now: MarkedBody | undefined): boolean => {
      if (now && now.revisionId !== was.revisionId) changes.changed.push({ was, now });
      return !!now && unmatched.delete(now.entityToken);
    };
    const missed = before.filter((was) => !match(was, unmatched.get(was.entityToken)));
    // A body's token can change while the old one still finds it.
    const found = callEach(
      'Design',
      'findEntityByToken',
      missed.map(({ entityToken }) => [context.design, entityToken]),
    );
    changes.vanished = missed.filter((was, i) => {
      const [body, rest] = [found[i]?.[0], [...unmatched.values()]];
      const refs = rest.map(({ ref }) => ref);
      return !match(was, body && rest[indexOf(refs, body)]);
    });
    return { ...changes, appeared: [...unmatched.values()] };
  };
}

/** The bodies that the caller did not make. A further placement of one that it made is its own too. */
export function madeByOthers(bodies: readonly MarkedBody[], { ids }: ToolContext): MarkedBody[] {
  const own = new Set(bodies.filter((body) => ids.isOwn(ids.of(body))).map(({ revisionId }) => revisionId));
  return bodies.filter(({ revisionId }) => !own.has(revisionId));
}

/** Measures what changed, for the reply and the call's effects. */
export function reportBodies({ changed, appeared, vanished }: BodyChanges, { ids, effects }: ToolContext): Fields {
  const present = [...changed, ...appeared.map((now) => ({ now, was: undefined }))];
  const rows = readAll(
    present.slice(0, MEASURED_AT_MOST).map(({ now }) => now.ref),
    BODY,
  );
  const bodies = rows.map((row, i) => {
    const was = present[i]?.was;
    if (was?.volume !== undefined) return effects.record(row, 'changed', row.volume - was.volume);
    const described = describeBody(row, ids);
    const { id, name, volume_mm3 } = described;
    if (was) effects.notes.push(`Rebuilt body ${name}`);
    else effects.add({ id, name, change: 'created', volume_mm3, change_mm3: volume_mm3 });
    return { ...described, new: was ? undefined : true };
  });
  const more = present.length - rows.length;
  if (more > 0) effects.notes.push(`Rebuilt ${plural(more, 'more body', 'more bodies')}`);
  const removed = vanished.map((row) => {
    const [id, name] = [ids.of(row), row.name];
    if (row.volume === undefined) effects.notes.push(`Removed body ${name}`);
    else effects.add({ id, name, change: 'removed', volume_mm3: 0, change_mm3: -mm3(row.volume) });
    return { id, name };
  });
  return {
    ...(bodies.length > 0 && { bodies }),
    ...(more > 0 && { more_bodies_changed: more }),
    ...(removed.length > 0 && { removed: removed.slice(0, MEASURED_AT_MOST), removed_total: removed.length }),
  };
}
