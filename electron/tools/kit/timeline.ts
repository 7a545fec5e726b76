import { attempt, FeatureHealthStates as Health, read, readAll } from '../../adsk';
import type { Design, ModelParameter, Row, TimelineGroup, TimelineObject } from '../../adsk';
import type { Scene } from './context';
import { fail } from './errors';
import type { Range } from './paging';

/** A feature, sketch or other step of the timeline. Groups are not steps. */
export interface TimelineStep {
  ref: TimelineObject;
  name: string;
  health: Health;
  /** Its place among Fusion's rows, where a collapsed group takes one row. */
  row: number;
  collapsedIn?: TimelineGroup;
}

/** The steps in order: all, or those in some of Fusion's rows. Its own list leaves out the members of collapsed groups. */
export function timelineSteps(design: Design, rows?: Range): TimelineStep[] {
  const shape = { name: true, healthState: true } as const;
  const items = { ...shape, as: { TimelineGroup: { items: shape } } } as const;
  const found = rows ? readAll(design.timeline, items, rows) : read(design, { timeline: { items } }).timeline.items;
  return found.flatMap((item, i) => {
    const [group, row] = [item.as.TimelineGroup, (rows?.start ?? 0) + i];
    return (group?.items ?? [item]).map(({ ref, name, healthState }) => {
      return { ref, name: name.trim(), health: healthState, row, collapsedIn: group?.ref };
    });
  });
}

export const isFailing = ({ health }: TimelineStep): boolean => health === Health.ErrorFeatureHealthState;
export const isWarning = ({ health }: TimelineStep): boolean => health === Health.WarningFeatureHealthState;
export const isSuppressed = ({ health }: TimelineStep): boolean => health === Health.SuppressedFeatureHealthState;

export const messagesOf = (steps: readonly TimelineStep[]): string[] =>
  readAll(
    steps.map(({ ref }) => ref),
    { errorOrWarningMessage: true },
  ).map((row) => row.errorOrWarningMessage);

/** What an edit did to the steps that were there. Faults from before it are left out. */
export interface TimelineChange {
  broken: TimelineStep[];
  warned: TimelineStep[];
  suppressed: TimelineStep[];
  deleted: TimelineStep[];
}

/** Steps have no token and can share a name, so the two lists are matched by order. */
export function compareSteps(before: readonly TimelineStep[], after: readonly TimelineStep[]): TimelineChange {
  const sameSteps = before.length === after.length;
  const validity = readAll(sameSteps ? [] : before.map(({ ref }) => ref), { isValid: true });
  const survivors = before.filter((_, i) => validity[i]?.isValid !== false);
  const fresh = after.filter((step) => {
    const was = sameSteps || survivors[0]?.name === step.name ? survivors.shift() : undefined;
    return was?.health !== step.health;
  });
  return {
    broken: fresh.filter(isFailing),
    warned: fresh.filter(isWarning),
    suppressed: fresh.filter(isSuppressed),
    deleted: before.filter((_, i) => validity[i]?.isValid === false),
  };
}

/** The design, unless it is a direct one. `what` is what the caller wanted of it. */
export const parametric = ({ design, isParametric }: Scene, what: 'parameters' | 'timeline'): Design =>
  isParametric
    ? design
    : fail(
        'unsupported',
        `This is a direct-modelling design, which has no ${what}.`,
        'Ask the person to turn on Capture Design History, or use fusion_create_document.',
      );

/** How many of Fusion's rows lie after the marker. */
export function rolledBackRows(design: Design): number {
  const row = read(design, { timeline: { count: true, markerPosition: true } });
  return attempt(() => row.timeline.count - row.timeline.markerPosition) ?? 0;
}

/** What a save or an export says while the marker is rolled back. */
export const rolledBackNote = (design: Design): string | undefined =>
  rolledBackRows(design) > 0 ? 'The timeline is rolled back: what comes after the marker is not built.' : undefined;

const OWNED = { name: true, timelineObject: true } as const;

/** What to read of a model parameter for `ownerOf`. */
export const CREATED_BY = {
  createdBy: {
    as: {
      Feature: OWNED,
      Sketch: OWNED,
      SketchDimension: { parentSketch: OWNED },
      ConstructionPlane: OWNED,
      Joint: OWNED,
      JointOrigin: OWNED,
    },
  },
} as const;

/** The feature, sketch, plane or joint that a model parameter belongs to. */
export function ownerOf(
  row: Row<ModelParameter, typeof CREATED_BY>,
): { name: string; timelineObject: TimelineObject | null } | undefined {
  const as = attempt(() => row.createdBy)?.as;
  return (
    as?.Feature ??
    as?.Sketch ??
    as?.SketchDimension?.parentSketch ??
    as?.ConstructionPlane ??
    as?.Joint ??
    as?.JointOrigin
  );
}
