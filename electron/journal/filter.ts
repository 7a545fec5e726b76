import { recordIn } from './chain';
import { FACETS } from './records';
import type { Entry, Facet } from './records';

export interface Filter extends Partial<Record<Facet, string>> {
  /** Words that must all occur, in any case. */
  text?: string;
  /** Only calls that changed something or asked a person. */
  changes?: boolean;
}

const valuesIn = (value: unknown): string =>
  typeof value === 'object' && value !== null
    ? Object.values(value).map(valuesIn).join('\n')
    : typeof value === 'string' || typeof value === 'number'
      ? String(value)
      : '';

/** Keys, ids and hashes are left out, since nearly any short word occurs in them. */
const searchedText = ({ tool, agent, outcome, document, message, approval, effects, args }: Entry): string =>
  valuesIn([tool, agent, outcome, document, message, approval, effects, args]).toLowerCase();

/** A filter, ready to be tried on many lines. */
export class Sieve {
  /** The same for filters that pass the same entries. */
  readonly key: string;
  /** Where the journal's totals count what passes, if they do. */
  readonly totalKey: string | undefined;
  private readonly facets: (readonly [Facet, string])[];
  private readonly words: string[];
  private readonly changes: boolean;

  constructor(filter: Filter) {
    this.facets = FACETS.flatMap((facet) => (filter[facet] ? [[facet, filter[facet]] as const] : []));
    this.words = filter.text?.toLowerCase().match(/\S+/g) ?? [];
    this.changes = !!filter.changes;
    this.key = JSON.stringify([this.facets, this.words, this.changes]);
    const counted = this.facets.length <= 1 && this.words.length === 0 && !this.changes;
    this.totalKey = counted ? (this.facets[0]?.join('=') ?? 'all') : undefined;
  }

  /** The entries that pass, as they are asked for. Lines are tried as text first, so that most are never parsed. */
  *entriesIn(lines: string[], below: number): Generator<Entry> {
    const fields = this.facets.map(([facet, value]) => `"${facet}":${JSON.stringify(value)}`);
    const words = this.words.map((word) => JSON.stringify(word).slice(1, -1));
    for (const line of lines) {
      if (!line.startsWith('{"kind":"entry"') || !fields.every((field) => line.includes(field))) continue;
      if (this.changes && !/"(effects|approval)":/.test(line)) continue;
      const record = hasAll(() => line.toLowerCase(), words) ? recordIn(line) : undefined;
      if (record?.kind !== 'entry' || record.seq >= below) continue;
      const { kind: _, ...entry } = record;
      if (this.passes(entry)) yield entry;
    }
  }

  private passes(entry: Entry): boolean {
    return (
      this.facets.every(([facet, value]) => entry[facet] === value) &&
      (!this.changes || !!(entry.effects ?? entry.approval)) &&
      hasAll(() => searchedText(entry), this.words)
    );
  }
}

function hasAll(textOf: () => string, words: string[]): boolean {
  const text = words.length > 0 ? textOf() : '';
  return words.every((word) => text.includes(word));
}
