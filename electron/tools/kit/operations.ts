import { z } from 'zod';
import { EngineError, FeatureOperations, indexOf, readAll } from '../../adsk';
import type { BRepBody, Component, Feature, Occurrence } from '../../adsk';
import { PlacedBodies } from './bodies';
import type { ToolContext } from './context';
import type { Fields } from './definition';
import { fail } from './errors';
import { forEachHost, Host } from './hosts';
import { occurrencesOf } from './occurrences';
import { label, oneOrMany } from './quantities';
import { reference } from './references';

export const OPERATIONS = {
  new_body: FeatureOperations.NewBodyFeatureOperation,
  join: FeatureOperations.JoinFeatureOperation,
  cut: FeatureOperations.CutFeatureOperation,
  intersect: FeatureOperations.IntersectFeatureOperation,
};

/** The arguments of every feature. Pass them on to `reshape`, whose refusal explains `all_occurrences`. */
export const featureChoice = { name: label.optional(), all_occurrences: z.boolean().default(false) };
export type FeatureChoice = z.output<z.ZodObject<typeof featureChoice>>;

/** The arguments of a feature that makes material and then uses it. */
export const operationChoice = {
  operation: z.enum(['new_body', 'join', 'cut', 'intersect']).default('new_body'),
  bodies: oneOrMany(reference).optional().describe('To join or cut, if there are several'),
  ...featureChoice,
};

/** For a feature that can leave its ends open, and follow curves that close no profile. */
export const surfaceChoice = { surface: z.boolean().optional() };

type Operation = keyof typeof OPERATIONS;
type Choice = Partial<FeatureChoice> & { operation: Operation };

interface MaterialInput {
  participantBodies: readonly BRepBody[];
  creationOccurrence: Occurrence;
}

/** Builds the feature in `host.component`, on geometry from `host.bring`. It calls `participate` last before it adds. */
type Make = (
  operation: FeatureOperations,
  participate: (input: MaterialInput) => void,
  host: Host,
  targets: readonly BRepBody[],
) => Feature | null;

function onlyBody(context: ToolContext, component: Component, operation: Operation): BRepBody {
  const range = { start: 0, count: 10 };
  const own = readAll(component.bRepBodies, {}, range).map(({ ref }) => ref);
  const [place] = own.length > 0 ? occurrencesOf(context, component) : [];
  const some =
    own.length > 0
      ? own.map((body) => (place ? body.createForAssemblyContext(place) : body))
      : new PlacedBodies(context).range(range);
  const [only, ...more] = some;
  if (!only) fail('not_found', `There is no body to ${operation}.`, 'Use operation new_body first.');
  if (more.length === 0) return only;
  const choices = readAll(some, { entityToken: true, name: true }).map((row) => `${context.ids.of(row)} (${row.name})`);
  return fail('ambiguous', `There are several bodies to ${operation}.`, `Pass bodies: ${choices.join(', ')}.`);
}

/** Fusion joins whatever the material touches, and leaves what touches nothing as free bodies. */
function joinOnly(component: Component, natives: readonly BRepBody[], make: () => Feature | null): Feature | null {
  const before = component.bRepBodies.count - natives.length;
  const feature = make();
  const left = readAll(natives, { isValid: true }).filter(({ isValid }) => isValid).length;
  const change = component.bRepBodies.count - left - before;
  if (change > 0)
    fail(
      'no_effect',
      'The new material does not touch the body, so it cannot be joined.',
      'Check its direction and position, or use operation new_body.',
    );
  const touched = feature ? readAll(feature.bodies, { nativeObject: true }) : [];
  if (change < 0 || left === 0 || touched.some(({ ref, nativeObject }) => indexOf(natives, nativeObject ?? ref) < 0))
    fail(
      'ambiguous',
      'The join would also merge a body that was not named.',
      'Name every body that it touches in bodies, or make a new body and use fusion_combine_bodies.',
    );
  return feature;
}

/** Makes a feature in one component, which joins, cuts or intersects only the `targets`. */
export function operateOn(context: ToolContext, host: Host, targets: BRepBody[], choice: Choice, make: Make): Fields {
  const { operation, name, all_occurrences } = choice;
  const natives = readAll(targets, { nativeObject: true }).map((row) => row.nativeObject ?? row.ref);
  const participate = (input: MaterialInput): void => {
    const place = host.crosses ? host.place : null;
    if (place) input.creationOccurrence = place;
    // Without them, Fusion cuts every body that the feature meets.
    if (operation === 'cut' || operation === 'intersect') input.participantBodies = place ? targets : natives;
  };
  const add = (): Feature | null =>
    unlessItMisses(
      () => make(OPERATIONS[operation], participate, host, targets),
      `No target body is in the way of the ${operation}.`,
      'Check its position and direction: a sketch on a face points out of the body, so a cut goes negative.',
    );
  const { component, occurrence } = host;
  return context.reshape(targets, operation === 'join' ? () => joinOnly(component, natives, add) : add, {
    name,
    all_occurrences,
    bodyName: operation === 'new_body' ? name : undefined,
    component,
    occurrence,
  });
}

/** Makes a feature from geometry in `component`: a new body there, or an edit in the component of each body meant. */
export function operate(
  context: ToolContext,
  component: Component,
  choice: Choice & { bodies?: string[]; surface?: boolean },
  make: Make,
): Fields {
  const { operation, bodies } = choice;
  if (operation === 'new_body') {
    if (bodies)
      fail('invalid_arguments', 'bodies goes with join, cut or intersect.', 'Set operation, or leave bodies out.');
    return operateOn(context, new Host(context, component), [], choice, make);
  }
  if (choice.surface)
    fail('invalid_arguments', `A surface cannot ${operation}.`, 'Make it a new body; fusion_split_body cuts with one.');
  const targets = bodies ? context.find.bodies(bodies) : [onlyBody(context, component, operation)];
  return forEachHost(context, targets, (host, some) => operateOn(context, host, some, choice, make));
}

/** Adds a feature that cuts or intersects. Fusion's refusal of one that meets no body becomes `no_effect`. */
export function unlessItMisses(add: () => Feature | null, message: string, hint: string): Feature | null {
  try {
    return add();
  } catch (error) {
    if (!(error instanceof EngineError) || !error.message.includes('No target body')) throw error;
    return fail('no_effect', message, hint);
  }
}
