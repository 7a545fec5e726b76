import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Where the running service is. It holds no secret. */
export interface Discovery {
  mcp_url: string;
  sse_url: string;
  pid: number;
  version: string;
}

const fileIn = (home: string): string => join(home, 'discovery.json');

const runningAlready = (other: Discovery | undefined): Error =>
  new Error(
    `Fusion Control is running already${other ? ` (process ${other.pid})` : ''}. Use that one, or set FUSION_MCP_HOME to another folder.`,
  );

/** Claims the folder. Of two services that start together, and so have each found it free, only one can. */
export function announce(home: string, discovery: Discovery): void {
  try {
    writeFileSync(fileIn(home), JSON.stringify(discovery), { flag: 'wx' });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'EEXIST' ? runningAlready(discover(home)) : error;
  }
}

export const withdraw = (home: string): void => rmSync(fileIn(home), { force: true });

/** Undefined unless the process that wrote it is alive, so that no token goes to whatever has taken its port since. */
export function discover(home: string): Discovery | undefined {
  try {
    const discovery = JSON.parse(readFileSync(fileIn(home), 'utf8')) as Discovery;
    process.kill(discovery.pid, 0);
    return discovery;
  } catch {
    return undefined;
  }
}

/** Two services on one folder would break each other's journal. A process id alone may have been reused since a crash. */
export async function requireNoOtherService(home: string): Promise<void> {
  if (!existsSync(fileIn(home))) return;
  const other = discover(home);
  if (!other) return withdraw(home);
  const answers = await fetch(new URL('/health', other.mcp_url), { signal: AbortSignal.timeout(3000) }).then(
    ({ ok }) => ok,
    ({ name }: Error) => name === 'TimeoutError',
  );
  if (answers) throw runningAlready(other);
  withdraw(home);
}
