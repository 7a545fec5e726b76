import { Sieve } from './filter';
import type { Filter } from './filter';
import type { Entry, Totals } from './records';
import { linesOf } from './segments';
import type { Segment } from './segments';

const REMEMBERED_FILTERS = 16;

export interface Query extends Filter {
  /** Only entries whose `seq` is below this. */
  before?: number;
  /** Only this many of those that pass, counted from the oldest. Unlike an offset, it stays put as entries arrive. */
  upTo?: number;
  limit: number;
}

export interface Found {
  /** All that pass the filter, whatever `before` and `upTo` are. */
  total: number;
  /** Newest first. */
  entries: Entry[];
}

/** Finds entries. It remembers how many pass in each segment, so paging through a search reads only what it returns. */
export class Search {
  private readonly counts = new Map<string, Map<number, { next: number; count: number }>>();

  async find(segments: Segment[], totals: Totals, query: Query, signal?: AbortSignal): Promise<Found> {
    const { before = Infinity, upTo = Infinity, limit } = query;
    const sieve = new Sieve(query);
    const counts = this.countsFor(sieve.key);
    const known = ({ first, next }: Segment): number | undefined => {
      if (sieve.totalKey === 'all') return next - first;
      const counted = counts.get(first);
      return counted?.next === next ? counted.count : undefined;
    };
    const newestFirst = async (segment: Segment): Promise<Generator<Entry>> =>
      sieve.entriesIn((await linesOf(segment, signal)).reverse(), segment.next);
    const note = ({ first, next }: Segment, count: number): number => (counts.set(first, { next, count }), count);

    let total = sieve.totalKey ? (totals[sieve.totalKey] ?? 0) : 0;
    if (!sieve.totalKey)
      for (const segment of segments)
        total += known(segment) ?? note(segment, [...(await newestFirst(segment))].length);

    const entries: Entry[] = [];
    const wanted = Math.min(limit, total, upTo);
    let skip = Math.max(0, total - upTo);
    for (const segment of wanted > 0 ? segments.toReversed() : []) {
      if (segment.first >= before) continue;
      let count = known(segment);
      if (count === undefined || count > skip) {
        count = 0;
        for (const entry of await newestFirst(segment))
          if (count++ >= skip && entry.seq < before && entries.push(entry) >= wanted) return { total, entries };
        note(segment, count);
      }
      skip = Math.max(0, skip - count);
    }
    return { total, entries };
  }

  private countsFor(key: string): Map<number, { next: number; count: number }> {
    const counts = this.counts.get(key) ?? new Map<number, { next: number; count: number }>();
    this.counts.delete(key);
    this.counts.set(key, counts);
    for (const old of [...this.counts.keys()].slice(0, -REMEMBERED_FILTERS)) this.counts.delete(old);
    return counts;
  }
}

/** All that pass, oldest first, a segment's worth at a time. */
export async function* batches(segments: Segment[], filter: Filter): AsyncGenerator<Entry[]> {
  const sieve = new Sieve(filter);
  for (const segment of segments) yield [...sieve.entriesIn(await linesOf(segment), segment.next)];
}
