import { readFileSync } from 'node:fs';
import { builtFile } from '../locations';
import type { ListedTool } from './tool-list';

/** The build writes every tool's listing here, since making them all would add a quarter to the start. */
export const BUILT_LIST = 'tools.json';

let listings: Map<string, ListedTool> | undefined;

export function listingsOf(tools: readonly { name: string }[]): ListedTool[] {
  listings ??= new Map(
    (JSON.parse(readFileSync(builtFile(BUILT_LIST), 'utf8')) as ListedTool[]).map((tool) => [tool.name, tool]),
  );
  return tools.flatMap(({ name }) => listings?.get(name) ?? []);
}
