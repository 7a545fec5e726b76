import type { SketchArc, SketchCurve, SketchLine, SketchPoint, Vec3 } from '../../adsk';
import { leftOf, TURN } from '../../geometry/sketch-figures';
import { add, distance, scale, subtract, unit } from '../../geometry/vectors';
import type { Canvas } from './canvas';
import { fail } from './errors';
import { literal, polar, positionOf, sum } from './live';
import type { Live, Pair } from './live';
import { isLiteral } from './values';

const offsetBy = (point: Vec3, ...steps: Vec3[]): Vec3 => steps.reduce(add, point);
const endsOfLine = (line: SketchLine): [SketchPoint, SketchPoint] => [line.startSketchPoint, line.endSketchPoint];

/** Joins each line to the next by a tangent arc through the given point. The arcs are equal. */
function roundOff({ sketch }: Canvas, lines: readonly SketchLine[], through: readonly Vec3[]): SketchArc[] {
  const { geometricConstraints: constraints, sketchCurves } = sketch;
  const arcs = lines.map((line, i) => {
    const next = lines[(i + 1) % lines.length] ?? line;
    const arc = sketchCurves.sketchArcs.addByThreePoints(
      line.endSketchPoint,
      through[i] ?? [0, 0, 0],
      next.startSketchPoint,
    );
    for (const side of [line, next]) constraints.addTangent(side, arc);
    return arc;
  });
  for (const arc of arcs.slice(1)) constraints.addEqual(arcs[0] ?? arc, arc);
  return arcs;
}

/** From the lowest corner of its box. */
export function drawRoundedRectangle(canvas: Canvas, [u, v]: Pair, [width, height]: Pair, radius: Live): SketchCurve[] {
  const [w, h, r] = [width.value, height.value, radius.value];
  if (2 * r > Math.min(w, h) - 1e-7)
    fail(
      'invalid_arguments',
      'The corner radius must be under half the shorter side.',
      'Give a smaller radius, or draw a slot.',
    );
  const at = (du: number, dv: number): Vec3 => positionOf(canvas.at([literal(u.value + du), literal(v.value + dv)]));
  const { sketchCurves, geometricConstraints, sketchDimensions } = canvas.sketch;
  const line = (from: Vec3, to: Vec3): SketchLine => {
    const side = sketchCurves.sketchLines.addByTwoPoints(from, to);
    geometricConstraints[Math.abs(from[0] - to[0]) < 1e-9 ? 'addVertical' : 'addHorizontal'](side);
    return side;
  };
  const [left, low] = [line(at(0, h - r), at(0, r)), line(at(r, 0), at(w - r, 0))];
  const [right, high] = [line(at(w, r), at(w, h - r)), line(at(w - r, h), at(r, h))];
  const inset = r * (1 - Math.SQRT1_2);
  const through = [at(inset, inset), at(w - inset, inset), at(w - inset, h - inset), at(inset, h - inset)];
  const arcs = roundOff(canvas, [left, low, right, high], through);
  const [corner, turned] = [canvas.at([u, v]), Math.abs(at(w, 0)[0] - at(0, 0)[0]) < 1e-9];
  canvas.span(left.endSketchPoint, right.startSketchPoint, turned ? 'y' : 'x', width, corner);
  canvas.span(low.startSketchPoint, high.endSketchPoint, turned ? 'x' : 'y', height, corner);
  for (const arc of arcs.slice(0, 1))
    canvas.dimension(radius, () => sketchDimensions.addRadialDimension(arc, at(0, 0)));
  canvas.pinAlong(left.endSketchPoint, turned ? 'y' : 'x', corner);
  canvas.pinAlong(low.startSketchPoint, turned ? 'x' : 'y', corner);
  return [low, right, high, left, ...arcs];
}

/** Between the centres of its two ends. */
export function drawSlot(canvas: Canvas, from: Pair, to: Pair, width: Live): SketchCurve[] {
  const [first, second] = [canvas.at(from), canvas.at(to)];
  const [a, b] = [positionOf(first), positionOf(second)];
  if (distance(a, b) < 1e-7)
    fail('invalid_arguments', 'The two centres of a slot are at one place.', 'Move one, or draw a circle.');
  const along = scale(unit(subtract(b, a)), width.value / 2);
  const [back, left] = [scale(along, -1), leftOf(along)];
  const { sketchLines } = canvas.sketch.sketchCurves;
  const lines = [
    sketchLines.addByTwoPoints(offsetBy(b, left), offsetBy(a, left)),
    sketchLines.addByTwoPoints(subtract(a, left), subtract(b, left)),
  ];
  const arcs = roundOff(canvas, lines, [offsetBy(a, back), offsetBy(b, along)]);
  for (const arc of arcs.slice(0, 1))
    canvas.dimension(width, () => canvas.dimensions.addDiameterDimension(arc, offsetBy(a, back, back)));
  arcs.forEach((arc, i) => canvas.pin(arc.centerSketchPoint, i === 0 ? first : second));
  return [...lines, ...arcs];
}

