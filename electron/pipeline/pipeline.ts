import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { PERSON } from '../credentials/agents';
import type { Agent } from '../credentials/agents';
import { catalog, toolNamed } from '../tools/catalog';
import { fail } from '../tools/kit';
import type { Fields, ToolDefinition } from '../tools/kit';
import { Course, fieldsOf, runToEnd } from './course';
import type { PipelineParts, Request } from './course';
import { OpenCall } from './open-call';
import type { Listener } from './open-call';
import { keyOf, OpenCalls } from './open-calls';
import { failureIn } from './replies';
import type { Reply } from './replies';
import { Turnstile } from './turnstile';

const MAX_NESTING = 8;
const MAX_ARGUMENT_DEPTH = 64;
const MAX_UNDER_WAY = 64;
const [CALL, WAIT] = ['fusion_call', 'fusion_wait'];
const NEVER = new AbortController().signal;

/** Puts the tool that `fusion_call` names in its place. */
function unwrap(request: Request, depth = 0): Request {
  const inner =
    request.tool === CALL && depth < MAX_NESTING ? toolNamed(CALL).schema.safeParse(request.args).data : undefined;
  return inner
    ? unwrap({ ...request, tool: String(inner.tool), args: inner.args ?? {}, via: CALL }, depth + 1)
    : request;
}

const isTooDeep = (value: unknown, room = MAX_ARGUMENT_DEPTH): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (room === 0 || Object.values(value).some((item) => isTooDeep(item, room - 1)));

/** The one path of every call, whoever makes it. */
export class Pipeline extends EventEmitter<{ jobs: [] }> {
  /** The id of the last call that made an undo step, until something is undone. */
  lastChange: string | undefined;
  private readonly calls = new OpenCalls();
  private readonly turnstile = new Turnstile();
  private readonly courses = new Set<Promise<void>>();

  constructor(private readonly parts: PipelineParts) {
    super();
  }

  /** It never rejects. */
  call(agent: Agent, name: string, args: unknown, listener: Listener = { signal: NEVER }): Promise<Reply> {
    return this.turnstile.admit(agent.id, () => this.joinOrBegin(agent, name, args, listener));
  }

  /** Runs a tool for the console itself, on the active document. It is not recorded, and throws when it fails. */
  async runInternal(tool: string, args: Fields, signal = NEVER): Promise<Fields> {
    const start = {
      id: randomUUID(),
      agent: PERSON.id,
      tool,
      args,
      authority: this.parts.authorityOf(PERSON.id),
      startBy: Date.now(),
    };
    return fieldsOf(await runToEnd(this.parts.engine(), start, signal));
  }

  get jobs(): OpenCall[] {
    return this.calls.all().filter(({ phase }) => phase === 'job');
  }

  /** Cancels the unfinished calls that pass a test. One that has reached its commit goes through. */
  cancel(test: (call: OpenCall) => boolean): void {
    this.turnstile.flush();
    for (const call of this.calls.all().filter(test)) call.cancellation.abort();
  }

  async close(): Promise<void> {
    this.cancel(() => true);
    await Promise.all(this.courses);
  }

  private joinOrBegin(agent: Agent, name: string, args: unknown, listener: Listener): Promise<Reply> {
    const request = unwrap({ agent, tool: name, args: args ?? {} });
    const tool = catalog.get(request.tool);
    const key =
      tool && tool.risk !== 'read' && !isTooDeep(request.args) ? keyOf(agent.id, tool.name, request.args) : undefined;
    const twin = key === undefined ? undefined : this.calls.twin(key);
    if (!twin) return this.begin(request, key, listener);
    const wasCancelled = twin.cancellation.signal.aborted;
    // A first try that was cancelled too late has gone through, and that is the answer.
    return twin
      .wait(listener, this.parts.patienceMs)
      .then((reply) =>
        wasCancelled && failureIn(reply)?.code === 'cancelled' ? this.call(agent, name, args, listener) : reply,
      );
  }

  /** The call itself is among those under way. One that waits for a person has a limit of its own. */
  private toolFor({ agent, tool, args }: Request): ToolDefinition {
    const underWay = this.calls
      .all()
      .filter((call) => call.agent === agent.id && call.phase !== 'waiting' && call.tool !== WAIT);
    if (tool !== WAIT && underWay.length > MAX_UNDER_WAY)
      fail(
        'busy',
        `You have ${MAX_UNDER_WAY} calls under way already.`,
        'Wait for their replies, or use fusion_batch.',
      );
    if (isTooDeep(args))
      fail('invalid_arguments', `The arguments are nested more than ${MAX_ARGUMENT_DEPTH} deep.`, 'Flatten them.');
    return toolNamed(tool);
  }

  private begin(request: Request, key: string | undefined, listener: Listener): Promise<Reply> {
    const { agent, tool } = request;
    const call = new OpenCall(agent.id, tool, key !== undefined, () => this.emit('jobs'));
    const own = { ...listener, signal: call.cancellation.signal };
    this.calls.add(call, key);
    const waited = call.wait(listener, this.parts.patienceMs);
    const replyOf = (id: string, cancel: boolean): Promise<Reply> => {
      const earlier = this.calls.get(agent.id, id);
      if (cancel) earlier.cancel();
      return earlier.wait(own, this.parts.patienceMs);
    };
    // Names that are no tool's would grow the journal's totals without bound.
    const recorded = catalog.has(tool) ? request : { ...request, tool: 'unknown', args: { tool, args: request.args } };
    const course = new Course(call, recorded, this.parts, {
      replyOf,
      ranIn: (document) => this.calls.ranIn(call, document),
      call: (name, args) => this.call(agent, name, args, own),
    })
      .run(() => this.toolFor(request))
      .then((reply) => {
        if (call.undoable || (reply.body.ok && tool === 'fusion_undo'))
          this.lastChange = call.undoable ? call.id : undefined;
        call.finish(reply);
        this.calls.finished(call, key);
        this.courses.delete(course);
      });
    this.courses.add(course);
    return waited;
  }
}
