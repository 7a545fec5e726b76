import { fileURLToPath } from 'node:url';
import type { TestApp } from '../harness/app';
import { Talker } from '../harness/processes';

/** Has the app's first agent flood it with one tool, from a process of its own. A line of input ends that. */
export const startFlood = ({ mcpUrl, token }: TestApp, tool: string): Talker =>
  new Talker(process.execPath, [fileURLToPath(new URL('flooder.js', import.meta.url)), mcpUrl, token, tool], {});
