import { attempt, callEach, DesignIntentTypes, FeatureHealthStates, indexOf, read, readAll } from '../../adsk';
import type { BRepBody, Component, Design, Feature, Occurrence, Row, Vec3 } from '../../adsk';
import { distance } from '../../geometry/vectors';
import { BODY, describeBody } from './bodies';
import type { Concern, Scene } from './context';
import type { Fields } from './definition';
import { fail } from './errors';
import type { Ids } from './ids';
import { mm2, mm3, volumeText } from './quantities';

/** What a call did to one body. */
export interface BodyEffect {
  id: string;
  name: string;
  change: 'created' | 'changed' | 'removed';
  volume_mm3: number;
  change_mm3: number;
}

export interface Reshaping {
  /** For the new feature. */
  name?: string;
  /** For the new bodies. */
  bodyName?: string;
  /** Where new bodies appear in a direct design, which gives no feature to ask. The default is the root. */
  component?: Component;
  /** The place to report new bodies in. The default is the first target's, or else the component's first. */
  occurrence?: Occurrence | null;
  /** Bodies that the feature copies or cuts with, and leaves as they are. */
  sources?: readonly BRepBody[];
  /**
   * The caller's word that it means every occurrence of a component that has several. False refuses such an edit. A
   * tool without that argument leaves it out, and the person is asked.
   */
  all_occurrences?: boolean;
  /** A `move` can leave a body's measurements as they were, and a `cosmetic` feature need change nothing. */
  kind?: 'move' | 'cosmetic';
  /** The call has asked already for what it removes. */
  asked?: boolean;
}

/** A pattern can make more bodies than a reply should hold. */
const MOST_LISTED = 25;
const MEASURED = {
  ...BODY,
  area: true,
  isSolid: true,
  faces: { count: true },
  parentComponent: { name: true },
} as const;
type Measured = Row<BRepBody, typeof MEASURED>;

const close = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a));
const alike = (a: Measured, b: Measured): boolean =>
  a.isSolid === b.isSolid &&
  close(a.volume, b.volume) &&
  close(a.area, b.area) &&
  a.faces.count === b.faces.count &&
  (['min', 'max'] as const).every(
    (corner) => distance(a.preciseBoundingBox[corner], b.preciseBoundingBox[corner]) < 1e-7,
  );

/** A surface has no volume to be judged by. */
const asSurface = ({ isSolid, area }: Measured): Fields => (isSolid ? {} : { surface: true, area_mm2: mm2(area) });

/** Points on a few faces of each body. They travel with it, also when a turn leaves its box as it was. */
const marksOf = (bodies: readonly BRepBody[]): Vec3[][] =>
  bodies.map(({ faces }) =>
    readAll(faces, { pointOnFace: true }, { start: 0, count: 3 }).map((row) => row.pointOnFace),
  );

/** Measures what a call does, for its reply, its approval card and the journal. */
export class Effects {
  readonly bodies = new Map<string, BodyEffect>();
  /** Changes other than to bodies, a line each, such as "thickness: 8 mm → 12 mm". */
  readonly notes: string[] = [];
  /** Checks that an abort has put back what the call touched. Each must find its entities anew. */
  readonly witnesses: (() => boolean)[] = [];
  private allowsModelling?: Design;

  constructor(
    private readonly scene: Scene,
    private readonly ids: Ids,
    private readonly ask: (concern: Concern) => void,
    private readonly name: (body: BRepBody, name: string | undefined) => void,
  ) {}

