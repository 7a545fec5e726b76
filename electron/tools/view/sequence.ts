import { attempt, FeatureHealthStates, is, read, readAll } from '../../adsk';
import { defineTool, expressionFor, fail, label, numberOrExpression, parametric, z } from '../kit';
import type { ToolContext } from '../kit';
import { filmChoice, filming, MOST_FRAMES } from './films';
import type { Frame } from './films';
import { findParameter, stageParameter } from './parameter-staging';
import { someEntities, viewpoint } from './shots';
import { findShown, isolate } from './subjects';

/** The finished design stays on screen this many times as long as a step. */
const LAST_PAUSE = 3;
const UNSEEN = ['Sketch', 'ConstructionPlane', 'ConstructionAxis', 'ConstructionPoint'] as const;

const stage = z.strictObject({
  caption: label.optional(),
  view: viewpoint.optional(),
  only: someEntities.optional().describe('Bodies or occurrences to show'),
  highlight: someEntities.optional(),
  parameters: z
    .array(z.strictObject({ name: label, expression: numberOrExpression }))
    .max(50)
    .optional(),
});

const input = {
  stages: z.array(stage).min(1).max(MOST_FRAMES).optional().describe('Without them, the timeline is replayed'),
  every: z.int().min(1).default(1).describe('In a replay, take every nth step'),
  seconds: z.number().min(0.02).max(60).default(0.7).describe('For each frame'),
  ...filmChoice,
};
type Choice = z.output<z.ZodObject<typeof input>>;
type Still = Omit<Frame, 'isKey' | 'delayMs'>;

function stillOf({ only, parameters = [], ...shown }: z.output<typeof stage>, context: ToolContext): Still {
  // A wrong name in the last stage should not cost all the frames before it.
  findShown(context, only ?? []);
  const settings = parameters.map(({ name, expression }) => ({
    name,
    expression: expressionFor(expression, findParameter(name, context).unit),
  }));
  if (!only && settings.length === 0) return shown;
  return {
    ...shown,
    stage() {
      for (const { name, expression } of settings) stageParameter(name, expression, context);
      if (only) isolate(context, only);
    },
  };
}

/** A frame after each step up to the marker that can change a body. A collapsed group is one step. */
function replayOf(every: number, context: ToolContext): Still[] {
  const { timeline } = parametric(context, 'timeline');
  const { count, markerPosition } = read(timeline, { count: true, markerPosition: true });
  const rows = readAll(timeline, { name: true, healthState: true, entity: true }).slice(0, markerPosition);
  const steps = rows.flatMap((row, i) => {
    const entity = attempt(() => row.entity);
    const isSuppressed = row.healthState === FeatureHealthStates.SuppressedFeatureHealthState;
    return isSuppressed || UNSEEN.some((type) => is(entity, type)) ? [] : { name: row.name.trim(), marker: i + 1 };
  });
  const taken = steps.filter((_, i) => (steps.length - 1 - i) % every === 0);
  if (taken.length === 0)
    fail('not_found', 'The timeline has no feature to replay.', 'Build something, or give stages.');
  if (taken.length > MOST_FRAMES)
    fail(
      'invalid_arguments',
      `The replay would have ${taken.length} frames, and at most ${MOST_FRAMES} are taken.`,
      `Pass every: ${Math.ceil(steps.length / MOST_FRAMES)}.`,
    );
  return taken.map(({ name, marker }, i) => ({
    caption: `${i + 1}/${taken.length} ${name}`,
    stage() {
      const now = context.design.timeline;
      if (now.count !== count) fail('stale', 'The timeline changed during the replay.', 'Send the call again.');
      now.markerPosition = marker;
      // An abort is not known to move the marker back.
      return () => void (now.markerPosition = markerPosition);
    },
  }));
}

function framesOf({ stages, every, seconds }: Choice, context: ToolContext): Frame[] {
  const stills = stages?.map((given) => stillOf(given, context)) ?? replayOf(every, context);
  return stills.map((still, i) => ({
    ...still,
    isKey: true,
    delayMs: seconds * 1000 * (!stages && i === stills.length - 1 ? LAST_PAUSE : 1),
  }));
}

export const captureSequence = defineTool({
  name: 'fusion_capture_sequence',
  description:
    'Replay the timeline feature by feature, or take staged stills, as a GIF or PNG frames. The design is left as it was.',
  keywords: 'demo history timelapse movie build steps storyboard slideshow instructions',
  input,
  ...filming(framesOf),
});
