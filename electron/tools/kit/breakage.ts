import { z } from 'zod';
import { indexOf, untilChanged } from '../../adsk';
import type { TimelineObject } from '../../adsk';
import { madeByOthers, reportBodies, watchBodies } from './body-watch';
import type { BodyChanges, MarkedBody } from './body-watch';
import type { ToolContext } from './context';
import type { Fields } from './definition';
import { fail } from './errors';
import { fitting } from './paging';
import { plural } from './quantities';
import { compareSteps, isFailing, isWarning, messagesOf, timelineSteps } from './timeline';
import type { TimelineStep } from './timeline';

export const allowBroken = z.boolean().optional().describe('Ask the person if features break');

export interface Fault {
  name: string;
  isError: boolean;
  message: string;
}

// In a batch, what one edit read afterwards is what the next would read beforehand.
const stepsOf = untilChanged(timelineSteps);
const stepsIn = ({ design, isParametric }: ToolContext): TimelineStep[] => (isParametric ? stepsOf(design) : []);

/** The timeline's errors and warnings, those inside collapsed groups too. */
export function faultsOf(context: ToolContext): Fault[] {
  const unwell = stepsIn(context).filter((step) => isFailing(step) || isWarning(step));
  const messages = messagesOf(unwell);
  return unwell.map((step, i) => ({ name: step.name, isError: isFailing(step), message: messages[i] ?? '' }));
}

/** What followed from an edit. The steps are lines such as "Corners: The edge reference is lost." */
export interface Consequences {
  /** Steps that now fail, or that Fusion suppressed or deleted with the targets. */
  broken: string[];
  warnings: string[];
  bodies: BodyChanges;
}

/** The part of a design that an edit can reach. */
export interface Watched {
  steps: () => TimelineStep[];
  bodies?: () => MarkedBody[];
}

/**
 * Makes an edit and sees what follows. Fusion's API cannot say what depends on a feature, so this is how to find out.
 * `targets` are the steps that the edit itself deletes or suppresses.
 */
export function consequencesOf(
  context: ToolContext,
  edit: () => void,
  targets: readonly TimelineObject[] = [],
  watched: Watched = { steps: () => stepsIn(context) },
): Consequences {
  const before = watched.steps();
  const refs = before.map(({ ref }) => ref);
  const places = new Set(targets.map((target) => indexOf(refs, target)));
  const bodyChanges = watchBodies(context, watched.bodies);
  edit();
  const after = watched.steps();
  const { broken, warned, suppressed, deleted } = compareSteps(before, after);
  const explained = (steps: TimelineStep[]): string[] =>
    messagesOf(steps).map((message, i) => `${steps[i]?.name}: ${message}`);
  const besides = (steps: TimelineStep[], among: TimelineStep[], fate: string): string[] =>
    steps.filter((step) => !places.has(among.indexOf(step))).map(({ name }) => `${name}: ${fate}`);
  return {
    broken: [
      ...explained(broken),
      // A configuration suppresses steps on purpose.
      ...besides(targets.length > 0 ? suppressed : [], after, 'It is suppressed too.'),
      ...besides(deleted, before, 'It is deleted too.'),
    ],
    warnings: explained(warned),
    bodies: bodyChanges(),
  };
}

function askAboutLosses({ vanished }: BodyChanges, context: ToolContext): void {
  const lost = madeByOthers(vanished, context);
  if (lost.length === 0) return;
  context.ask({
    risk: 'destructive',
    summary: `Remove ${lost.length > 1 ? plural(lost.length, 'body', 'bodies') : `body ${lost[0]?.name}`}, which this agent did not make.`,
    details: lost.length > 1 ? lost.map(({ name }) => name) : [],
    targets: lost,
  });
}

/** Lines under `key`, cut to fit a reply, with their number where some are left out. */
export function someLines(key: string, lines: readonly string[], chars = 1500): Fields {
  const shown = fitting(lines, chars);
  return {
    ...(lines.length > 0 && { [key]: shown }),
    ...(shown.length < lines.length && { [`${key}_total`]: lines.length }),
  };
}

/** Makes an edit that recomputes the design, and judges what follows. */
export const guardBreakage = (
  context: ToolContext,
  allowed: boolean | undefined,
  edit: () => void,
  targets?: readonly TimelineObject[],
): Fields => judgeBreakage(context, allowed, consequencesOf(context, edit, targets), !targets);

/**
 * Reports what newly fails and which bodies changed. New errors roll the edit back, or ask if `allowed`. It asks too
 * when a body vanishes that the caller did not make.
 */
export function judgeBreakage(
  context: ToolContext,
  allowed: boolean | undefined,
  { broken, warnings, bodies }: Consequences,
  makesBodies = true,
): Fields {
  if (broken.length > 0) {
    const count = plural(broken.length, 'feature');
    if (!allowed) {
      fail(
        'breaks_features',
        `This would break ${count}, so it was taken back. ${fitting(broken, 5000).join(' ')}`,
        'Change those features first, or pass allow_broken to ask the person.',
      );
    }
    context.ask({ risk: 'destructive', summary: `Make an edit that breaks ${count}.`, details: broken });
    context.effects.notes.push(...broken.map((line) => `Breaks ${line}`));
  }
  askAboutLosses(bodies, context);
  // What a higher count adds is the caller's to take away again. What was only suppressed is not.
  if (makesBodies) for (const body of bodies.appeared) context.ids.claim(context.ids.of(body));
  return { ...someLines('broken', broken), ...someLines('warnings', warnings), ...reportBodies(bodies, context) };
}

/**
 * Runs a delete, and puts what depends on its target on the card: the call is a rehearsal until the person approves.
 * `steps` are the timeline objects that are deleted. With `reportsBodies`, `remove` accounts for the bodies itself.
 */
export function withDependants(
  context: ToolContext,
  remove: () => void,
  { steps = [], reportsBodies }: { steps?: readonly (TimelineObject | null)[]; reportsBodies?: boolean } = {},
): Fields {
  const targets = steps.filter((step) => step !== null);
  const { broken, warnings, bodies } = consequencesOf(context, remove, targets);
  const dependants = [...broken, ...warnings];
  if (dependants.length > 0) {
    const summary = `${plural(dependants.length, 'feature depends', 'features depend')} on it.`;
    context.ask({ risk: 'destructive', summary, details: dependants });
    context.effects.notes.push(...dependants.map((line) => `Breaks ${line}`));
  }
  if (!reportsBodies) askAboutLosses(bodies, context);
  return { ...someLines('dependants', dependants), ...(!reportsBodies && reportBodies(bodies, context)) };
}
