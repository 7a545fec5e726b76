import { z } from 'zod';
import { callEach, indexOf, is, readAll } from '../../adsk';
import type { Box, CurveEvaluator3D, Profile, Sketch, SketchText, Vec3 } from '../../adsk';
import { isInside } from '../../geometry/polygons';
import { distance } from '../../geometry/vectors';
import { Canvas } from './canvas';
import type { ToolContext } from './context';
import type { Fields } from './definition';
import { fail } from './errors';
import { positionOf } from './live';
import type { Range } from './paging';
import { mm, mm2, point2 } from './quantities';
import { ofClass, reference } from './references';
import { endsOf } from './sketch-entities';

/** The arguments that choose a sketch's profiles. With neither, the sketch must have just one. */
export const profileChoice = {
  profile: z
    .union([reference, z.array(reference).min(1)])
    .optional()
    .describe('Ids, or largest, outer_only (holes stay open), all'),
  inside: point2.optional().describe('A point in the profile'),
};

export interface ProfileFacts {
  ref: Profile;
  entityToken: string;
  area: number;
  centroid: Vec3;
  box: Box;
  holes: number;
}

export function readProfiles(sketch: Sketch, range?: Range): ProfileFacts[] {
  const shape = {
    entityToken: true,
    boundingBox: true,
    areaProperties: { area: true, centroid: true },
    profileLoops: { count: true },
  } as const;
  return readAll(sketch.profiles, shape, range).map(
    ({ ref, entityToken, boundingBox, areaProperties: { area, centroid }, profileLoops }) => {
      return { ref, entityToken, area, centroid, box: boundingBox, holes: profileLoops.count - 1 };
    },
  );
}

export const describeProfile = (profile: ProfileFacts, canvas: Canvas, { ids }: ToolContext): Fields => ({
  id: ids.of(profile),
  area_mm2: mm2(profile.area),
  centroid_mm: canvas.coordinatesOf(profile.centroid).map(mm),
  holes: profile.holes || undefined,
});

/** Points along curves, from the rows of their evaluators, in one round trip. */
export const polylinesOf = (
  evaluators: readonly { ref: CurveEvaluator3D; getParameterExtents: readonly [boolean, number, number] }[],
): (readonly Vec3[])[] =>
  callEach(
    'CurveEvaluator3D',
    'getStrokes',
    evaluators.map(({ ref, getParameterExtents: [, from, to] }) => [ref, from, to, 1e-4]),
  ).map(([, points]) => points);

/** Each profile's loops as unordered line segments, the outer loop first. */
export function outlinesOf(profiles: readonly ProfileFacts[]): (readonly Vec3[])[][][] {
  const shape = {
    profileLoops: {
      items: { isOuter: true, profileCurves: { items: { geometry: { evaluator: { getParameterExtents: true } } } } },
    },
  } as const;
  const loops = readAll(
    profiles.map(({ ref }) => ref),
    shape,
  ).map((row) => row.profileLoops.items.toSorted((a, b) => Number(b.isOuter) - Number(a.isOuter)));
  const evaluators = loops.flat().flatMap((loop) => loop.profileCurves.items.map(({ geometry }) => geometry.evaluator));
  const strokes = polylinesOf(evaluators);
  let next = 0;
  return loops.map((ofProfile) => ofProfile.map((loop) => loop.profileCurves.items.map(() => strokes[next++] ?? [])));
}

/** Those that are not a hole in another: the counter of a letter is left out, and an island in the counter is kept. */
function outerOnly(profiles: readonly ProfileFacts[]): ProfileFacts[] {
  const outlines = outlinesOf(profiles);
  const holders = outlines
    .map((loops, i) => ({ i, outer: loops[0] ?? [], box: profiles[i]?.box }))
    .filter(({ i }) => profiles[i]?.holes);
  return profiles.filter((_, i) => {
    const [x = 0, y = 0] = outlines[i]?.[0]?.[0]?.[0] ?? [];
    const within = ({ min, max }: Box): boolean => x > min[0] && x < max[0] && y > min[1] && y < max[1];
    const depth = holders.filter(
      (holder) => holder.i !== i && holder.box && within(holder.box) && isInside([x, y], holder.outer, 1e-3),
    ).length;
    return depth % 2 === 0;
  });
}

type Choice = { profile?: string | string[]; inside?: [string, string] };

