/** A longer line moves faster, so that nobody stands in one for much more than this many milliseconds. */
const LINE_MS = 128;

/**
 * Lets each agent's calls in one by one, with a pause between those that come together. Every round trip to Fusion
 * needs this thread, so a flood that was answered as fast as it came, even with refusals, would starve all other calls.
 */
export class Turnstile {
  private readonly lines = new Map<string, (() => void)[]>();

  /** A call that comes alone starts at once. */
  admit<T>(agent: string, start: () => Promise<T>): Promise<T> {
    const line = this.lines.get(agent);
    if (line) return new Promise((resolve) => line.push(() => resolve(start())));
    const fresh: (() => void)[] = [];
    this.lines.set(agent, fresh);
    setImmediate(() => this.move(agent, fresh));
    return start();
  }

  /** Lets in at once all who stand in a line. */
  flush(): void {
    for (const line of this.lines.values()) for (const start of line.splice(0)) start();
  }

  private move(agent: string, line: (() => void)[]): void {
    if (line.length === 0) return void this.lines.delete(agent);
    for (const start of line.splice(0, Math.ceil(line.length / LINE_MS))) start();
    setTimeout(() => this.move(agent, line), 1);
  }
}
