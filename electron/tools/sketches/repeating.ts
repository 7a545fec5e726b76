import { attempt, indexOf, is, PatternDistanceType } from '../../adsk';
import type { SketchEntity, SketchLine, SketchPoint, Vec3 } from '../../adsk';
import { rotation, transformPoint } from '../../geometry/matrices';
import { distance, subtract } from '../../geometry/vectors';
import {
  allowBroken,
  angle,
  defineTool,
  fail,
  findSketchEntity,
  length,
  literal,
  plural,
  point2,
  positionOf,
  reference,
  sketchRef,
  z,
} from '../kit';
import type { Canvas } from '../kit';
import { chosen, entityList } from './moving';
import { endPlaces } from './relating';
import { describeMade, editing, openCanvas } from './reports';

const common = {
  sketch: sketchRef,
  entities: entityList.describe('By default every curve but construction ones'),
  allow_broken: allowBroken,
};

/** A sketch line, or a new construction line along a model axis. */
function mirrorLine(canvas: Canvas, text: string): SketchLine {
  if (!/^[xyz]$/i.test(text)) {
    const line = findSketchEntity(canvas.context, text, canvas.sketch);
    return is(line, 'SketchLine')
      ? line
      : fail('invalid_arguments', `${text} is not a line.`, 'Pass a sketch line, or x, y or z.');
  }
  const axes: string[] = canvas.axes ?? ['X', 'Y'];
  const place = axes.indexOf(text.toUpperCase());
  if (place < 0)
    fail('invalid_arguments', `The ${text} axis is not in this sketch's plane.`, `Use ${axes.join(' or ')}.`);
  const end = (reach: number): SketchPoint =>
    canvas.point(canvas.at([literal(place === 0 ? reach : 0), literal(place === 1 ? reach : 0)]));
  const line = canvas.sketch.sketchCurves.sketchLines.addByTwoPoints(end(0), end(1));
  line.isConstruction = true;
  return line;
}

/** Fusion has no call to mirror. Each point gets a symmetric twin, and each curve is drawn again through the twins. */
class Mirror {
  private readonly twins = new Map<string, SketchPoint>();
  private readonly matrix;

  constructor(
    private readonly canvas: Canvas,
    private readonly line: SketchLine,
  ) {
    const [from, to] = endPlaces(line);
    this.matrix = rotation(subtract(to, from), Math.PI, from);
  }

  /** Nothing for an entity that is its own image. */
  image(entity: SketchEntity): SketchEntity | undefined {
    const { sketchCurves: curves, geometricConstraints: constraints } = this.canvas.sketch;
    if (is(entity, 'SketchPoint')) return this.isOnLine(entity.geometry) ? undefined : this.twin(entity);
    if (is(entity, 'SketchLine')) {
      const [from, to] = endPlaces(entity);
      const isOwnImage = (this.isOnLine(from) && this.isOnLine(to)) || distance(this.reflect(from), to) < 1e-7;
      return isOwnImage
        ? undefined
        : curves.sketchLines.addByTwoPoints(this.twin(entity.startSketchPoint), this.twin(entity.endSketchPoint));
    }
    if (is(entity, 'SketchCircle')) {
      if (this.isOnLine(entity.centerSketchPoint.geometry)) return undefined;
      const circle = curves.sketchCircles.addByCenterRadius(this.twin(entity.centerSketchPoint), entity.radius);
      constraints.addEqual(entity, circle);
      return circle;
    }
    if (is(entity, 'SketchArc')) {
      const { centerSketchPoint: centre, startSketchPoint: start, endSketchPoint: end } = entity;
      if (distance(this.reflect(start.geometry), end.geometry) < 1e-7) return undefined;
      const arc = curves.sketchArcs.addByCenterStartEnd(
        this.reflect(centre.geometry),
        this.twin(end),
        this.twin(start),
      );
      if (this.isOnLine(centre.geometry)) attempt(() => constraints.addConcentric(entity, arc));
      else attempt(() => constraints.addSymmetry(centre, arc.centerSketchPoint, this.line));
      return arc;
    }
    if (is(entity, 'SketchFittedSpline')) {
      const spline = curves.sketchFittedSplines.add([...entity.fitPoints].map((point) => this.twin(point)));
      if (entity.isClosed) spline.isClosed = true;
      return spline;
    }
    const copy = this.canvas.sketch.copy([entity], this.matrix).find((each) => is(each, 'SketchCurve'));
    if (copy) attempt(() => constraints.addSymmetry(entity, copy, this.line));
    return copy;
  }

  private reflect(point: Vec3): Vec3 {
    const [x, y] = transformPoint(this.matrix, point);
    return [x, y, 0];
  }

  private isOnLine(point: Vec3): boolean {
    return distance(point, this.reflect(point)) < 1e-7;
  }

  private twin(point: SketchPoint): SketchPoint {
    const { geometry } = point;
    const key = geometry.map((value) => Math.round(value * 1e7)).join();
    const known = this.isOnLine(geometry) ? point : this.twins.get(key);
    if (known) return known;
    const twin = this.canvas.sketch.sketchPoints.add(this.reflect(geometry));
    this.canvas.constraints.addSymmetry(point, twin, this.line);
    this.twins.set(key, twin);
    return twin;
  }
}

