import { EventEmitter, once } from 'node:events';

const LONG_POLL_MS = 20_000;

/** Counts changes to what the console shows. `changed` leaves out the journal, which the tray does not show. */
export class Changes extends EventEmitter<{ changed: []; counted: [] }> {
  version = 1;

  constructor() {
    super();
    this.setMaxListeners(100);
  }

  readonly noteEntry = (): void => {
    this.version++;
    this.emit('counted');
  };

  readonly note = (): void => {
    this.noteEntry();
    this.emit('changed');
  };

  /** Resolves when the version is no longer `seen`, or after a while. */
  async after(seen: number): Promise<void> {
    if (seen === this.version)
      await once(this, 'counted', { signal: AbortSignal.timeout(LONG_POLL_MS) }).catch(() => undefined);
  }
}