/** Holds a point at an angle from a pinned centre. Along an axis a constraint does it, and `size` gives the distance. */
function aim(
  canvas: Canvas,
  centre: SketchPoint,
  point: SketchPoint,
  [at, radius, angle]: [Pair, Live, Live],
  size: () => void,
): void {
  const spot = canvas.at(polar(at, radius, angle));
  const [dx, dy] = subtract(positionOf(spot), positionOf(canvas.at(at)));
  if (!isLiteral(angle.expression) || Math.min(Math.abs(dx), Math.abs(dy)) > 1e-9) return void canvas.pin(point, spot);
  canvas.constraints[Math.abs(dy) < 1e-9 ? 'addHorizontalPoints' : 'addVerticalPoints'](centre, point);
  size();
}

/** Equal sides in a construction circle of `diameter`, with the first corner at `angle`. */
export function drawPolygon(canvas: Canvas, centre: Pair, diameter: Live, sides: number, angle: Live): SketchCurve[] {
  const { sketchCurves, geometricConstraints, sketchDimensions, sketchPoints } = canvas.sketch;
  const radius = sum([0.5, diameter]);
  const circle = sketchCurves.sketchCircles.addByCenterRadius(positionOf(canvas.at(centre)), radius.value);
  circle.isConstruction = true;
  canvas.pin(circle.centerSketchPoint, canvas.at(centre));
  const places = Array.from({ length: sides }, (_, i) =>
    positionOf(canvas.at(polar(centre, radius, literal(angle.value + (i * TURN) / sides)))),
  );
  const corners = places.map((place) => sketchPoints.add(place));
  const lines = corners.map((corner, i) =>
    sketchCurves.sketchLines.addByTwoPoints(corner, corners[(i + 1) % sides] ?? corner),
  );
  for (const corner of corners) geometricConstraints.addCoincident(corner, circle);
  for (const line of lines.slice(1)) geometricConstraints.addEqual(lines[0] ?? line, line);
  for (const first of corners.slice(0, 1)) {
    aim(canvas, circle.centerSketchPoint, first, [centre, radius, angle], () =>
      canvas.dimension(diameter, () => sketchDimensions.addDiameterDimension(circle, places[0] ?? [0, 0, 0])),
    );
  }
  return [...lines, circle];
}

/** `size` is its two whole axes, and `angle` the direction of the first. */
export function drawEllipse(canvas: Canvas, centre: Pair, size: Pair, angle: Live): SketchCurve[] {
  const isUpright = size[1].value > size[0].value;
  const [major, minor] = [sum([0.5, size[isUpright ? 1 : 0]]), sum([0.5, size[isUpright ? 0 : 1]])];
  const turned = ({ expression, value }: Live): Live => ({
    expression: `(${expression}) + 90 deg`,
    value: value + TURN / 4,
  });
  const heading = isUpright ? turned(angle) : angle;
  const [tip, side] = [
    positionOf(canvas.at(polar(centre, major, heading))),
    positionOf(canvas.at(polar(centre, minor, turned(heading)))),
  ];
  const { sketchCurves, sketchDimensions } = canvas.sketch;
  const ellipse = sketchCurves.sketchEllipses.add(positionOf(canvas.at(centre)), tip, side);
  canvas.pin(ellipse.centerSketchPoint, canvas.at(centre));
  const [start, end] = endsOfLine(ellipse.majorAxisLine);
  aim(
    canvas,
    ellipse.centerSketchPoint,
    distance(start.geometry, tip) < 1e-6 ? start : end,
    [centre, major, heading],
    () => canvas.dimension(major, () => sketchDimensions.addEllipseMajorRadiusDimension(ellipse, tip)),
  );
  canvas.dimension(minor, () => sketchDimensions.addEllipseMinorRadiusDimension(ellipse, side));
  return [ellipse];
}
