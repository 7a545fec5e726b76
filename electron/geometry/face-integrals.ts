import { add, cross, dot, norm, ORIGIN, scale, subtract, unit } from './vectors';
import type { Vec3 } from './vectors';

/** A line or an arc of a face's outline. Seen from outside, the face lies on its left. */
export interface Border {
  from: Vec3;
  to: Vec3;
  /** It turns by `sweep` about `axis`, counter-clockwise where that is positive. */
  arc?: { centre: Vec3; axis: Vec3; radius: number; sweep: number };
}

export interface FaceIntegrals {
  size: number;
  centre: Vec3;
  /** The integral of the outward normal. */
  facing: Vec3;
  /** The integral of the outward normal times the offset from `centre`. */
  bulge: number;
}

const sum = (vectors: readonly Vec3[]): Vec3 => vectors.reduce(add, ORIGIN);
const total = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);

/** The triangle from `apex` to a border's chord, and the segment between that chord and its arc, as area vectors. */
function piecesOf({ from, to, arc }: Border, apex: Vec3): { triangle: Vec3; segment: Vec3 } {
  return {
    triangle: scale(cross(subtract(from, apex), subtract(to, apex)), 0.5),
    segment: arc ? scale(arc.axis, (arc.radius ** 2 * (arc.sweep - Math.sin(arc.sweep))) / 2) : ORIGIN,
  };
}

/** By Stokes's theorem, it depends on the outline alone. */
const facingOf = (pieces: readonly ReturnType<typeof piecesOf>[]): Vec3 =>
  sum(pieces.map(({ triangle, segment }) => add(triangle, segment)));

export function flatFace(borders: readonly Border[]): FaceIntegrals {
  const apex = borders[0]?.from ?? ORIGIN;
  const pieces = borders.map((border) => piecesOf(border, apex));
  const facing = facingOf(pieces);
  const [size, normal] = [norm(facing), unit(facing)];
  const moments = borders.map(({ from, to, arc }, i) => {
    const { triangle = ORIGIN, segment = ORIGIN } = pieces[i] ?? {};
    const ofTriangle = scale(add(subtract(from, apex), subtract(to, apex)), dot(triangle, normal) / 3);
    if (!arc) return ofTriangle;
    // About its circle's centre, a segment's moment is a twelfth of its chord cubed, square to the chord.
    const chord = subtract(to, from);
    const aboutCentre = scale(cross(chord, normal), dot(chord, chord) / 12);
    return sum([ofTriangle, aboutCentre, scale(subtract(arc.centre, apex), dot(segment, normal))]);
  });
  return { size, centre: add(apex, scale(sum(moments), 1 / size)), facing, bulge: 0 };
}

/** Any line on a cylinder runs along it, and any arc runs round it. Undefined when the outline has no arc. */
export function cylindricalFace(borders: readonly Border[]): FaceIntegrals | undefined {
  const arcs = borders.flatMap(({ arc }) => arc ?? []);
  if (!arcs[0]) return undefined;
  const { centre: foot, axis, radius } = arcs[0];
  const strips = arcs.map((arc) => {
    const height = dot(subtract(arc.centre, foot), axis);
    return { height, area: -radius * height * arc.sweep * dot(arc.axis, axis) };
  });
  // Negative for a bore, whose outward normal points at the axis.
  const signed = total(strips.map(({ area }) => area));
  const facing = facingOf(borders.map((border) => piecesOf(border, foot)));
  const height = total(strips.map(({ area, height }) => (area * height) / 2)) / signed;
  const offset = add(scale(axis, height), scale(facing, radius / signed));
  return { size: Math.abs(signed), centre: add(foot, offset), facing, bulge: radius * signed - dot(offset, facing) };
}

/** The volume that faces enclose, by the divergence theorem. */
export function volumeWithin(faces: readonly FaceIntegrals[]): number {
  const apex = faces[0]?.centre ?? ORIGIN;
  return total(faces.map(({ centre, facing, bulge }) => dot(subtract(centre, apex), facing) + bulge)) / 3;
}
