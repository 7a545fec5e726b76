import { DimensionOrientations, is, read } from '../../adsk';
import type { Classes, Sketch, SketchDimension, SketchEntity, SketchLine, Vec3 } from '../../adsk';
import { EngineError } from '../../adsk/protocol';
import { leftOf } from '../../geometry/sketch-figures';
import { add, boxCentre, cross, distance, midpoint, scale, subtract, unit } from '../../geometry/vectors';
import { fail, literal, withUnit } from '../kit';
import type { Canvas, ToolContext } from '../kit';
import { holdersOf } from './relation-rows';
import type { Relation } from './relation-rows';

export const CONSTRAINTS = [
  'horizontal',
  'vertical',
  'parallel',
  'perpendicular',
  'equal',
  'tangent',
  'concentric',
  'collinear',
  'coincident',
  'midpoint',
  'symmetry',
  'smooth',
  'fix',
  'unfix',
] as const;
export const DIMENSIONS = ['length', 'horizontal', 'vertical', 'aligned', 'angular', 'diameter', 'radius'] as const;

type ConstraintKind = (typeof CONSTRAINTS)[number];
type DimensionKind = (typeof DIMENSIONS)[number];

const TAKES: Record<ConstraintKind | DimensionKind, string> = {
  horizontal: 'a line, or two points',
  vertical: 'a line, or two points',
  parallel: 'two lines',
  perpendicular: 'two lines',
  collinear: 'two lines',
  equal: 'two lines, or two circles or arcs',
  tangent: 'two curves, not both lines',
  concentric: 'two circles, arcs or ellipses',
  coincident: 'a point, and a point or a curve',
  midpoint: 'a point, and a line or an arc',
  symmetry: 'two entities of one type, then the mirror line',
  smooth: 'a spline, and a curve that it meets',
  fix: 'points or curves',
  unfix: 'points or curves',
  length: 'a line, or two points',
  aligned: 'a line, two points, or a line and a point or a parallel line',
  angular: 'two lines',
  diameter: 'a circle or an arc',
  radius: 'a circle or an arc',
};

/** The caller's entities, checked against what a relation takes. */
class Operands {
  constructor(
    private readonly kind: keyof typeof TAKES,
    readonly all: readonly SketchEntity[],
  ) {}

  wrong(): never {
    return fail(
      'invalid_arguments',
      `${this.kind} takes ${TAKES[this.kind]}.`,
      "A curve's points are its id with .start, .end or .center.",
    );
  }

  /** The entity at a place, among `count`. */
  get<K extends keyof Classes>(type: K, place: number, count: number): Classes[K] {
    const entity = this.all[place];
    return this.all.length === count && is(entity, type) ? entity : this.wrong();
  }

  pair<K extends keyof Classes>(type: K): [Classes[K], Classes[K]] {
    return [this.get(type, 0, 2), this.get(type, 1, 2)];
  }

  /** With a point first, where there is one. */
  pointFirst(): Operands {
    return is(this.all[0], 'SketchPoint') ? this : new Operands(this.kind, this.all.toReversed());
  }
}

/** Fusion says only that a sketch is over-constrained, so what already holds the entities is looked up. */
function explaining<T>(operands: Operands, what: string, context: ToolContext, relate: () => T): T {
  try {
    return relate();
  } catch (error) {
    if (!(error instanceof EngineError) || error.code !== 'api') throw error;
    if (/invalid argument/i.test(error.message)) operands.wrong();
    const holders = holdersOf(operands.all, context);
    return fail(
      'operation_failed',
      `${what} could not be added. ${error.message.replace(/^\d+ : /, '')}${holders && ` These entities already have: ${holders}.`}`,
      'Change or delete one of those first. Shapes are drawn fully constrained unless constrain is false.',
    );
  }
}

/** Horizontal means along the caller's first coordinate, which on the YZ plane is the sketch's Y. */
const isSketchX = (canvas: Canvas, kind: 'horizontal' | 'vertical'): boolean =>
  Math.abs(canvas.step([literal(1), literal(0)]).x.value) > 0.5 === (kind === 'horizontal');

function constrain(canvas: Canvas, kind: ConstraintKind, given: Operands): Relation | undefined {
  const { constraints } = canvas;
  switch (kind) {
    case 'horizontal':
    case 'vertical': {
      const name = isSketchX(canvas, kind) ? 'addHorizontal' : 'addVertical';
      return given.all.length === 1
        ? constraints[name](given.get('SketchLine', 0, 1))
        : constraints[`${name}Points`](...given.pair('SketchPoint'));
    }
    case 'parallel':
    case 'perpendicular':
    case 'collinear':
      return constraints[
        ({ parallel: 'addParallel', perpendicular: 'addPerpendicular', collinear: 'addCollinear' } as const)[kind]
      ](...given.pair('SketchLine'));
    case 'equal':
    case 'tangent':
    case 'concentric':
    case 'smooth':
      return constraints[
        ({ equal: 'addEqual', tangent: 'addTangent', concentric: 'addConcentric', smooth: 'addSmooth' } as const)[kind]
      ](...given.pair('SketchCurve'));
    case 'coincident':
      return constraints.addCoincident(
        given.pointFirst().get('SketchPoint', 0, 2),
        given.pointFirst().get('SketchEntity', 1, 2),
      );
    case 'midpoint':
      return constraints.addMidPoint(
        given.pointFirst().get('SketchPoint', 0, 2),
        given.pointFirst().get('SketchCurve', 1, 2),
      );
    case 'symmetry':
      return constraints.addSymmetry(
        given.get('SketchEntity', 0, 3),
        given.get('SketchEntity', 1, 3),
        given.get('SketchLine', 2, 3),
      );
    default:
      if (given.all.length === 0) given.wrong();
      for (const entity of given.all) entity.isFixed = kind === 'fix';
      return undefined;
  }
}

