import type { SketchCurve, SketchEntity, SketchPoint } from '../../adsk';
import {
  angle,
  drawEllipse,
  drawPolygon,
  drawRoundedRectangle,
  drawSlot,
  fail,
  length,
  point2,
  positionOf,
  sum,
  z,
} from '../kit';
import type { Canvas, Live, Pair } from '../kit';
import { writeText } from './text';
import type { Lettering } from './text';

/** One flat object for every shape, since several clients refuse a union of objects. */
export const shape = z.strictObject({
  type: z.enum([
    'rectangle',
    'circle',
    'line',
    'polyline',
    'arc',
    'spline',
    'conic',
    'ellipse',
    'polygon',
    'slot',
    'text',
    'point',
  ]),
  center: point2.optional(),
  corner: point2.optional(),
  size: point2.optional(),
  diameter: length.optional().describe('Slot: width'),
  radius: length.optional(),
  angle: angle.optional(),
  points: z.array(point2).max(5000).optional().describe('Arc: start, through, end'),
  sides: z.int().min(3).max(64).optional(),
  rho: z.number().gt(0).lt(1).optional(),
  text: z.string().min(1).max(500).optional(),
  height: length.optional(),
  closed: z.boolean().optional(),
  construction: z.boolean().optional(),
});

export type Shape = z.output<typeof shape> & Partial<Lettering>;

const TAKES: Record<Shape['type'], string> = {
  rectangle: 'size, and perhaps corner or center, radius',
  circle: 'diameter or radius, and perhaps center',
  line: 'points, and perhaps closed',
  polyline: 'points, and perhaps closed',
  arc: 'points: start, through and end',
  spline: 'points, and perhaps closed',
  conic: 'points: start, apex and end, and perhaps rho',
  ellipse: 'size, and perhaps center, angle',
  polygon: 'sides, diameter across its corners, and perhaps center, angle',
  slot: 'points: the middles of its two ends, and diameter',
  text: 'text, height, and perhaps center, angle, align, bold, italic, font',
  point: 'points',
};

/** What one shape has become. An arc's `ends` are in the caller's order, which Fusion does not keep. */
export interface Drawn {
  entities: SketchEntity[];
  ends?: SketchPoint[];
}

const ORIGIN: [string, string] = ['0 mm', '0 mm'];
/** In centimetres. A point that was copied from a reply, with its four decimals, is within this. */
const SAME_PLACE = 1e-5;

/** Draws the caller's shapes. Curves that end at the same place share a point there. */
export class Pen {
  private readonly ends = new Map<string, { u: number; v: number; point: SketchPoint }>();

  constructor(private readonly canvas: Canvas) {}

  /** `what` starts the name of an argument in an error. */
  draw(given: Shape, what: string): Drawn {
    const { type, construction, ...fields } = given;
    const wrong = (): never => fail('invalid_arguments', `${what}${type} takes ${TAKES[type]}.`, 'Give just those.');
    const named = TAKES[type].split(/\W+/);
    if (Object.entries(fields).some(([name, value]) => value !== undefined && !named.includes(name))) wrong();
    if (type === 'text') {
      const { text = wrong(), height = wrong() } = given;
      return { entities: [writeText(this.canvas, { ...given, text, height })] };
    }
    const places = given.points?.map((point) => this.canvas.pair(point, `${what}points`));
    if (type === 'point') return { entities: (places ?? wrong()).map((place) => this.end(place)) };
    const curves = places ? this.through(places, given, what, wrong) : this.outline(given, what, wrong);
    if (construction) for (const curve of curves) curve.isConstruction = true;
    return {
      entities: curves,
      ends: type === 'arc' ? places?.filter((_, i) => i !== 1).map((place) => this.end(place)) : undefined,
    };
  }

