import { attempt, indexOf, is, readAll } from '../../adsk';
import type { Base, Matrix, SketchEntity, SketchPoint } from '../../adsk';
import { compose, rotation, transformPoint, translation } from '../../geometry/matrices';
import { AXES, distance } from '../../geometry/vectors';
import {
  allowBroken,
  defineTool,
  distinct,
  fail,
  findSketchEntity,
  literal,
  plural,
  point2,
  positionOf,
  sketchEntityRef,
  sketchRef,
  sum,
  z,
} from '../kit';
import type { Canvas, Live, Spot } from '../kit';
import { holdersOf, pointsOf, relationsOn } from './relation-rows';
import { describeMade, editing, openCanvas } from './reports';

export const entityList = z.array(sketchEntityRef).min(1).max(2000).optional();

/** The entities that the caller names, or else every curve that was drawn in the sketch. */
export function chosen(
  { sketch, context }: Canvas,
  texts: readonly string[] | undefined,
  withConstruction: boolean,
): SketchEntity[] {
  if (texts) return [...new Set(texts)].map((text) => findSketchEntity(context, text, sketch));
  const curves = readAll(sketch.sketchCurves, { isReference: true, isConstruction: true });
  const drawn = curves
    .filter((curve) => !curve.isReference && (withConstruction || !curve.isConstruction))
    .map(({ ref }) => ref);
  return drawn.length > 0 ? drawn : fail('not_found', 'The sketch has no curves of its own.', 'Name the entities.');
}

const input = {
  sketch: sketchRef,
  entities: entityList.describe('By default every curve'),
  by: point2.optional(),
  angle: z.number().optional().describe('Degrees from the first coordinate towards the second, before the shift'),
  about: point2.optional(),
  allow_broken: allowBroken,
};

interface Motion {
  matrix: Matrix;
  turn: number;
  /** Where a spot goes, as expressions. */
  carry(spot: Spot): Spot;
}

function motionOf(canvas: Canvas, { by, angle = 0, about }: z.output<z.ZodObject<typeof input>>): Motion {
  const shift = canvas.step(canvas.pair(by ?? ['0 mm', '0 mm'], 'by'));
  const pivot = canvas.at(canvas.pair(about ?? ['0 mm', '0 mm'], 'about'));
  if (angle % 360 === 0 && distance(positionOf(shift), [0, 0, 0]) < 1e-9)
    fail('invalid_arguments', 'That goes nowhere.', 'Give by, angle or both.');
  const turn = ((angle % 360) * Math.PI * canvas.handedness) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return {
    matrix: compose(translation(positionOf(shift)), rotation(AXES.Z, turn, positionOf(pivot))),
    turn,
    carry: ({ x, y }) => ({
      x: sum([cos, x], [-sin, y], [1 - cos, pivot.x], [sin, pivot.y], [1, shift.x]),
      y: sum([sin, x], [cos, y], [-sin, pivot.x], [1 - cos, pivot.y], [1, shift.y]),
    }),
  };
}

/** Points that must go where the curves go: those that an arc is drawn through, and corners that were cut off. */
function ridersOf(entities: readonly SketchEntity[]): Base[] {
  const seen = new Set<string>();
  return relationsOn(entities.filter((entity) => is(entity, 'SketchCurve'))).flatMap(({ kind, on }) => {
    const point = on.find(({ ref }) => is(ref, 'SketchPoint'));
    if (kind !== 'coincident' || !point) return [];
    const onTwo = seen.has(point.entityToken);
    seen.add(point.entityToken);
    return onTwo || on.some(({ ref }) => is(ref, 'SketchArc')) ? [point.ref] : [];
  });
}

/** The points of the entities, and those that ride on them, with their places. */
function placesOf({ origin }: Canvas, entities: readonly SketchEntity[]): { ref: SketchPoint; spot: Spot }[] {
  const all = [...entities.flatMap(pointsOf), ...ridersOf(entities)].filter((entity) => is(entity, 'SketchPoint'));
  const points = distinct(all, () => readAll(all, { geometry: true }).map(({ geometry }) => geometry.join()));
  return readAll(
    points.filter((point) => indexOf([origin], point) < 0),
    { geometry: true },
  ).map(({ ref, geometry: [x, y] }) => ({ ref, spot: { x: literal(x), y: literal(y) } }));
}

