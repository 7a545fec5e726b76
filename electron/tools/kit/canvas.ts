import { attempt, DimensionOrientations, is, read } from '../../adsk';
import type {
  BRepFace,
  ConstructionPlane,
  GeometricConstraints,
  Matrix,
  Sketch,
  SketchCircle,
  SketchDimension,
  SketchDimensions,
  SketchLine,
  SketchPoint,
  SketchPoints,
  Vec3,
} from '../../adsk';
import { column, IDENTITY, multiply, transformPoint } from '../../geometry/matrices';
import { areParallel, AXES, cross, dot, subtract } from '../../geometry/vectors';
import type { ToolContext } from './context';
import { literal, positionOf, sum } from './live';
import type { Live, Pair, Spot } from './live';
import { isLiteral } from './values';

/** A dimension or constraint that fixes one size or coordinate of a shape. */
interface Tie {
  size: Live;
  /** `moved` says that other constraints may have moved the shape since it was drawn. */
  add(moved: boolean): unknown;
}

/** For a sketch that was drawn on a face, the id of that face's occurrence is remembered, or an empty text in the root. */
const placeKey = ({ ids }: ToolContext, sketch: Sketch): string => `drawn-through:${ids.of(sketch)}`;

/**
 * Draws fully constrained shapes whose dimensions follow the caller's expressions. On a plane square to the model, the
 * caller's two coordinates are the model's own, in order: X and Z on the XZ plane, however Fusion turns the sketch.
 */
export class Canvas {
  /** From sketch space to model space. */
  readonly frame: Matrix;
  /** The model axes that the caller's coordinates run along; none on a slanted plane, where they are the sketch's. */
  readonly axes: ('X' | 'Y' | 'Z')[] | undefined;
  readonly origin: SketchPoint;
  private held?: Record<'sizes' | 'places', Tie[]>;
  /** Each is asked for once, and not for every shape. */
  private readonly lists: { points?: SketchPoints; dimensions?: SketchDimensions; constraints?: GeometricConstraints } =
    {};

  constructor(
    readonly sketch: Sketch,
    readonly context: ToolContext,
    readonly placement: Matrix = IDENTITY,
  ) {
    const row = read(sketch, { transform: true, originPoint: true });
    this.frame = multiply(placement, row.transform);
    this.origin = row.originPoint;
    const across = (['X', 'Y', 'Z'] as const).filter((axis) => !areParallel(AXES[axis], this.normal));
    this.axes = across.length === 2 ? across : undefined;
  }

  /** A new, empty sketch on a plane or a flat face. */
  static on(plane: ConstructionPlane | BRepFace, context: ToolContext, component = context.root): Canvas {
    if (!is(plane, 'BRepFace')) return new Canvas(component.sketches.addWithoutEdges(plane), context);
    // `add` would copy in the face's outline, which then becomes a profile.
    const face = read(plane, {
      nativeObject: true,
      assemblyContext: { transform2: true },
      body: { parentComponent: { sketches: true } },
    });
    const sketch = face.body.parentComponent.sketches.addWithoutEdges(face.nativeObject ?? plane);
    context.memory.set(placeKey(context, sketch), face.assemblyContext ? context.ids.of(face.assemblyContext.ref) : '');
    return new Canvas(sketch, context, face.assemblyContext?.transform2);
  }

  /** An existing sketch, in its component's coordinates. One that was drawn on a placed face keeps the model's. */
  static of(sketch: Sketch, context: ToolContext): Canvas {
    const place = context.memory.get(placeKey(context, sketch));
    const [occurrence] = (typeof place === 'string' && place && context.ids.resolve(place)) || [];
    return new Canvas(sketch, context, is(occurrence, 'Occurrence') ? occurrence.transform2 : undefined);
  }

  get dimensions(): SketchDimensions {
    return (this.lists.dimensions ??= this.sketch.sketchDimensions);
  }

  get constraints(): GeometricConstraints {
    return (this.lists.constraints ??= this.sketch.geometricConstraints);
  }

