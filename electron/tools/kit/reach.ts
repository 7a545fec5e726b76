import { attempt, FeatureOperations, read, readAll, same, untilChanged } from '../../adsk';
import type { BRepBody, Design, Parameter } from '../../adsk';
import { PlacedBodies } from './bodies';
import { MARK } from './body-watch';
import type { MarkedBody } from './body-watch';
import { consequencesOf } from './breakage';
import type { Consequences, Watched } from './breakage';
import type { ToolContext } from './context';
import { Joined } from './joined';
import { occurrencesOf } from './occurrences';
import { CREATED_BY, ownerOf, timelineSteps } from './timeline';
import type { TimelineStep } from './timeline';

/** A design with no more steps, bodies and occurrences than this is watched whole, which rests on less. */
const SMALL = 60;

/** The first row of the timeline that rests on these parameters. It is 0 where that is unknown or costly to find. */
function firstRowUsing(parameters: readonly Parameter[]): number {
  let [first, visited] = [Infinity, 0];
  for (let level = parameters; level.length > 0;) {
    const rows = readAll(level, { dependentParameters: { count: true }, as: { ModelParameter: CREATED_BY } });
    for (const { as } of rows) {
      const step = as.ModelParameter && ownerOf(as.ModelParameter)?.timelineObject;
      // A step in a collapsed group has no index.
      const row = step && (attempt(() => step.index) ?? attempt(() => step.parentGroup?.index));
      if (as.ModelParameter) first = Math.min(first, Math.max(0, row ?? 0));
    }
    const dependants = new Joined(rows.map((row) => row.dependentParameters));
    if ((visited += dependants.total) > SMALL) return 0;
    level = dependants.range();
  }
  return first;
}

/** Every placement of the bodies that some steps make or change. It raises for a step that the API has no class for. */
function bodiesOf(steps: readonly TimelineStep[], context: ToolContext): MarkedBody[] {
  const bodies = { items: { entityToken: true, parentComponent: true } } as const;
  const touched = readAll(
    steps.map(({ ref }) => ref),
    { entity: { as: { Feature: { bodies } } } },
  ).flatMap(({ entity }) => entity?.as.Feature?.bodies.items ?? []);
  const placed = [...new Map(touched.map((row) => [row.entityToken, row])).values()].flatMap(
    ({ ref, parentComponent }): BRepBody[] =>
      same(parentComponent, context.root)
        ? [ref]
        : occurrencesOf(context, parentComponent).map((occurrence) => ref.createForAssemblyContext(occurrence)),
  );
  return readAll(placed, MARK);
}

/** Whether no step is of a kind that can swallow whatever body it meets, as a join, a cut or a pattern of one can. */
function swallowNothing(steps: readonly TimelineStep[]): boolean {
  const swept = { operation: true } as const;
  const kinds = {
    Feature: {},
    ExtrudeFeature: swept,
    RevolveFeature: swept,
    SweepFeature: swept,
    LoftFeature: swept,
    FilletFeature: {},
    ChamferFeature: {},
    ShellFeature: {},
  } as const;
  const refs = steps.map(({ ref }) => ref);
  return readAll(refs, { entity: { as: kinds } }).every(({ entity }) => {
    if (!entity?.as.Feature) return true;
    const { as } = entity;
    const maker = as.ExtrudeFeature ?? as.RevolveFeature ?? as.SweepFeature ?? as.LoftFeature;
    if (maker) return maker.operation === FeatureOperations.NewBodyFeatureOperation;
    return !!(as.FilletFeature ?? as.ChamferFeature ?? as.ShellFeature);
  });
}

/** Gives what differs once a body has come or gone. A count would miss a step that frees one and swallows another. */
function censusFor(steps: readonly TimelineStep[], context: ToolContext): () => number | string {
  if (attempt(() => swallowNothing(steps))) return () => new PlacedBodies(context).total;
  return () =>
    readAll(new PlacedBodies(context).range(), { entityToken: true })
      .map(({ entityToken }) => entityToken)
      .join();
}

/** The end of a large design's timeline that parameters can reach, unless that is a good part of the design. */
function reachOf(parameters: readonly Parameter[], context: ToolContext): Watched | undefined {
  const { design } = context;
  const counted = { count: true } as const;
  const { timeline, rootComponent } = read(design, {
    timeline: counted,
    rootComponent: { bRepBodies: counted, allOccurrences: counted },
  });
  const size = timeline.count + rootComponent.bRepBodies.count + rootComponent.allOccurrences.count;
  if (size <= SMALL) return undefined;
  const start = Math.min(firstRowUsing(parameters), timeline.count);
  const count = timeline.count - start;
  if (start === 0 || 3 * count > size) return undefined;
  const stepsOf = untilChanged((of: Design) => timelineSteps(of, { start, count }));
  const steps = (): TimelineStep[] => stepsOf(design);
  return { steps, bodies: () => bodiesOf(steps(), context) };
}

/**
 * Sets parameters and sees what follows, at the cost of the steps from the first that uses them. Those cannot tell a
 * body that came or went from one that they now miss or meet, so such an edit is taken back and watched whole.
 */
export function consequencesOfSetting(
  parameters: readonly Parameter[],
  { set, takeBack }: Record<'set' | 'takeBack', () => void>,
  context: ToolContext,
): Consequences {
  const reach = reachOf(parameters, context);
  if (reach) {
    const census = censusFor(reach.steps(), context);
    const before = census();
    const found = attempt(() => consequencesOf(context, set, [], reach));
    const hasSameBodies = found?.bodies.appeared.length === 0 && found.bodies.vanished.length === 0;
    if (hasSameBodies && census() === before) return found;
    takeBack();
  }
  return consequencesOf(context, set);
}
