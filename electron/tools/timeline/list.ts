import { attempt, FeatureHealthStates as Health, readAll } from '../../adsk';
import {
  cursor,
  defineTool,
  isFailing,
  isSuppressed,
  isWarning,
  page,
  parametric,
  someLines,
  timelineSteps,
} from '../kit';
import type { Fields, TimelineStep, ToolContext } from '../kit';
import { StepList } from './step-list';
import { kindOf } from './targets';

export const STATES: Partial<Record<Health, string>> = {
  [Health.WarningFeatureHealthState]: 'warning',
  [Health.ErrorFeatureHealthState]: 'error',
  [Health.SuppressedFeatureHealthState]: 'suppressed',
  [Health.RolledBackFeatureHealthState]: 'rolled_back',
};

const OWNED = { entityToken: true, parentComponent: { name: true } } as const;
const DETAILS = {
  errorOrWarningMessage: true,
  parentGroup: { name: true },
  entity: { as: { Feature: OWNED, Sketch: OWNED } },
} as const;

function describeSteps(steps: readonly (TimelineStep & { index: number })[], { ids, root }: ToolContext): Fields[] {
  const rootName = root.name;
  const rows = readAll(
    steps.map(({ ref }) => ref),
    DETAILS,
  );
  return steps.map(({ index, name, health }, i) => {
    const row = rows[i];
    const entity = attempt(() => row?.entity);
    const owned = entity?.as.Feature ?? entity?.as.Sketch;
    const component = attempt(() => owned?.parentComponent.name);
    return {
      index,
      id: owned && attempt(() => ids.of(owned)),
      name,
      type: kindOf(entity?.ref),
      component: component === rootName ? undefined : component,
      group: row?.parentGroup?.name,
      state: STATES[health],
      message: attempt(() => row?.errorOrWarningMessage.slice(0, 500)) || undefined,
    };
  });
}

export const listTimeline = defineTool({
  name: 'fusion_list_timeline',
  description:
    'List the timeline in order, the steps in collapsed groups too, with the state of whatever is not healthy.',
  keywords: 'history features steps',
  input: { cursor },
  risk: 'read',
  run(args, context) {
    const steps = new StepList(parametric(context, 'timeline'));
    const listed = page('timeline', steps.total, args.cursor, (range) =>
      describeSteps(
        steps.range(range).map((step, i) => ({ ...step, index: range.start + i })),
        context,
      ),
    );
    return { marker: steps.marker, ...listed };
  },
});

export const auditFeatureHealth = defineTool({
  name: 'fusion_audit_feature_health',
  description:
    'List every timeline step that has an error or a warning, and name the sketches that are not fully constrained.',
  keywords: 'broken failing problems red yellow check diagnose',
  input: { cursor },
  risk: 'read',
  run(args, context) {
    const design = parametric(context, 'timeline');
    const steps = timelineSteps(design);
    const [errors, warnings] = [steps.filter(isFailing).length, steps.filter(isWarning).length];
    const problems = steps.flatMap((step, index) => (isFailing(step) || isWarning(step) ? { ...step, index } : []));
    const loose = readAll(design.allComponents, { sketches: { items: { name: true, isFullyConstrained: true } } })
      .flatMap(({ sketches }) => sketches.items)
      .filter((sketch) => attempt(() => sketch.isFullyConstrained) === false)
      .map(({ name }) => name);
    return {
      healthy: errors + warnings === 0,
      steps: steps.length,
      errors,
      warnings,
      suppressed: steps.filter(isSuppressed).length,
      rolled_back: steps.filter(({ health }) => health === Health.RolledBackFeatureHealthState).length,
      ...someLines('loose_sketches', loose, 300),
      ...page('problems', problems.length, args.cursor, ({ start, count }) =>
        describeSteps(problems.slice(start, start + count), context),
      ),
    };
  },
});
