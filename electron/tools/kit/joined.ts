import { itemsAt } from '../../adsk';
import type { Base, Collection } from '../../adsk';
import type { Range } from './paging';

/** Several of Fusion's collections as one list. Only the items that are asked for are fetched. */
export class Joined<T extends Base> {
  readonly total: number;

  constructor(private readonly parts: readonly { ref: Collection<T>; count: number }[]) {
    this.total = parts.reduce((sum, { count }) => sum + count, 0);
  }

  range({ start, count }: Range = { start: 0, count: this.total }): T[] {
    let offset = 0;
    return itemsAt(
      this.parts.flatMap(({ ref, count: size }) => {
        const first = Math.max(0, start - offset);
        const length = Math.min(size, start + count - offset) - first;
        offset += size;
        return Array.from({ length }, (_, i) => [ref, first + i] as const);
      }),
    );
  }
}