/** Fixing makes no constraint object, so it gives none. */
export function addConstraint(
  canvas: Canvas,
  kind: ConstraintKind,
  entities: readonly SketchEntity[],
  what: string,
): Relation | undefined {
  const operands = new Operands(kind, entities);
  return explaining(operands, what, canvas.context, () => constrain(canvas, kind, operands));
}

export function endPlaces(line: SketchLine): [Vec3, Vec3] {
  const { startSketchPoint, endSketchPoint } = read(line, {
    startSketchPoint: { geometry: true },
    endSketchPoint: { geometry: true },
  });
  return [startSketchPoint.geometry, endSketchPoint.geometry];
}

/** Where two lines would cross, and the end of each that is further from there. */
export function cornerOf(one: SketchLine, two: SketchLine): { corner: Vec3; far: [Vec3, Vec3] } {
  const [[a, b], [c, d]] = [endPlaces(one), endPlaces(two)];
  const turn = cross(unit(subtract(b, a)), unit(subtract(d, c)))[2];
  if (Math.abs(turn) < 1e-9) fail('invalid_arguments', 'The two lines are parallel.', 'Pick lines that make a corner.');
  const corner = add(a, scale(unit(subtract(b, a)), cross(subtract(c, a), unit(subtract(d, c)))[2] / turn));
  const further = (p: Vec3, q: Vec3): Vec3 => (distance(p, corner) > distance(q, corner) ? p : q);
  return { corner, far: [further(a, b), further(c, d)] };
}

function measure({ sketchDimensions }: Sketch, kind: DimensionKind, given: Operands, isX: boolean): SketchDimension {
  if (kind === 'diameter' || kind === 'radius') {
    const curve = given.get('SketchCurve', 0, 1);
    return sketchDimensions[kind === 'radius' ? 'addRadialDimension' : 'addDiameterDimension'](
      curve,
      curve.boundingBox.max,
    );
  }
  if (kind === 'angular') {
    // The place of the text picks the quadrant: the one between the lines as they are drawn.
    const { far } = cornerOf(...given.pair('SketchLine'));
    return sketchDimensions.addAngularDimension(...given.pair('SketchLine'), midpoint(...far));
  }
  const [other, line] = given.pointFirst().all;
  if (kind === 'aligned' && other && is(line, 'SketchLine') && given.all.length === 2)
    return sketchDimensions.addOffsetDimension(line, other, boxCentre(line.boundingBox));
  const only = given.all.length === 1 ? given.get('SketchLine', 0, 1) : undefined;
  const [from, to] = only ? [only.startSketchPoint, only.endSketchPoint] : given.pair('SketchPoint');
  const [a, b] = [from.geometry, to.geometry];
  const square = isX
    ? DimensionOrientations.HorizontalDimensionOrientation
    : DimensionOrientations.VerticalDimensionOrientation;
  const orientation =
    kind === 'length' || kind === 'aligned' ? DimensionOrientations.AlignedDimensionOrientation : square;
  return sketchDimensions.addDistanceDimension(
    from,
    to,
    orientation,
    add(midpoint(a, b), scale(leftOf(subtract(b, a)), 0.15)),
  );
}

/** A dimension's expression, checked. A distance has no sign, and only one along an axis can be zero. */
export function dimensionExpression(
  { values }: ToolContext,
  kind: string,
  given: number | string,
  what: string,
): string {
  const expression = withUnit(given, kind === 'angular' ? 'deg' : 'mm');
  if (kind === 'angular') values.angle(expression, what);
  else if (kind === 'offset_curves') values.length(expression, what);
  else if (!(['horizontal', 'vertical'].includes(kind) && values.length(expression, what) === 0))
    values.size(expression, what);
  return expression;
}

/** Without a value, the dimension holds what it measures now. */
export function addDimension(
  canvas: Canvas,
  kind: DimensionKind,
  entities: readonly SketchEntity[],
  value: number | string | undefined,
  what: string,
): SketchDimension {
  const { context, sketch } = canvas;
  const expression = value === undefined ? undefined : dimensionExpression(context, kind, value, 'value');
  const operands = new Operands(kind, entities);
  const isX = isSketchX(canvas, kind === 'vertical' ? kind : 'horizontal');
  const dimension = explaining(operands, what, context, () => measure(sketch, kind, operands, isX));
  if (expression) dimension.parameter.expression = expression;
  return dimension;
}