  /**
   * Makes a feature that may change or remove the `targets`, and add bodies. It is an error when the feature is not
   * healthy or nothing changed, and it asks when a body goes that the caller did not make.
   */
  readonly reshape = (
    targets: BRepBody | readonly BRepBody[],
    make: () => Feature | null,
    options: Reshaping = {},
  ): Fields => {
    this.requireModelling();
    const before = readAll([targets].flat(), MEASURED);
    const edited = [
      ...before.map((row) => row.parentComponent),
      ...readAll([options.component ?? []].flat(), { name: true }),
    ];
    const shared = this.checkShared(edited, options);
    const marks = options.kind === 'move' ? marksOf(before.map(({ ref }) => ref)) : [];
    for (const row of before) this.witness(row);
    const direct = this.scene.isParametric
      ? undefined
      : (options.component ?? before[0]?.parentComponent.ref ?? this.scene.root);
    if (direct && !options.asked) this.askToReshape(before);
    const countBefore = direct?.bRepBodies.count ?? 0;

    const feature = make();
    const state =
      feature &&
      read(feature, {
        entityToken: true,
        name: true,
        healthState: true,
        errorOrWarningMessage: true,
        bodies: { items: {} },
      });
    if (state?.healthState === FeatureHealthStates.ErrorFeatureHealthState) {
      fail(
        'operation_failed',
        state.errorOrWarningMessage,
        'Nothing was changed. Check the sizes against the geometry.',
      );
    }
    if (feature && options.name) feature.name = options.name;

    const found = callEach(
      'Design',
      'findEntityByToken',
      before.map(({ entityToken }) => [this.scene.design, entityToken]),
    ) as BRepBody[][];
    const survivors = found.flatMap((bodies) => bodies.slice(0, 1));
    const known = readAll([...survivors, ...(options.sources ?? [])], { nativeObject: true }).flatMap(
      ({ ref, nativeObject }) => (nativeObject ? [ref, nativeObject] : [ref]),
    );
    const home = direct?.name;
    const removedCount = before.filter((row, i) => !found[i]?.length && row.parentComponent.name === home).length;
    const candidates =
      state?.bodies.items ??
      (direct ? readAll(direct.bRepBodies, {}, { start: Math.max(0, countBefore - removedCount), count: 1e6 }) : []);
    const context = options.occurrence ?? before[0]?.assemblyContext?.ref ?? shared.first;
    const made = candidates
      .filter(({ ref }) => indexOf(known, ref) < 0)
      .map(({ ref }) => (context && !ref.assemblyContext ? ref.createForAssemblyContext(context) : ref));
    made.forEach((body, i) =>
      this.name(body, options.bodyName && (i === 0 ? options.bodyName : `${options.bodyName} ${i + 1}`)),
    );

    const after = readAll([...survivors, ...made], MEASURED);
    const bodies: Fields[] = [];
    const removed: Measured[] = [];
    before.forEach((was, i) => {
      const now = found[i]?.length ? after.shift() : undefined;
      const hasMoved = (body: BRepBody, from: Vec3[] | undefined): boolean =>
        !!from && !!marksOf([body])[0]?.some((mark, j) => distance(mark, from[j] ?? mark) > 1e-7);
      if (!now) removed.push(was);
      else if (!alike(was, now) || hasMoved(now.ref, marks[i]))
        bodies.push({ ...this.record(now, 'changed', now.volume - was.volume), ...asSurface(now) });
    });
    bodies.push(...after.map((row) => ({ ...this.record(row, 'created', row.volume), ...asSurface(row) })));
    if (bodies.length + removed.length === 0 && options.kind !== 'cosmetic') {
      fail(
        'no_effect',
        'The feature changed no geometry, so it was taken back.',
        'Check its direction, its size and the faces or edges picked.',
      );
    }
    for (const row of removed) this.recordRemoval(row, !options.asked);
    return {
      feature: options.name ?? state?.name,
      ...(state && { feature_id: this.ids.claim(this.ids.of(state)) }),
      bodies: bodies.slice(0, MOST_LISTED),
      total_bodies: bodies.length > MOST_LISTED ? bodies.length : undefined,
      total_removed: removed.length > MOST_LISTED ? removed.length : undefined,
      removed:
        removed.length > 0
          ? removed.slice(0, MOST_LISTED).map((row) => ({ id: this.ids.of(row), name: row.name }))
          : undefined,
      occurrences_changed: shared.count > 1 ? shared.count : undefined,
      warning: state?.errorOrWarningMessage || undefined,
    };
  };