export const mirrorSketchEntities = defineTool({
  name: 'fusion_mirror_sketch_entities',
  description: 'Mirror sketch curves about a line or an axis. The images stay symmetric to their originals.',
  keywords: 'reflect flip symmetry other half',
  input: { ...common, about: reference.describe('A sketch line, or x, y or z') },
  risk: 'write',
  run(args, context) {
    const canvas = openCanvas(context, args.sketch);
    const entities = chosen(canvas, args.entities, false);
    return editing(canvas, args.allow_broken, 'Mirrored curves', () => {
      const line = mirrorLine(canvas, args.about);
      const mirror = new Mirror(canvas, line);
      const images = entities
        .filter((entity) => indexOf([line], entity) < 0)
        .flatMap((entity) => {
          const image = mirror.image(entity);
          if (is(image, 'SketchCurve') && is(entity, 'SketchCurve') && entity.isConstruction)
            image.isConstruction = true;
          return image ?? [];
        });
      if (images.length === 0)
        fail('no_effect', 'Each of those is its own mirror image.', 'Pick another line, or other entities.');
      return describeMade(images, context);
    });
  },
});

const MAX_COPIES = 5000;
const count = z.int().min(1).max(1000);

function checkCount(instances: number, entities: readonly SketchEntity[]): void {
  if (instances < 2)
    fail('invalid_arguments', 'A pattern needs at least two instances.', 'The count includes the original.');
  if (instances * entities.length > MAX_COPIES)
    fail('invalid_arguments', `A sketch pattern may have up to ${MAX_COPIES} curves.`, 'Pattern the feature instead.');
}

export const rectangularPatternSketchEntities = defineTool({
  name: 'fusion_rectangular_pattern_sketch_entities',
  description:
    "Repeat sketch curves in a row or a grid along the sketch's two coordinates. The copies follow the original and the spacings.",
  keywords: 'array linear grid repeat',
  input: {
    ...common,
    count: count.describe('Along the first coordinate, with the original'),
    spacing: length.optional(),
    second_count: count.default(1),
    second_spacing: length.optional(),
  },
  risk: 'write',
  run(args, context) {
    const canvas = openCanvas(context, args.sketch);
    const entities = chosen(canvas, args.entities, false);
    checkCount(args.count * args.second_count, entities);
    const [across, up] = (
      [
        [args.count, args.spacing, 'spacing'],
        [args.second_count, args.second_spacing, 'second_spacing'],
      ] as const
    ).map(([times, spacing, what]) => {
      const size = times === 1 ? literal(1) : canvas.live(spacing ?? '0 mm', what);
      return Math.abs(size.value) > 1e-7
        ? size
        : fail(
            'invalid_arguments',
            `${what} is needed, and cannot be zero.`,
            'It is the distance from one copy to the next.',
          );
    });
    const step = canvas.step([across ?? literal(1), up ?? literal(1)]);
    const isTurned = Math.abs(positionOf(canvas.step([literal(1), literal(0)]))[0]) < 0.5;
    return editing(canvas, args.allow_broken, `Made a pattern of ${args.count * args.second_count}`, () => {
      const { constraints } = canvas;
      const input = constraints.createRectangularPatternInput(entities, PatternDistanceType.SpacingPatternDistanceType);
      // Both are always set: a direction that is left alone has three instances.
      [input.quantityOne, input.quantityTwo] = isTurned
        ? [args.second_count, args.count]
        : [args.count, args.second_count];
      [input.distanceOne, input.distanceTwo] = [step.x.expression, step.y.expression];
      return describeMade(constraints.addRectangularPattern(input).createdEntities, context);
    });
  },
});

export const circularPatternSketchEntities = defineTool({
  name: 'fusion_circular_pattern_sketch_entities',
  description: 'Repeat sketch curves around a centre. The copies follow the original and the angle.',
  keywords: 'array polar radial bolt circle repeat',
  input: {
    ...common,
    count: count.describe('With the original'),
    center: point2.optional(),
    angle: angle.default('360 deg').describe('From the first to the last, unless it is a full turn'),
  },
  risk: 'write',
  run(args, context) {
    const canvas = openCanvas(context, args.sketch);
    const entities = chosen(canvas, args.entities, false);
    checkCount(args.count, entities);
    const value = context.values.angle(args.angle, 'angle');
    if (Math.abs(value) < 1e-9 || Math.abs(value) > 2 * Math.PI + 1e-9)
      fail(
        'invalid_arguments',
        'angle must be above 0 and at most 360 degrees, either way.',
        'Leave it out for a full turn.',
      );
    return editing(canvas, args.allow_broken, `Made a pattern of ${plural(args.count, 'instance')}`, () => {
      const { constraints } = canvas;
      const input = constraints.createCircularPatternInput(
        entities,
        canvas.point(canvas.at(canvas.pair(args.center ?? ['0 mm', '0 mm'], 'center'))),
      );
      input.quantity = args.count;
      input.totalAngle = canvas.handedness > 0 ? args.angle : `-(${args.angle})`;
      return describeMade(constraints.addCircularPattern(input).createdEntities, context);
    });
  },
});