/** The regions that a feature is built on. Fusion makes no profiles of a text: a feature takes the text itself. */
export function findProfiles(context: ToolContext, sketch: Sketch, choice: Choice): (Profile | SketchText)[] {
  const texts = [...sketch.sketchTexts];
  const { profile, inside } = choice;
  if (texts.length === 0 || inside) return findRegions(context, sketch, choice);
  const hasRegions = sketch.profiles.count > 0;
  if (profile === undefined && hasRegions) {
    const choices = [...texts, ...readProfiles(sketch, { start: 0, count: 10 })].map((each) => context.ids.of(each));
    fail(
      'ambiguous',
      `Sketch "${sketch.name}" has both text and profiles.`,
      `Pass profile: ${choices.join(', ')} or all.`,
    );
  }
  if (profile === undefined || profile === 'all' || profile === 'outer_only')
    return [...(hasRegions ? findRegions(context, sketch, choice) : []), ...texts];
  return [profile].flat().flatMap((text): (Profile | SketchText)[] => {
    const [entity] = context.ids.resolve(text) ?? [];
    return is(entity, 'SketchText') && indexOf(texts, entity) >= 0
      ? [entity]
      : findRegions(context, sketch, { profile: text });
  });
}

const SEARCHED_CURVES = 200;
/** Ends that are closer than this, in centimetres, meet. */
const POINT_TOLERANCE = 1e-6;

/** Says where an outline is open, since a gap from rounded numbers shows in no picture and no list. */
function gapHint(canvas: Canvas): string {
  const curves = readAll(
    canvas.sketch.sketchCurves,
    { isConstruction: true },
    { start: 0, count: SEARCHED_CURVES + 1 },
  );
  const points =
    curves.length > SEARCHED_CURVES ? [] : curves.flatMap((row) => (row.isConstruction ? [] : endsOf(row.ref)));
  const ends = readAll(points, { geometry: true }).map(({ geometry }) => geometry);
  const loose = ends.filter((end, i) => ends.every((other, j) => i === j || distance(end, other) > POINT_TOLERANCE));
  const [nearest] = loose
    .flatMap((from, i) => loose.slice(i + 1).map((to) => ({ from, to, gap: distance(from, to) })))
    .sort((a, b) => a.gap - b.gap);
  const rule = 'Its curves must meet end to end.';
  if (!nearest) return rule;
  const place = (end: Vec3): string =>
    `[${canvas
      .coordinatesOf(end)
      .map((value) => Number(mm(value).toFixed(6)))
      .join(', ')}]`;
  const gap = Number(mm(nearest.gap).toPrecision(3));
  return `${rule} The nearest loose ends, ${place(nearest.from)} and ${place(nearest.to)}, are ${gap} mm apart.`;
}

export function findRegions(context: ToolContext, sketch: Sketch, choice: Choice): Profile[] {
  const { profile, inside } = choice;
  const all = readProfiles(sketch);
  const canvas = (): Canvas => Canvas.of(sketch, context);
  if (all.length === 0) fail('not_found', `Sketch "${sketch.name}" has no closed profile.`, gapHint(canvas()));
  if (inside && profile)
    fail('invalid_arguments', 'Give profile or inside, not both.', 'Either one picks the profile.');
  let picked = all;
  if (inside) {
    const on = canvas();
    const [x, y] = positionOf(on.at([on.live(inside[0], 'inside'), on.live(inside[1], 'inside')]));
    const outlines = outlinesOf(all);
    picked = all.filter((_, i) => isInside([x, y], outlines[i]?.flat() ?? []));
    if (picked.length === 0)
      fail('not_found', 'That point is in no profile.', 'fusion_list_sketch_profiles shows where they are.');
  } else if (profile === 'outer_only') picked = outerOnly(all);
  else if (profile === 'largest')
    picked = all.filter(({ area }) => all.every((other) => other.area <= area * (1 + 1e-9)));
  else if (profile && profile !== 'all') {
    const kind = {
      label: 'profile',
      lister: 'fusion_list_sketch_profiles',
      accepts: ofClass('Profile'),
      named: () => [],
      someNames: () => [],
    };
    const found = [profile].flat().map((text) => context.find.one({ ...kind, at: (index) => all[index]?.ref }, text));
    if (
      found.some(
        (entity) =>
          indexOf(
            all.map(({ ref }) => ref),
            entity,
          ) < 0,
      )
    ) {
      fail(
        'invalid_arguments',
        `That profile is not in sketch "${sketch.name}".`,
        'fusion_list_sketch_profiles shows its own.',
      );
    }
    return found;
  }
  if (picked.length > 1 && (!profile || profile === 'largest')) {
    const choices = picked
      .slice(0, 10)
      .map((candidate) => `${context.ids.of(candidate)} (${mm2(candidate.area).toFixed(1)} mm²)`);
    fail(
      'ambiguous',
      `Sketch "${sketch.name}" has ${picked.length} profiles that could be meant.`,
      `Pass profile: ${choices.join(', ')}, outer_only or all.`,
    );
  }
  return picked.map(({ ref }) => ref);
}