/** Takes off what ties a point to the sketch's origin, and gives the expressions that it had. */
function unpin({ origin }: Canvas, point: SketchPoint, now: Spot): Partial<Spot> {
  const pins: Partial<Spot> = {};
  for (const { ref, kind, on, parameter } of relationsOn([point])) {
    const isPin =
      on.length === 2 &&
      indexOf(
        on.map((entity) => entity.ref),
        origin,
      ) >= 0 &&
      on.every((entity) => is(entity.ref, 'SketchPoint'));
    if (!isPin || !['horizontal', 'vertical', 'coincident'].includes(kind)) continue;
    if (
      is(ref, 'SketchDimension') &&
      (!/^d\d+$/.test(parameter?.name ?? '') || ref.parameter.dependentParameters.count > 0)
    )
      fail(
        'breaks_features',
        `The dimension ${parameter?.name} places this geometry, and is in use elsewhere.`,
        'Change it with fusion_set_sketch_dimension_expression.',
      );
    // A horizontal dimension gives X, while a horizontal constraint gives Y.
    const axes =
      kind === 'coincident' ? (['x', 'y'] as const) : ([(kind === 'horizontal') === !!parameter ? 'x' : 'y'] as const);
    for (const axis of axes)
      pins[axis] = parameter
        ? sum([now[axis].value * parameter.value < 0 ? -1 : 1, parameter satisfies Live])
        : now[axis];
    ref.deleteMe();
  }
  return pins;
}

export const moveSketchEntities = defineTool({
  name: 'fusion_move_sketch_entities',
  description:
    "Shift or turn sketch curves and points. The dimensions that tie them to the sketch's origin are rewritten; any other that resists is named.",
  keywords: 'translate rotate drag reposition',
  input,
  risk: 'write',
  run(args, context) {
    const canvas = openCanvas(context, args.sketch);
    const [entities, motion] = [chosen(canvas, args.entities, true), motionOf(canvas, args)];
    return editing(canvas, args.allow_broken, `Moved ${plural(entities.length, 'entity', 'entities')}`, () => {
      const points = placesOf(canvas, entities).map(({ ref, spot }) => ({ ref, spot, pins: unpin(canvas, ref, spot) }));
      canvas.sketch.move(
        [...entities.filter((entity) => !is(entity, 'SketchPoint')), ...points.map(({ ref }) => ref)],
        motion.matrix,
      );
      // Fusion reports success even where constraints have held the geometry back.
      const arrived = readAll(
        points.map(({ ref }) => ref),
        { geometry: true },
      );
      if (
        points.length === 0 ||
        points.some(
          ({ spot }, i) =>
            distance(transformPoint(motion.matrix, positionOf(spot)), arrived[i]?.geometry ?? [0, 0, 0]) > 1e-5,
        )
      )
        fail(
          'no_effect',
          `The geometry cannot move that way. It is fixed, projected, or held by: ${holdersOf(entities, context) || 'nothing else'}.`,
          'Move what it is tied to as well, or delete the constraint.',
        );
      for (const { ref, spot, pins } of points) {
        const axes = (['x', 'y'] as const).filter((axis) => pins[axis] ?? (motion.turn !== 0 && (pins.x ?? pins.y)));
        for (const axis of axes) attempt(() => canvas.pinAlong(ref, axis, motion.carry({ ...spot, ...pins })));
      }
      return { moved: entities.length };
    });
  },
});

export const copySketchEntities = defineTool({
  name: 'fusion_copy_sketch_entities',
  description:
    'Copy sketch curves and points with their constraints, shifted or turned. In a fully constrained sketch the copy is pinned too.',
  keywords: 'duplicate paste clone',
  input,
  risk: 'write',
  run(args, context) {
    const canvas = openCanvas(context, args.sketch);
    const { sketch } = canvas;
    const [entities, motion] = [chosen(canvas, args.entities, true), motionOf(canvas, args)];
    const wasConstrained = sketch.isFullyConstrained;
    return editing(canvas, args.allow_broken, `Copied ${plural(entities.length, 'entity', 'entities')}`, () => {
      const copies = sketch.copy(entities, motion.matrix).filter((entity) => is(entity, 'SketchEntity'));
      if (copies.length === 0) fail('no_effect', 'Nothing was copied.', 'Name curves or points of this sketch.');
      if (wasConstrained) {
        const points = placesOf(canvas, copies);
        for (const axis of ['x', 'y'] as const)
          for (const { ref, spot } of points) attempt(() => canvas.pinAlong(ref, axis, spot));
      }
      return describeMade(
        copies.filter((entity) => is(entity, 'SketchCurve') || args.entities),
        context,
      );
    });
  },
});
