import { callEach, read, readAll } from '../../adsk';
import type { BRepBodies, BRepBody, Row } from '../../adsk';
import type { Scene } from './context';
import type { Ids } from './ids';
import { Joined } from './joined';
import { occurrencesNamed } from './occurrences';
import type { Range } from './paging';
import { boxMm, mm3 } from './quantities';
import { RepeatedBodies } from './repeated-bodies';

/** What a reply says of a body. */
export const BODY = {
  entityToken: true,
  name: true,
  volume: true,
  preciseBoundingBox: true,
  assemblyContext: { fullPathName: true },
} as const;

export function describeBody(
  row: Row<BRepBody, typeof BODY>,
  ids: Ids,
): { id: string; name: string; volume_mm3: number } & Record<string, unknown> {
  const { name, volume, preciseBoundingBox, assemblyContext } = row;
  return {
    id: ids.of(row),
    name,
    occurrence: assemblyContext?.fullPathName,
    volume_mm3: mm3(volume),
    bbox_mm: boxMm(preciseBoundingBox),
  };
}

type BodyList = Pick<Joined<BRepBody>, 'total' | 'range'>;
const FEW_REPEATS = 30;

/**
 * Every placed body of a design: the root's own, then each occurrence's, as proxies in model space. Where components are
 * repeated often, the occurrences of each come together.
 */
export class PlacedBodies {
  private counted?: BodyList;

  constructor(private readonly scene: Scene) {}

  get total(): number {
    return this.list.total;
  }

  range(range?: Range): BRepBody[] {
    return this.list.range(range);
  }

  /** By `name`, by `occurrence/name`, or all those of an occurrence. It asks each component, not each occurrence. */
  named(text: string): BRepBody[] {
    const { design, root } = this.scene;
    const components = read(design, { allComponents: { items: { bRepBodies: true } } }).allComponents.items;
    const natives = itemsNamed(components, text);
    // A design with one component has no occurrence.
    if (components.length === 1) return natives.filter((body) => body !== null);
    const holders = components.filter((_, i) => natives[i]).map(({ ref }) => ref);
    const atRoot = holders.length > 0 ? itemsNamed([root], text) : [];
    const lists = callEach(
      'Component',
      'allOccurrencesByComponent',
      holders.map((holder) => [root, holder]),
    );
    const placed = readAll(lists, { items: { bRepBodies: true } }).flatMap(({ items }) => items);
    const inOccurrences = [...text.matchAll(/\//g)]
      .slice(0, MOST_SLASHES)
      .flatMap(({ index }) => itemsNamed(occurrencesNamed(this.scene, text.slice(0, index)), text.slice(index + 1)));
    const found = [...atRoot, ...itemsNamed(placed, text), ...inOccurrences].filter((body) => body !== null);
    if (found.length > 0) return found;
    return readAll(occurrencesNamed(this.scene, text), { bRepBodies: { items: {} } }).flatMap(({ bRepBodies }) =>
      bRepBodies.items.map(({ ref }) => ref),
    );
  }

  someNames(): string[] {
    const rows = readAll(this.range({ start: 0, count: 300 }), { name: true, assemblyContext: { fullPathName: true } });
    return rows.flatMap(({ name, assemblyContext }) =>
      assemblyContext ? [name, `${assemblyContext.fullPathName}/${name}`] : name,
    );
  }

  private get list(): BodyList {
    return (this.counted ??= this.count());
  }

  private count(): BodyList {
    const { design, root } = this.scene;
    const { allComponents, rootComponent } = read(design, {
      allComponents: { count: true },
      rootComponent: { allOccurrences: { count: true } },
    });
    const occurrences = rootComponent.allOccurrences.count;
    if (occurrences > 2 * allComponents.count + FEW_REPEATS) {
      const repeated = new RepeatedBodies(this.scene);
      // It must account for every occurrence, those in linked designs too.
      if (repeated.occurrences === occurrences) return repeated;
    }
    const counted = { bRepBodies: { count: true } } as const;
    const whole = read(root, { ...counted, allOccurrences: { items: counted } });
    return new Joined([whole, ...whole.allOccurrences.items].map(({ bRepBodies }) => bRepBodies));
  }
}

const MOST_SLASHES = 4;

const itemsNamed = (holders: readonly { bRepBodies: BRepBodies }[], name: string): (BRepBody | null)[] =>
  callEach(
    'BRepBodies',
    'itemByName',
    holders.map(({ bRepBodies }) => [bRepBodies, name]),
  );
