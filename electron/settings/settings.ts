import { EventEmitter } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync as writeAtomically } from 'atomically';
import { z } from 'zod';
import { builderSettings } from './builder-settings';

const FORMAT = 1;
export const DEFAULT_PORT = 47360;

export const agentMode = z.enum(['standard', 'ask-for-writes', 'read-only']);

export const hungSeconds = z.int().min(1).max(3600);

const agent = z.object({
  id: z.string(),
  name: z.string(),
  /** Raising it gives the agent a new token and ends the old one. */
  generation: z.int().default(0),
  profile: z.string().default('default'),
  mode: agentMode.default('standard'),
  lastSeen: z.number().optional(),
});

const schema = z.object({
  format: z.int().default(FORMAT),
  /** Chosen on the first run, and never again by the app itself. */
  engine: z.enum(['simulator', 'fusion']).optional(),
  port: z.int().min(0).max(65535).default(DEFAULT_PORT),
  /** Empty for the default one. */
  workspaces: z.array(z.string()).default([]),
  approvalMinutes: z
    .number()
    .positive()
    .max(24 * 60)
    .default(10),
  /** How long one geometry operation may take. */
  hungSeconds: hungSeconds.default(120),
  scripts: z.boolean().default(false),
  /** No agent may write. */
  paused: z.boolean().default(false),
  /** The person has been through the first-run wizard, or has put it off. */
  setupDone: z.boolean().default(false),
  agents: z.array(agent).default([]),
  builder: builderSettings.prefault({}),
});

export type SettingsData = z.infer<typeof schema>;
export type AgentSettings = z.infer<typeof agent>;

/** `electron-store` in the app, and `conf` on the same file under `serve`. */
export interface Store {
  store: Record<string, unknown>;
  readonly path: string;
}

const lastGoodCopy = (file: string): string => `${file}.last-good`;

function readLastGood(file: string): SettingsData | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(lastGoodCopy(file), 'utf8')));
  } catch {
    return undefined;
  }
}

/** Sets a damaged file aside, and puts back the copy that the app last wrote. */
function recover(file: string, fault: string): SettingsData {
  const lastGood = readLastGood(file);
  if (!lastGood)
    throw new Error(`${file} is damaged. Mend it, or remove it to start afresh.
${fault}`);
  const aside = `${file}.damaged-${Date.now()}`;
  copyFileSync(file, aside);
  copyFileSync(lastGoodCopy(file), file);
  console.error(`${file} was damaged, so the last good settings are back. The damaged file is ${aside}.
${fault}`);
  return lastGood;
}

function readSettings(text: string, file: string): SettingsData {
  let data: { format?: number } | null;
  try {
    data = JSON.parse(text.trim()) as typeof data;
  } catch (error) {
    return recover(file, (error as Error).message);
  }
  if ((data?.format ?? 0) > FORMAT) throw new Error(`${file} was written by a newer Fusion Control. Update the app.`);
  const parsed = schema.safeParse(data);
  return parsed.data ?? recover(file, z.prettifyError(parsed.error));
}

interface StoreOptions {
  cwd: string;
  name: string;
  configName: string;
  configFileMode: number;
  deserialize(text: string): Record<string, unknown>;
}

export const storeOptions = (home: string): StoreOptions => ({
  cwd: home,
  name: 'settings',
  configName: 'settings',
  configFileMode: 0o600,
  deserialize: (text) => readSettings(text, join(home, 'settings.json')),
});

/** The person's settings. They hold no secret. */
export class Settings extends EventEmitter<{ changed: [] }> {
  private data: SettingsData;

  constructor(private readonly file: Store) {
    super();
    this.data = schema.parse(file.store);
  }

  get current(): Readonly<SettingsData> {
    return this.data;
  }

  update(changes: Partial<z.input<typeof schema>>): void {
    const data = schema.parse({ ...this.data, ...changes });
    this.file.store = data;
    this.data = data;
    this.emit('changed');
    writeAtomically(lastGoodCopy(this.file.path), JSON.stringify(data), { mode: 0o600 });
  }
}
