// An agent that never waits: it keeps many calls open until it reads a line, then prints how long its refusals took.
import { Agent, request } from 'node:http';
import { performance } from 'node:perf_hooks';
import process from 'node:process';

const [url, token, tool] = process.argv.slice(2);
const AT_ONCE = 200;
const agent = new Agent({ keepAlive: true });
const headers = {
  authorization: `Bearer ${token}`,
  'content-type': 'application/json',
  accept: 'application/json, text/event-stream',
};
const refusals = [];
let sent = 0;

function send() {
  const began = performance.now();
  // Equal writes would join one another.
  const args = tool === 'fusion_upsert_user_parameter' ? { name: 'flood', expression: sent } : {};
  const body = { jsonrpc: '2.0', id: ++sent, method: 'tools/call', params: { name: tool, arguments: args } };
  request(url, { method: 'POST', agent, headers }, (response) => {
    let text = '';
    response.on('data', (chunk) => (text += chunk));
    response.on('end', () => {
      if (text.includes('"isError":true')) refusals.push(performance.now() - began);
      send();
    });
  }).end(JSON.stringify(body));
}

for (let i = 0; i < AT_ONCE; i++) send();
process.stdin.once('data', () => process.stdout.write(`${JSON.stringify({ sent, refusals })}\n`, () => process.exit()));
