import { randomUUID } from 'node:crypto';
import { BooleanTypes } from '../../adsk/declarations';
import { frameMatrix } from '../../geometry/matrices';
import { cross, distance, unit } from '../../geometry/vectors';
import type { Matrix, Vec3 } from '../../geometry/vectors';
import { combine } from '../kernel/booleans';
import { NamedShape } from '../kernel/named-shape';
import type { Shape } from '../kernel/occt';
import { centredBox, frustum, sphere } from '../kernel/primitives';
import { transformed } from '../kernel/shapes';
import { newRevision } from '../history';
import { ROOT } from '../model';
import type { Model } from '../model';
import { expect, inputs, object, provide, provideStatics, refuse } from '../objects';
import { Body } from './bodies';
import type { BodyState } from './references';
import { Part } from './topology';

/** A body that is in no design. `placed` is its shape. */
export class TemporaryBody extends Body {
  private current: BodyState;

  constructor(model: Model, solid: NamedShape) {
    super(model, randomUUID());
    this.current = { id: this.id, component: ROOT, order: 0, solid, revision: newRevision() };
  }

  override get exists(): boolean {
    return true;
  }

  override get state(): BodyState {
    return this.current;
  }

  become(solid: NamedShape): true {
    this.current = { ...this.current, solid, revision: newRevision() };
    return true;
  }
}

provide('BRepBody', Body).members = {
  get isTemporary() {
    return this instanceof TemporaryBody;
  },
};

provide('BRepBody', TemporaryBody).members = {
  parentComponent: null,
  get entityToken() {
    return refuse('a temporary body has no token');
  },
};

const boxes = inputs<{ frame: Matrix; size: Vec3 }>();

provideStatics('OrientedBoundingBox3D', () => ({
  create(centre, along, across, ...size) {
    const [x, y] = [unit(along), unit(across)];
    return boxes.make('OrientedBoundingBox3D', { frame: frameMatrix(centre, x, y, cross(x, y)), size });
  },
}));

const BOOLEANS = {
  [BooleanTypes.DifferenceBooleanType]: 'cut',
  [BooleanTypes.IntersectionBooleanType]: 'intersect',
  [BooleanTypes.UnionBooleanType]: 'join',
} as const;

provideStatics('TemporaryBRepManager', (app) => {
  const bodyOf = (shape: Shape): Body => new TemporaryBody(app.requireActive(), NamedShape.of(shape, 'temporary'));
  const manager = object('TemporaryBRepManager', {
    copy: (entity) =>
      entity instanceof Body ? new TemporaryBody(entity.model, entity.placed) : bodyOf(expect(entity, Part).shape),
    transform: (body, matrix) => expect(body, TemporaryBody).become(expect(body, Body).placed.moved(matrix)),
    createBox(box) {
      const { frame, size } = boxes.stateOf(box);
      return Math.min(...size) > 0 ? bodyOf(transformed(centredBox(size), frame)) : refuse('invalid argument box');
    },
    createCylinderOrCone: (from, fromRadius, to, toRadius) =>
      distance(from, to) > 0 && Math.min(fromRadius, toRadius) >= 0 && fromRadius + toRadius > 0
        ? bodyOf(frustum(from, fromRadius, to, toRadius))
        : refuse('invalid argument pointOne'),
    createSphere: (centre, radius) => (radius > 0 ? bodyOf(sphere(centre, radius)) : refuse('invalid argument radius')),
    booleanOperation(target, tool, type) {
      const body = expect(target, TemporaryBody);
      return body.become(combine(BOOLEANS[type], body.placed, [expect(tool, Body).placed], 'temporary'));
    },
  });
  return { get: () => manager };
});