  /** Notes a body that the call made, changed or removed. `change` is in cubic centimetres. */
  record(row: Row<BRepBody, typeof BODY>, kind: BodyEffect['change'], change: number): Fields {
    const described = describeBody(row, this.ids);
    const { id, name } = described;
    if (kind === 'created') this.ids.claim(id);
    const volume_mm3 = kind === 'removed' ? 0 : described.volume_mm3;
    this.add({ id, name, volume_mm3, change_mm3: mm3(change), change: kind });
    return kind === 'changed' ? { ...described, change_mm3: mm3(change) } : described;
  }

  /** Adds to what earlier steps of a batch have done to the same body. */
  add(effect: BodyEffect): void {
    const earlier = this.bodies.get(effect.id);
    const [isNew, isGone] = [(earlier ?? effect).change === 'created', effect.change === 'removed'];
    const change_mm3 = effect.change_mm3 + (earlier?.change_mm3 ?? 0);
    if (isNew && isGone) this.bodies.delete(effect.id);
    else
      this.bodies.set(effect.id, { ...effect, change_mm3, change: isNew ? 'created' : isGone ? 'removed' : 'changed' });
  }

  /** Notes a body that is gone, from a row read before it went. */
  recordRemoval(row: Row<BRepBody, typeof BODY>, mayAsk: boolean): void {
    if (mayAsk && !this.ids.isOwn(this.ids.of(row))) {
      this.ask({
        risk: 'destructive',
        summary: `Remove body ${row.name}, ${volumeText(row.volume)}.`,
        targets: [row],
        details: ['This agent did not make it.'],
      });
    }
    this.record(row, 'removed', -row.volume);
  }

  /** Call it before drawing the sketches of a feature, which Fusion would refuse with less to say. */
  requireModelling(): void {
    const { design } = this.scene;
    if (this.allowsModelling === design) return;
    if (attempt(() => design.designIntent) === DesignIntentTypes.AssemblyDesignIntentType)
      fail(
        'unsupported',
        'This is an Assembly design, in which Fusion allows no modelling.',
        "Model in the part's own document, or ask the person to make this a Hybrid design in its document settings.",
      );
    this.allowsModelling = design;
  }

  /** An edit to a component reaches all its occurrences, which the caller may not know of. */
  private checkShared(
    components: readonly { ref: Component; name: string }[],
    { all_occurrences, asked }: Reshaping,
  ): { count: number; first?: Occurrence } {
    const { root } = this.scene;
    const inner = [...new Map(components.map((row) => [row.name, row])).values()].filter(
      ({ ref }) => indexOf([root], ref) < 0,
    );
    const places = inner.map(({ ref }) => root.allOccurrencesByComponent(ref));
    const counts = readAll(places, { count: true }).map(({ count }) => count);
    inner.forEach(({ name }, i) => {
      if ((counts[i] ?? 0) < 2) return;
      const reach = `all ${counts[i]} occurrences of component ${name}`;
      if (all_occurrences === false)
        fail('ambiguous', `This would change ${reach}.`, 'Pass all_occurrences: true if that is meant.');
      if (all_occurrences === undefined && !asked) this.ask({ risk: 'destructive', summary: `Change ${reach}.` });
      if (!this.notes.includes(`Changes ${reach}`)) this.notes.push(`Changes ${reach}`);
    });
    return { count: Math.max(0, ...counts), first: counts[0] ? places[0]?.item(0) : undefined };
  }

  private askToReshape(rows: readonly Measured[]): void {
    for (const row of rows.filter((candidate) => !this.ids.isOwn(this.ids.of(candidate)))) {
      this.ask({
        risk: 'destructive',
        summary: `Reshape body ${row.name}, ${volumeText(row.volume)}.`,
        targets: [row],
        details: ['This design has no timeline to edit the change in.'],
      });
    }
  }

  private witness(row: Measured): void {
    if (this.bodies.has(this.ids.of(row))) return;
    this.witnesses.push(() => {
      const [now] = readAll(this.scene.design.findEntityByToken(row.entityToken) as BRepBody[], MEASURED);
      return !!now && alike(row, now);
    });
  }
}