  get isOnFace(): boolean {
    return this.context.memory.get(placeKey(this.context, this.sketch)) !== undefined;
  }

  /** 1 where a turn from the caller's first coordinate to the second is counter-clockwise in the sketch, or else -1. */
  get handedness(): number {
    const [u, v] = [this.step([literal(1), literal(0)]), this.step([literal(0), literal(1)])];
    return Math.sign(cross(positionOf(u), positionOf(v))[2]);
  }

  pair([u, v]: readonly [string, string], what: string): Pair {
    return [this.live(u, what), this.live(v, what)];
  }

  /** A displacement in the caller's coordinates, as one in the sketch's. */
  step([u, v]: Pair): Spot {
    const [first, second] = this.axes?.map((axis) => AXES[axis]) ?? [];
    if (!first || !second) return { x: u, y: v };
    const along = (axis: Vec3): Live =>
      sum([Math.round(dot(axis, first) * 1e12) / 1e12, u], [Math.round(dot(axis, second) * 1e12) / 1e12, v]);
    return { x: along(column(this.frame, 0)), y: along(column(this.frame, 1)) };
  }

  /**
   * Draws without sizes and places. The function that it gives adds them afterwards, each unless constraints have
   * settled it by then, and gives the expressions that were left out for that reason.
   */
  loosely(draw: () => void): () => string[] {
    const held = (this.held = { sizes: [] as Tie[], places: [] as Tie[] });
    draw();
    this.held = undefined;
    return () =>
      [...held.sizes, ...held.places]
        .filter((tie) => attempt(() => tie.add(true) ?? true) === undefined)
        .flatMap(({ size }) => (isLiteral(size.expression) ? [] : size.expression));
  }

  /** Adds a dimension that follows `size`. */
  dimension(size: Live, add: () => SketchDimension): void {
    this.tie('sizes', { size, add: (moved) => drive(add(), size, moved) });
  }

  get normal(): Vec3 {
    return column(this.frame, 2);
  }

  live(expression: string, what: string): Live {
    return { expression, value: this.context.values.length(expression, what) };
  }

  size(expression: string, what: string): Live {
    return { expression, value: this.context.values.size(expression, what) };
  }

  /** The spot at the caller's two coordinates. */
  at([u, v]: Pair): Spot {
    if (!this.axes) return { x: u, y: v };
    const coordinate = (axis: 'X' | 'Y' | 'Z'): Live => [u, v][this.axes?.indexOf(axis) ?? -1] ?? literal(0);
    return this.under([coordinate('X'), coordinate('Y'), coordinate('Z')]);
  }

  /** The spot under a point of model space. */
  under([x, y, z]: readonly [Live, Live, Live]): Spot {
    const along = (axis: Vec3): Live =>
      sum([axis[0], x], [axis[1], y], [axis[2], z], [-1, literal(dot(axis, column(this.frame, 3)))]);
    return { x: along(column(this.frame, 0)), y: along(column(this.frame, 1)) };
  }

  /** The caller's two coordinates of a point of sketch space. */
  coordinatesOf(point: Vec3): number[] {
    return this.axes?.map((axis) => dot(transformPoint(this.frame, point), AXES[axis])) ?? point.slice(0, 2);
  }

  /** How far a point of model space is off the sketch's plane. */
  heightOf(point: Vec3): number {
    return dot(subtract(point, column(this.frame, 3)), this.normal);
  }

  /** Ties a point to the sketch's origin, at the spot where it was drawn. */
  pin(point: SketchPoint, spot: Spot): SketchPoint {
    if (!this.held && isZero(spot.x) && isZero(spot.y)) this.constraints.addCoincident(point, this.origin);
    else for (const along of ['x', 'y'] as const) this.pinAlong(point, along, spot);
    return point;
  }

