import { callEach, itemsAt, readAll } from '../../adsk';
import type { BRepBody, OccurrenceList } from '../../adsk';
import type { Scene } from './context';
import { Joined } from './joined';
import type { Range } from './paging';

/** The root, or a component's occurrences, with the number of bodies in each. */
interface Run {
  places?: OccurrenceList;
  count: number;
  bodies: number;
}

/** The placed bodies of a design, component by component, at a cost that does not grow with its occurrences. */
export class RepeatedBodies {
  readonly total: number;
  readonly occurrences: number;
  private readonly runs: Run[];

  constructor(private readonly scene: Scene) {
    const { design, root } = scene;
    const components = readAll(design.allComponents, { bRepBodies: { count: true } });
    const lists = callEach(
      'Component',
      'allOccurrencesByComponent',
      components.map(({ ref }) => [root, ref]),
    );
    const placed = readAll(lists, { count: true }).map(({ ref, count }, i) => ({
      places: ref,
      count,
      bodies: components[i]?.bRepBodies.count ?? 0,
    }));
    this.runs = [{ count: 1, bodies: root.bRepBodies.count }, ...placed].filter(({ bodies }) => bodies > 0);
    this.total = this.runs.reduce((sum, { count, bodies }) => sum + count * bodies, 0);
    this.occurrences = placed.reduce((sum, { count }) => sum + count, 0);
  }

  range({ start, count }: Range = { start: 0, count: this.total }): BRepBody[] {
    let offset = 0;
    const wanted = this.runs.flatMap(({ places, count: size, bodies }) => {
      const first = Math.max(0, Math.floor((start - offset) / bodies));
      const length = Math.min(size, Math.ceil((start + count - offset) / bodies)) - first;
      const from = offset;
      offset += size * bodies;
      return Array.from({ length }, (_, i) => ({ places, index: first + i, from: from + (first + i) * bodies }));
    });
    const occurrences = itemsAt(wanted.flatMap(({ places, index }) => (places ? [[places, index] as const] : [])));
    const counted = { bRepBodies: { count: true } } as const;
    const holders = [
      ...readAll(occurrences.length < wanted.length ? [this.scene.root] : [], counted),
      ...readAll(occurrences, counted),
    ];
    return new Joined(holders.map(({ bRepBodies }) => bRepBodies)).range({
      start: start - (wanted[0]?.from ?? 0),
      count,
    });
  }
}
