import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { multiply, rotation, translation } from '../../geometry/matrices';
import { distance } from '../../geometry/vectors';
import { blend } from './blends';
import { combine } from './booleans';
import { integralsOf } from './closed-forms';
import { curveOf } from './geometry';
import { NamedShape } from './named-shape';
import { loadKernel, oc } from './occt';
import { centredBox } from './primitives';
import { fromXyz } from './shapes';
import { rod, turned } from './sweeps';

const { PI } = Math;

beforeAll(loadKernel);

const box = (x, y, z) => NamedShape.of(centredBox([x, y, z]), 'box');
const pin = (radius, height, at) => rod(radius, height, 'pin', translation(at));

test('half a rod has its centroids at 4r/3π and 2r/π', () => {
  const [half] = combine('cut', rod(3, 5, 'rod'), [box(20, 20, 20).moved(translation([0, -10, 0]))], 'cut').solids();
  const faces = half.faces.shapes.map((face) => integralsOf(face)).sort((a, b) => a.size - b.size);
  const expected = [
    [4.5 * PI, 4 / PI],
    [4.5 * PI, 4 / PI],
    [30, 0],
    [15 * PI, 6 / PI],
  ];
  expect(faces.map(({ size, centre }) => [size, centre[1]])).toEqual(
    expected.map((pair) => pair.map((value) => expect.closeTo(value, 11))),
  );
  expect(half.volume).toBeCloseTo(22.5 * PI, 11);
});

test('a cavity takes its volume away, though the faces of its tool were measured before', () => {
  const tool = pin(1, 2, [0, 0, -1]);
  expect(tool.volume).toBeCloseTo(2 * PI, 11);
  expect(combine('cut', box(4, 4, 4), [tool], 'cut').solids()[0].volume).toBeCloseTo(64 - 2 * PI, 11);
});

test('a rod names its faces as a turned rectangle does', () => {
  const heights = (shape) => Object.fromEntries(shape.names.map(([name], i) => [name, shape.surfaceOf(i).centre[2]]));
  const section = [
    [0, 0, 0],
    [1, 0, 0],
    [1, 0, -4],
    [0, 0, -4],
  ] as const;
  const expected = { 'a:0': expect.closeTo(0), 'a:1': expect.closeTo(-2), 'a:2': expect.closeTo(-4) };
  expect([heights(rod(1, -4, 'a')), heights(turned(section, 'a'))]).toEqual([expected, expected]);
});

test("notched, bossed, mirrored and distant parts measure as the kernel's integration says", () => {
  const tenths = (min, max) => fc.integer({ min, max }).map((n) => n / 10 + 0.013);
  const anyPin = fc.record({
    kind: fc.constantFrom('cut', 'join'),
    // Never tangent to a side, where the kernel loosens its edges.
    radius: tenths(3, 12).map((radius) => radius + 0.017),
    at: fc.tuple(tenths(-30, 30), tenths(-20, 20), tenths(-15, 5)),
  });
  const mirror = [-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  const anyPlace = fc.tuple(tenths(0, 60), tenths(-9000, 9000), fc.boolean()).map(([angle, far, mirrored]) => {
    const place = multiply(translation([far, 3, -far]), rotation([1, 2, 3], angle));
    return mirrored ? multiply(place, mirror) : place;
  });
  const property = fc.property(fc.array(anyPin, { maxLength: 3 }), anyPlace, (pins, place) => {
    const slab = box(6, 4, 2);
    const upright = slab.topology.all('edge').flatMap((shape, edge) => {
      const { startPoint, endPoint } = curveOf(shape);
      return startPoint[2] === endPoint[2] ? [] : { edge, size: 0.5 };
    });
    let part = blend('fillet', slab, upright, 'fillet').result;
    for (const { kind, radius, at } of pins) [part] = combine(kind, part, [pin(radius, 1.7, at)], kind).solids();
    [part] = part.moved(place).solids();

    const whole = new oc.GProp_GProps();
    oc.BRepGProp.VolumeProperties(part.shape, whole, 1e-11, false, false);
    expect(part.volume).toBeCloseTo(whole.Mass(), 6);
    for (const face of part.faces.shapes) {
      const kernel = new oc.GProp_GProps();
      oc.BRepGProp.SurfaceProperties(face, kernel, 1e-11, false);
      const { size, centre } = integralsOf(face);
      expect(size).toBeCloseTo(kernel.Mass(), 6);
      expect(distance(centre, fromXyz(kernel.CentreOfMass()))).toBeLessThan(1e-6);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
