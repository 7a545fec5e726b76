import { attempt, readAll } from '../../adsk';
import { pointMm } from '../kit';
import type { Construction, Fields, ToolContext } from '../kit';

const SHAPE = {
  entityToken: true,
  name: true,
  isVisible: true,
  component: { name: true },
  errorOrWarningMessage: true,
  as: {
    ConstructionPlane: { geometry: { origin: true, normal: true } },
    ConstructionAxis: { geometry: { origin: true, direction: true } },
    ConstructionPoint: { geometry: true },
  },
} as const;

/** Places are in the space of the entity's own component. */
export const describeAll = (entities: readonly Construction[], { ids }: ToolContext): Fields[] =>
  readAll<Construction, typeof SHAPE>(entities, SHAPE).map((row) => {
    const { ConstructionPlane: plane, ConstructionAxis: axis, ConstructionPoint: point } = row.as;
    // One that has failed or is rolled back has no geometry.
    const geometry = attempt(() => ({
      origin_mm: pointMm(plane?.geometry.origin ?? axis?.geometry.origin ?? point?.geometry ?? [0, 0, 0]),
      normal: plane?.geometry.normal,
      direction: axis?.geometry.direction,
    }));
    return {
      id: ids.of(row),
      name: row.name,
      type: plane ? 'plane' : axis ? 'axis' : 'point',
      component: row.component.name,
      ...geometry,
      visible: row.isVisible,
      problem: row.errorOrWarningMessage || undefined,
    };
  });
