import { createHash } from 'node:crypto';
import { fail } from '../tools/kit';
import type { OpenCall } from './open-call';
import { failureIn } from './replies';

const MAX_KEPT = 500;
/** After this, the same call is a new wish rather than a retry. */
const RETRY_WINDOW_MS = 10 * 60_000;

const sortedKeys = (_: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const keyOf = (agent: string, tool: string, args: unknown): string =>
  createHash('sha1')
    .update(JSON.stringify([agent, tool, args], sortedKeys))
    .digest('hex');

/** Finds a call again, by its id or because the same one has been sent twice. */
export class OpenCalls {
  private readonly unfinished = new Map<string, OpenCall>();
  private readonly kept = new Map<string, { call: OpenCall; key?: string; at: number }>();
  private readonly byKey = new Map<string, OpenCall>();
  /** Where each agent last worked. */
  private readonly documents = new Map<string, string>();

  add(call: OpenCall, key?: string): void {
    this.unfinished.set(call.id, call);
    if (key) this.byKey.set(key, call);
  }

  ranIn(call: OpenCall, document: string): void {
    this.documents.set(call.agent, (call.document = document));
  }

  /** Keeps a finished call only if someone may still come for its reply. */
  finished(call: OpenCall, key?: string): void {
    this.unfinished.delete(call.id);
    // A retry joins only what did, or may have done, something. After a refusal it is a new request.
    const code = call.reply && failureIn(call.reply)?.code;
    const joinable =
      !call.delivered && (code === undefined || code === 'outcome_unknown' || call.reply?.body.committed === true);
    if (!joinable) this.unlink(call, key);
    // An agent that was given an id, and has gone on to another write, means the same call anew.
    if (key && call.delivered && !call.announced && call.reply?.body.ok) {
      for (const earlier of this.kept.values())
        if (earlier.call.announced && earlier.call.agent === call.agent) this.unlink(earlier.call, earlier.key);
    }
    if (call.announced || (joinable && key)) this.kept.set(call.id, { call, key, at: Date.now() });
    if (this.kept.size > MAX_KEPT) this.forgetOne();
  }

  /** The same call, while it is unfinished or its reply undelivered, and its agent is still in that document. */
  twin(key: string): OpenCall | undefined {
    const call = this.byKey.get(key);
    if (call?.document && call.document !== this.documents.get(call.agent)) return undefined;
    const finishedAt = this.kept.get(call?.id ?? '')?.at ?? Date.now();
    return call && !call.delivered && Date.now() - finishedAt < RETRY_WINDOW_MS ? call : undefined;
  }

  get(agent: string, id: string): OpenCall {
    const call = this.unfinished.get(id) ?? this.kept.get(id)?.call;
    return call?.agent === agent
      ? call
      : fail(
          'not_found',
          `You have no call with the id "${id}".`,
          'The app may have restarted since. fusion_get_journal says how the call ended.',
        );
  }

  all(): OpenCall[] {
    return [...this.unfinished.values()];
  }

  /** The oldest of the agent that has most, so that a flood costs no other agent its replies and retries. */
  private forgetOne(): void {
    const kept = [...this.kept.values()];
    const counts = new Map<string, number>();
    for (const { call } of kept) counts.set(call.agent, (counts.get(call.agent) ?? 0) + 1);
    const most = Math.max(...counts.values());
    const oldest = kept.find(({ call }) => counts.get(call.agent) === most);
    if (!oldest) return;
    this.kept.delete(oldest.call.id);
    this.unlink(oldest.call, oldest.key);
  }

  private unlink(call: OpenCall, key: string | undefined): void {
    if (key && this.byKey.get(key) === call) this.byKey.delete(key);
  }
}