  private outline(given: Shape, what: string, wrong: () => never): SketchCurve[] {
    const { canvas } = this;
    const { type, center, corner, size, diameter, radius, sides, angle: turn = '0 deg' } = given;
    const sized = (expression: string | undefined, name: string): Live =>
      canvas.size(expression ?? wrong(), what + name);
    const sizes = (): Pair => [sized(size?.[0], 'size'), sized(size?.[1], 'size')];
    const at = canvas.pair(center ?? corner ?? ORIGIN, what + (corner ? 'corner' : 'center'));
    const heading = { expression: turn, value: canvas.context.values.angle(turn, `${what}angle`) };
    if ((center && corner) || (diameter && radius)) wrong();
    if (type === 'circle')
      return [canvas.circle(canvas.at(at), radius ? sum([2, sized(radius, 'radius')]) : sized(diameter, 'diameter'))];
    if (type === 'ellipse') return drawEllipse(canvas, at, sizes(), heading);
    if (type === 'polygon') return drawPolygon(canvas, at, sized(diameter, 'diameter'), sides ?? wrong(), heading);
    if (type !== 'rectangle') return wrong();
    const [width, height] = sizes();
    const lowest: Pair = center ? [sum([1, at[0]], [-0.5, width]), sum([1, at[1]], [-0.5, height])] : at;
    return radius
      ? drawRoundedRectangle(canvas, lowest, [width, height], sized(radius, 'radius'))
      : canvas.rectangle(lowest, [width, height]);
  }

  private through(
    places: Pair[],
    { type, closed, diameter, rho = 0.5 }: Shape,
    what: string,
    wrong: () => never,
  ): SketchCurve[] {
    const { canvas } = this;
    const curves = canvas.sketch.sketchCurves;
    const [first = wrong(), second = wrong(), third, ...more] = places;
    if (type === 'slot')
      return third ? wrong() : drawSlot(canvas, first, second, canvas.size(diameter ?? wrong(), `${what}diameter`));
    if (type === 'arc' || type === 'conic') {
      if (!third || more.length > 0) return wrong();
      const area =
        (second[0].value - first[0].value) * (third[1].value - first[1].value) -
        (second[1].value - first[1].value) * (third[0].value - first[0].value);
      if (Math.abs(area) < 1e-12)
        fail('invalid_arguments', `${what}points: the three are in line.`, 'Move the middle one, or draw a line.');
      if (type === 'conic')
        return [curves.sketchConicCurves.add(this.end(first), this.end(third), this.end(second), rho)];
      const arc = curves.sketchArcs.addByThreePoints(this.end(first), positionOf(canvas.at(second)), this.end(third));
      canvas.constraints.addCoincident(canvas.point(canvas.at(second)), arc);
      return [arc];
    }
    const points = places.map((place) => this.end(place)).filter((point, i, all) => point !== all[i - 1]);
    const isLoop = points.length > 1 && points[0] === points.at(-1);
    if (isLoop) points.pop();
    const closes = closed === true || isLoop;
    if (points.length < (closes ? 3 : 2))
      fail(
        'invalid_arguments',
        `${what}points: too few of them differ.`,
        'An open curve needs two, and a closed one three.',
      );
    if (type === 'spline') {
      const spline = curves.sketchFittedSplines.add(points);
      if (closes) spline.isClosed = true;
      return [spline];
    }
    const { sketchLines } = curves;
    return points
      .slice(0, closes ? undefined : -1)
      .map((from, i) => sketchLines.addByTwoPoints(from, points[(i + 1) % points.length] ?? from));
  }

  private end(place: Pair): SketchPoint {
    const [u, v] = [place[0].value / SAME_PLACE, place[1].value / SAME_PLACE];
    const cellOf = (across: number, up: number): string => `${Math.round(u) + across} ${Math.round(v) + up}`;
    const near = [0, -1, 1]
      .flatMap((across) => [0, -1, 1].flatMap((up) => this.ends.get(cellOf(across, up)) ?? []))
      .find((end) => Math.max(Math.abs(end.u - u), Math.abs(end.v - v)) <= 1);
    if (near) return near.point;
    const point = this.canvas.point(this.canvas.at(place));
    this.ends.set(cellOf(0, 0), { u, v, point });
    return point;
  }
}
