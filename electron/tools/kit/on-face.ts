import { z } from 'zod';
import { readAll } from '../../adsk';
import type { BRepBody, BRepFace, Vec3 } from '../../adsk';
import { boxAround, boxesMeet, dot, subtract } from '../../geometry/vectors';
import { Canvas } from './canvas';
import { fail } from './errors';
import { requireFlat } from './planes';
import { mm, point3 } from './quantities';
import { surveyFaces } from './topology';
import type { ToolContext } from './context';
import type { Live, Spot } from './live';
import type { FaceSurvey } from './topology';

export const facePoints = z.array(point3).min(1).max(2000).describe('Model points on the face');

/** In centimetres. */
const ON_PLANE = 1e-3;

/** Several faces will do when they lie in one plane, as the top of a slotted plate does. */
function oneOfLevel([first, ...rest]: readonly FaceSurvey[]): BRepFace | undefined {
  const normal = first?.direction;
  const level =
    normal &&
    rest.every(
      ({ direction, centre }) =>
        direction && dot(direction, normal) > 1 - 1e-9 && Math.abs(dot(subtract(centre, first.centre), normal)) < 1e-6,
    );
  return level ? first.ref : undefined;
}

function planeOf(body: BRepBody, selectors: readonly string[], { find }: ToolContext): BRepFace {
  const faces = find.faces(body, selectors);
  if (faces[0] && faces.length === 1) return requireFlat(faces[0]);
  return oneOfLevel(surveyFaces(faces)) ?? requireFlat(find.face(body, selectors));
}

/** The flat face in whose plane all the positions lie. A step inside a part has no simple selector. */
export function faceThrough(
  body: BRepBody,
  positions: readonly (readonly [string, string, string])[],
  { values, ids }: ToolContext,
): BRepFace {
  const points = positions.map(([x, y, z], i): Vec3 => {
    const what = `positions[${i}]`;
    return [values.length(x, what), values.length(y, what), values.length(z, what)];
  });
  const inPlane = surveyFaces(body.faces).filter(
    ({ direction, centre }) =>
      direction && points.every((point) => Math.abs(dot(subtract(point, centre), direction)) <= ON_PLANE),
  );
  // A face's plane runs on past its edges, and can meet a point that lies on another face.
  const boxes = readAll(
    inPlane.map(({ ref }) => ref),
    { boundingBox: true },
  );
  const reach = boxAround(points);
  const near = inPlane.filter((_, i) => boxes[i] && boxesMeet(boxes[i].boundingBox, reach, ON_PLANE));
  const faces = near.length > 0 ? near : inPlane;
  if (faces.length === 0) {
    fail(
      'invalid_arguments',
      `No flat face of body "${body.name}" holds all the positions.`,
      'Give model coordinates on one flat face. For a round face, sketch a circle on a plane and extrude it as a cut.',
    );
  }
  const choices = (): string[] => faces.slice(0, 10).map((face) => ids.of(face.ref));
  return (
    oneOfLevel(faces) ??
    fail(
      'ambiguous',
      'The positions lie in the planes of faces that point different ways.',
      `Pass face as one of ${choices().join(', ')}; fusion_list_body_topology says where each is.`,
    )
  );
}

/** A new sketch on a flat face, or on the one that selectors pick, for a feature that is drawn there. */
export function sketchOnFace(body: BRepBody, face: BRepFace | string[], context: ToolContext, name?: string): Canvas {
  context.effects.requireModelling();
  const canvas = Canvas.on(Array.isArray(face) ? planeOf(body, face, context) : face, context);
  if (name) canvas.sketch.name = name;
  return canvas;
}

/** A point of model space that must lie on the sketch's plane: where it is, and its spot in the sketch. */
export function placeOn(
  canvas: Canvas,
  [x, y, z]: readonly [string, string, string],
  what: string,
): { at: Vec3; spot: Spot } {
  const place: [Live, Live, Live] = [canvas.live(x, what), canvas.live(y, what), canvas.live(z, what)];
  const at: Vec3 = [place[0].value, place[1].value, place[2].value];
  const off = Math.abs(canvas.heightOf(at));
  if (off > ON_PLANE)
    fail(
      'invalid_arguments',
      `${what} is ${Number(mm(off).toFixed(4))} mm off the face.`,
      'Give model coordinates on the face; fusion_list_body_topology says where it is.',
    );
  return { at, spot: canvas.under(place) };
}
