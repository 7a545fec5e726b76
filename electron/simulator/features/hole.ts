import { ExtentDirections, FeatureOperations } from '../../adsk/declarations';
import type { ValueInput } from '../../adsk/declarations';
import { multiply, translation } from '../../geometry/matrices';
import type { Matrix, Vec2, Vec3 } from '../../geometry/vectors';
import { Body } from '../brep/bodies';
import type { Build } from '../history';
import type { NamedShape } from '../kernel/named-shape';
import { GeometryError } from '../kernel/occt';
import { rod, turned } from '../kernel/sweeps';
import { expectAll, inputs, needsFusion, provide, refuse } from '../objects';
import type { SimObject } from '../objects';
import { Point } from '../sketch/curves';
import { SKETCHES } from '../sketch/sketch-data';
import { defineStep, stepCollection } from '../steps';
import { throughAll } from './extents';
import { Features } from './features';
import { applyRecipe } from './operations';
import { threadInfos } from './thread-data';
import type { ThreadSpec } from './thread-data';

export interface Hole<Value> {
  points: { sketch: string; point: string }[];
  diameter: Value;
  tipAngle: Value;
  /** Through all without it. */
  depth?: Value;
  counterbore?: { diameter: Value; depth: Value };
  countersink?: { diameter: Value; angle: Value };
  /** A tapped hole has its thread's minor diameter, whatever `diameter` says. */
  thread?: ThreadSpec;
  /** A hole runs against its sketch's normal unless this is set. */
  reversed?: boolean;
  participants?: string[];
}

/** The radii and depths of a hole's mouth, down to where the plain bore starts. */
function mouthOf({ counterbore, countersink }: Hole<string>, radius: number, build: Build): Vec2[] {
  const head = counterbore ?? countersink;
  if (!head) return [[radius, 0]];
  const wide = build.number(head.diameter) / 2;
  const depth = 'depth' in head ? build.number(head.depth) : (wide - radius) / Math.tan(build.number(head.angle) / 2);
  if (wide <= radius || depth <= 0)
    throw new GeometryError('A counterbore or countersink must be wider than its hole.');
  return [[wide, 0], ...(counterbore ? [[wide, depth] as const] : []), [radius, depth]];
}

export const holeStep = defineStep<Hole<string>>({
  type: 'HoleFeature',
  label: 'Hole',
  build(data, build) {
    const { participants } = data;
    const radius = (data.thread?.minor ?? build.number(data.diameter)) / 2;
    const blind = data.depth ? build.number(data.depth) : undefined;
    if (radius <= 0 || (blind ?? 1) <= 0)
      throw new GeometryError('The diameter and depth of a hole must be above zero.');
    const tip = blind ? radius / Math.tan(build.number(data.tipAngle) / 2) : 0;
    const mouth = mouthOf(data, radius, build);
    const shoulder = mouth.at(-1)?.[1] ?? 0;
    if (blind && blind <= shoulder)
      throw new GeometryError('A hole must be deeper than its counterbore or countersink.');
    const places = data.points.map(({ sketch: id, point }) => {
      const sketch = build.get(SKETCHES, id);
      const at = sketch?.points.get(point);
      if (!sketch || !at) throw new GeometryError('The position of the hole is lost.');
      return { point, frame: multiply(sketch.frame, translation([at[0], at[1], 0])) };
    });
    applyRecipe(
      { operation: FeatureOperations.CutFeatureOperation, participants },
      (at, prefix, now) => {
        const depth = blind ?? shoulder + throughAll(multiply(at, places[0]?.frame ?? at), participants, now);
        const outline: Vec2[] = [[0, 0], ...mouth, [radius, depth], [0, depth + tip]];
        const sign = data.reversed ? 1 : -1;
        const section = outline.map(([x, z]): Vec3 => [x, 0, sign * z]);
        const drill = (name: string, place: Matrix): NamedShape =>
          mouth.length === 1 && tip < 1e-12
            ? rod(radius, sign * depth, name, place)
            : turned(section, name).moved(place);
        return places.map(({ point, frame }) => drill(`${prefix}:${point}`, multiply(at, frame)));
      },
      build,
    );
  },
});

const holeInputs = inputs<Hole<ValueInput>>();

function createInput(diameter: ValueInput, head: Partial<Hole<ValueInput>> = {}): SimObject {
  const state: Hole<ValueInput> = { points: [], diameter, tipAngle: '118 deg', ...head };
  const set = (fields: Partial<Hole<ValueInput>>): boolean => !!Object.assign(state, fields);
  return holeInputs.make('HoleFeatureInput', state, {
    setPositionBySketchPoints: (points) =>
      set({ points: expectAll(points, Point).map(({ id, record }) => ({ sketch: record.parent, point: id })) }),
    setDistanceExtent: (depth) => set({ depth }),
    setAllExtent: (direction) =>
      set({ depth: undefined, reversed: direction === ExtentDirections.NegativeExtentDirection }),
    setToTappedHole: (info) => set({ thread: threadInfos.stateOf(info) }),
    set isModeled(modeled: boolean) {
      if (modeled) needsFusion('a modelled thread in a hole feature');
    },
    set tipAngle(tipAngle: ValueInput) {
      set({ tipAngle });
    },
    set isDefaultDirection(isDefault: boolean) {
      set({ reversed: !isDefault });
    },
    set participantBodies(bodies: readonly SimObject[]) {
      set({ participants: expectAll(bodies, Body).map(({ id }) => id) });
    },
  });
}

provide('Features', Features).members = {
  get holeFeatures() {
    return stepCollection('HoleFeatures', this, holeStep.type, {
      createSimpleInput: (bore) => createInput(bore),
      createCounterboreInput: (bore, diameter, depth) => createInput(bore, { counterbore: { diameter, depth } }),
      createCountersinkInput: (bore, diameter, angle) => createInput(bore, { countersink: { diameter, angle } }),
      add: (input) => {
        const { diameter, tipAngle, depth, counterbore, countersink, ...rest } = holeInputs.stateOf(input);
        if (rest.points.length === 0) refuse('InternalValidationError : logicalSelection', 2);
        return this.add(holeStep, (parameter) => ({
          ...rest,
          diameter: parameter('HoleDiameter', diameter),
          tipAngle: parameter('TipAngle', tipAngle, 'angle'),
          depth: depth === undefined ? undefined : parameter('HoleDepth', depth),
          counterbore: counterbore && {
            diameter: parameter('CounterboreDiameter', counterbore.diameter),
            depth: parameter('CounterboreDepth', counterbore.depth),
          },
          countersink: countersink && {
            diameter: parameter('CountersinkDiameter', countersink.diameter),
            angle: parameter('CountersinkAngle', countersink.angle, 'angle'),
          },
        }));
      },
    });
  },
};
