import { Server } from '@modelcontextprotocol/server';
import type { CallToolResult } from '@modelcontextprotocol/server';
import type { Agent } from '../credentials/agents';
import type { Pipeline } from '../pipeline/pipeline';
import { failureIn, textOf } from '../pipeline/replies';
import type { Reply } from '../pipeline/replies';
import type { Progress } from '../tools/kit';
import { listingsOf } from './built-list';
import { INSTRUCTIONS, SERVER_INFO } from './instructions';
import { toolsOf } from './profiles';
import { servePrompts } from './prompts';
import { serveResources } from './resources';

export interface Caller {
  agent: Agent;
  profile: string;
  /** Aborts when the client's connection drops, or it cancels in a request of its own. */
  signal: AbortSignal;
}

// No `structuredContent`: with it, several clients drop the text and the pictures.
const resultOf = (reply: Reply): CallToolResult => ({
  content: [
    { type: 'text', text: textOf(reply) },
    ...(reply.pictures ?? []).map(({ mimeType, data }) => ({ type: 'image' as const, mimeType, data })),
  ],
  ...(failureIn(reply) && { isError: true }),
});

/** The MCP server as one caller sees it. */
export function serverFor(caller: Caller, pipeline: Pipeline): Server {
  const server = new Server(SERVER_INFO, {
    capabilities: { tools: {}, resources: {}, prompts: {} },
    instructions: INSTRUCTIONS,
  });
  server.setRequestHandler('tools/list', () => ({ tools: listingsOf(toolsOf(caller.profile)) }));
  server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
    const progressToken = params._meta?.progressToken;
    let notices = 0;
    const progress = ({ message }: Progress): void => {
      if (progressToken === undefined) return;
      mcpReq
        .notify({ method: 'notifications/progress', params: { progressToken, progress: ++notices, message } })
        .catch(() => undefined);
    };
    const leaving = new AbortController();
    const leave = (): void => leaving.abort();
    for (const signal of [caller.signal, mcpReq.signal]) {
      if (signal.aborted) leave();
      signal.addEventListener('abort', leave);
    }
    try {
      return resultOf(
        await pipeline.call(caller.agent, params.name, params.arguments, { signal: leaving.signal, progress }),
      );
    } finally {
      caller.signal.removeEventListener('abort', leave);
    }
  });
  serveResources(server, async (tool) => textOf(await pipeline.call(caller.agent, tool, {})));
  servePrompts(server);
  return server;
}