  pinAlong(point: SketchPoint, along: 'x' | 'y', spot: Spot): void {
    const add = (moved: boolean): unknown => {
      let size = spot[along];
      // A dimension cannot take a point across the origin.
      const now = moved ? point.geometry[along === 'x' ? 0 : 1] : size.value;
      if (now * size.value < -1e-12) size = literal(now);
      if (!isZero(size)) return drive(this.between(this.origin, point, along, size, spot), unsigned(size), moved);
      return this.constraints[along === 'x' ? 'addVerticalPoints' : 'addHorizontalPoints'](this.origin, point);
    };
    this.tie('places', { size: spot[along], add });
  }

  point(spot: Spot): SketchPoint {
    return this.pin((this.lists.points ??= this.sketch.sketchPoints).add(positionOf(spot)), spot);
  }

  circle(centre: Spot, diameter: Live): SketchCircle {
    const circle = this.sketch.sketchCurves.sketchCircles.addByCenterRadius(positionOf(centre), diameter.value / 2);
    this.pin(circle.centerSketchPoint, centre);
    const text: Vec3 = [centre.x.value + diameter.value * 0.7, centre.y.value, 0];
    this.dimension(diameter, () => this.dimensions.addDiameterDimension(circle, text));
    return circle;
  }

  /** From its lowest corner, with a size along each of the caller's coordinates. */
  rectangle([u, v]: Pair, [width, height]: Pair): SketchLine[] {
    const [corner, right, top] = [this.at([u, v]), sum([1, u], [1, width]), sum([1, v], [1, height])];
    const lines = this.sketch.sketchCurves.sketchLines;
    const first = lines.addByTwoPoints(positionOf(corner), positionOf(this.at([right, v])));
    const [start, second] = [first.startSketchPoint, first.endSketchPoint];
    const side = lines.addByTwoPoints(second, positionOf(this.at([right, top])));
    const third = side.endSketchPoint;
    const back = lines.addByTwoPoints(third, positionOf(this.at([u, top])));
    const all = [first, side, back, lines.addByTwoPoints(back.endSketchPoint, start)];
    // Fusion infers no constraints.
    const turned = Math.abs(this.at([right, v]).x.value - corner.x.value) < 1e-9;
    const { constraints } = this;
    all.forEach((line, i) =>
      (i % 2 === 0) === turned ? constraints.addVertical(line) : constraints.addHorizontal(line),
    );
    this.span(start, second, turned ? 'y' : 'x', width, corner);
    this.span(second, third, turned ? 'x' : 'y', height, corner);
    this.pin(start, corner);
    return all;
  }

  span(from: SketchPoint, to: SketchPoint, along: 'x' | 'y', size: Live, near: Spot): void {
    this.dimension(unsigned(size), () => this.between(from, to, along, size, near));
  }

  private tie(kind: 'sizes' | 'places', tie: Tie): void {
    if (this.held) this.held[kind].push(tie);
    else tie.add(false);
  }

  private between(from: SketchPoint, to: SketchPoint, along: 'x' | 'y', size: Live, near: Spot): SketchDimension {
    const orientation =
      along === 'x'
        ? DimensionOrientations.HorizontalDimensionOrientation
        : DimensionOrientations.VerticalDimensionOrientation;
    const text: Vec3 =
      along === 'x'
        ? [near.x.value + size.value / 2, near.y.value - 0.5, 0]
        : [near.x.value - 0.5, near.y.value + size.value / 2, 0];
    return this.dimensions.addDistanceDimension(from, to, orientation, text);
  }
}

const isZero = ({ expression, value }: Live): boolean => Math.abs(value) < 1e-9 && isLiteral(expression);

/** A dimension has no sign: the side that the point was drawn on carries it. */
const unsigned = (size: Live): Live => (size.value < 0 ? sum([-1, size]) : size);

/** A new dimension has the drawn value unless the shape has `moved`, so a plain one in millimetres needs no recompute. */
export function drive(dimension: SketchDimension, { expression }: Live, moved = false): void {
  if (moved || !/^[\d.]+ mm$/.test(expression)) dimension.parameter.expression = expression;
}
