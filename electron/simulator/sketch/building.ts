import type { Matrix, Vec2 } from '../../geometry/vectors';
import type { Build } from '../history';
import { GeometryError } from '../kernel/occt';
import type { ParameterRecord } from '../parameter-values';
import { Clusters } from './clusters';
import { conflict, isJoin, measure } from './equations';
import { follow } from './links';
import type { LinkRecord } from './links';
import { Users } from './network';
import type { Network } from './network';
import { emptyGeometry, endsOf } from './sketch-data';
import type { CurveRecord, Join, PointRecord, RelationRecord, SolvedSketch, TextRecord } from './sketch-data';

const byId = <R extends { id: string }>(records: readonly R[]): Map<string, R> =>
  new Map(records.map((record) => [record.id, record]));

/** Of two fitted splines, the later one follows the earlier. */
function joinsOf(relations: readonly RelationRecord[], network: Network): Map<string, Join[]> {
  const joins = new Map<string, Join[]>();
  for (const { type, entities } of relations.filter((relation) => isJoin(relation, network))) {
    const rank = (curve: CurveRecord): number =>
      curve.type === 'SketchFittedSpline' && endsOf(curve).length ? curve.order : 0;
    const [other, spline] = entities.flatMap((id) => network.curve(id) ?? []).sort((a, b) => rank(a) - rank(b));
    if (other && spline)
      joins.set(spline.id, [...(joins.get(spline.id) ?? []), { other, smooth: type === 'SmoothConstraint' }]);
  }
  return joins;
}

/** Solves a whole sketch, with everything that its links place. */
export function buildSketch(frame: Matrix, build: Build): SolvedSketch {
  const points = byId(build.children('sketch-point') as PointRecord[]);
  const curves = byId(build.children('sketch-curve') as CurveRecord[]);
  const relations = build.children('sketch-relation') as RelationRecord[];
  const links = build.children('sketch-link') as LinkRecord[];
  const values = new Map(relations.map(({ id, parameter }) => [id, parameter ? build.number(parameter) : 0]));
  const linked = new Map<string, Vec2>();
  const network: Network = {
    users: new Users([...curves.values(), ...relations]),
    point: (id) => points.get(id) as PointRecord,
    curve: (id) => curves.get(id),
    valueOf: ({ id }) => values.get(id) ?? 0,
    nameOf: ({ parameter }) => (build.record(parameter ?? '') as ParameterRecord).name,
    linkedPlace: ({ id, at }) => linked.get(id) ?? at,
    linkedRadius: ({ id }) => curves.get(id)?.radius ?? 0,
  };
  const texts = (build.children('sketch-text') as TextRecord[]).map(
    (record) => [record.id, { record, text: build.text(record.text), height: build.number(record.height) }] as const,
  );
  const sketch: SolvedSketch = {
    ...emptyGeometry(),
    frame,
    curves: [],
    joins: joinsOf(relations, network),
    texts: new Map(texts),
    outlines: new Map(),
    freedom: 0,
    revision: build.revision,
  };

  /** Whether the link has moved anything. */
  function apply(link: LinkRecord): boolean {
    const placed = follow(link, { build, sketch, curve: network.curve });
    let moved = false;
    for (const [id, [x, y]] of placed?.points ?? []) {
      const was = linked.get(id) ?? points.get(id)?.at;
      if (!was) continue;
      moved ||= Math.hypot(was[0] - x, was[1] - y) > 1e-9;
      for (const places of [linked, sketch.points]) places.set(id, [x, y]);
    }
    for (const [id, fields] of placed?.curves ?? []) {
      const curve = curves.get(id);
      moved ||= Math.abs((curve?.radius ?? 0) - (fields.radius ?? 0)) > 1e-9;
      if (curve) curves.set(id, { ...curve, ...fields });
      if (fields.radius) sketch.radii.set(id, fields.radius);
    }
    return moved;
  }

  for (const projection of links.filter(({ type }) => !type)) {
    try {
      apply(projection);
    } catch (error) {
      if (!(error instanceof GeometryError)) throw error;
      build.warn(`Projected geometry stays where it last was. ${error.message}`);
    }
  }
  // What an offset or a pattern places may hold further geometry, which may in turn be offset.
  const inner = links.filter(({ type }) => type);
  for (let pass = 0; pass <= inner.length; pass++) {
    const { geometry, freedom } = new Clusters(network).include([...points.keys(), ...curves.keys()]).check(relations);
    Object.assign(sketch, geometry, { freedom });
    if (!inner.map(apply).includes(true)) break;
  }
  const isMissed = (relation: RelationRecord): boolean =>
    !!relation.along && Math.abs(measure(relation, sketch, network) - network.valueOf(relation)) > 1e-6;
  if (relations.some(isMissed)) throw conflict(relations.filter(isMissed), network);
  return { ...sketch, curves: [...curves.values()] };
}
