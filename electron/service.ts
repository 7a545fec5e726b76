import { mkdirSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { findAddinFolder, findApiStubs, fusionAddinFolders } from '../installer/fusion-folders';
import { agentConfigPaths } from '../installer/agents/table';
import { version } from '../package.json';
import { Bridge } from './bridge/bridge';
import { BuilderOnDemand } from './builder/on-demand';
import { consoleCommands } from './console-api/api';
import { Changes } from './console-api/changes';
import { consoleSite } from './console-api/site';
import type { Site } from './console-api/site';
import { Agents } from './credentials/agents';
import { chosenKeychain } from './credentials/keychain';
import { MasterCredential } from './credentials/master-credential';
import { announce, requireNoOtherService, withdraw } from './discovery';
import { addinLog } from './doctor/addin-log';
import { diagnose } from './doctor/doctor';
import type { DoctorParts } from './doctor/doctor';
import { EngineSwitch } from './engine/engine-switch';
import { curbGrowthWhenBusy, shrinkWhenIdle } from './engine/heap';
import type { EngineName } from './engine/messages';
import { damageWarning } from './formats/damaged-files';
import { Journal } from './journal/journal';
import { listen } from './listener';
import type { Route } from './listener';
import { LiveCheck } from './live-check/live-check';
import { builtFile, defaultWorkspace } from './locations';
import { Endpoint } from './mcp/endpoint';
import { sendJson } from './mcp/http';
import { LegacySse } from './mcp/legacy-sse';
import { Approvals, Questions } from './pipeline/approvals';
import type { PipelineParts } from './pipeline/course';
import { MAX_WAIT_MS } from './pipeline/open-call';
import { Pictures } from './pipeline/pictures';
import { Pipeline } from './pipeline/pipeline';
import { Supervision } from './pipeline/supervision';
import { Settings } from './settings/settings';
import type { Store } from './settings/settings';
import { AddinKeeper } from './setup/addin-keeper';
import { DOOR, openDoor } from './setup/command-line-door';
import type { Desktop } from './setup/desktop';
import { doorCommands } from './setup/door-commands';
import { fail } from './tools/kit';
import type { AppStatus } from './tools/kit/app-context';

const BODY_BYTES = { usual: 2 ** 20, most: 16 * 2 ** 20 };

/** What is given here holds for this run, and is not saved. */
export interface ServiceOptions {
  home: string;
  store: Store;
  engine?: EngineName;
  port?: number;
  workspace?: string;
  profile?: string;
  waitSeconds?: number;
  desktop?: Desktop;
}

export interface Service {
  origin: string;
  /** Unguarded: the shell serves it on a private scheme, and `serve` behind a one-time link. */
  site: Site;
  routes: Map<string, Route>;
  changes: Changes;
  approvals: Approvals;
  questions: Questions;
  status(): AppStatus;
  pause(paused: boolean): void;
  close(): Promise<void>;
}

function bodyLimit(): number {
  const limit = Number(process.env.FUSION_MCP_MAX_REQUEST_BODY_BYTES || BODY_BYTES.usual);
  if (Number.isInteger(limit) && limit > 0 && limit <= BODY_BYTES.most) return limit;
  throw new Error(`FUSION_MCP_MAX_REQUEST_BODY_BYTES must be a whole number from 1 to ${BODY_BYTES.most}.`);
}

/** The tray app and `serve` both start here. */
export const startService = (options: ServiceOptions): Promise<Service> =>
  wire(options).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== 'ENOSPC') throw cause;
    throw new Error(`The disk is full, and ${options.home} needs room. Free some space, then start again.`, { cause });
  });

async function wire(options: ServiceOptions): Promise<Service> {
  const { home } = options;
  const token = process.env.FUSION_MCP_TOKEN || undefined;
  const maxBodyBytes = bodyLimit();
  mkdirSync(home, { recursive: true, mode: 0o700 });
  await requireNoOtherService(home);

  const changes = new Changes();
  const settings = new Settings(options.store);
  if (!settings.current.engine) settings.update({ engine: findAddinFolder() ? 'fusion' : 'simulator' });
  const keychain = chosenKeychain();
  const credential = new MasterCredential(keychain, home, changes.note);
  const agents = new Agents(settings, credential, token);

  const workspaces = (): string[] => {
    const { workspaces: chosen } = settings.current;
    return options.workspace ? [resolve(options.workspace)] : chosen.length > 0 ? chosen : [defaultWorkspace()];
  };
  mkdirSync(workspaces()[0] ?? '', { recursive: true });

  const routes = new Map<string, Route>();
  const server = await listen(options.port ?? settings.current.port, routes);
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  announce(home, { mcp_url: `${origin}/mcp`, sse_url: `${origin}/sse`, pid: process.pid, version });

  const journal = new Journal(resolve(home, 'journal'));
  journal.recover();
  const approvals = new Approvals();
  const questions = new Questions();
  const pictures = new Pictures(resolve(home, 'pictures'));
  const bridge = new Bridge(home);
  const keeper = new AddinKeeper(bridge, home);
  const engines = new EngineSwitch({
    name: options.engine ?? settings.current.engine ?? 'simulator',
    home,
    workerFile: builtFile('worker.js'),
    remote: bridge,
    hungSeconds: () => settings.current.hungSeconds,
  });

  const status = (): AppStatus => ({
    version,
    engine: engines.current.name,
    connected: engines.current.name === 'simulator' || !!bridge.peer,
    fusion_version: bridge.peer?.fusion,
    warning: bridge.hasSecondFusion
      ? 'A second Fusion is open. Agents work in the first; close it to use the other.'
      : engines.current.name === 'simulator'
        ? damageWarning(resolve(home, 'simulator'))
        : undefined,
    workspaces: workspaces(),
    waiting_for_approval: approvals.list().length + questions.list().length,
    paused: settings.current.paused,
    running_jobs: pipeline.jobs.length,
  });
  const closed = [home, builtFile(), ...fusionAddinFolders(), ...agentConfigPaths()];
  const scripts = (): boolean => settings.current.scripts || process.env.FUSION_MCP_ENABLE_RUN_SCRIPT === '1';
  const supervision = new Supervision(settings, agents, {
    workspaces,
    scripts,
    closed: () => (bridge.peer ? [...closed, resolve(bridge.peer.folder, '..')] : closed),
    profile: options.profile,
  });
  const reloadBridge = (): Promise<void> =>
    engines.current.name === 'fusion'
      ? keeper.reload()
      : fail(
          'needs_fusion',
          'The simulator has no add-in to reload.',
          'The person can switch the engine to Fusion in the console.',
        );

  const mcpUrl = (): string => `${origin}/mcp`;
  const doctor: DoctorParts = {
    home,
    settings,
    agents,
    credential,
    mcpUrl,
    addin: () => keeper.report(),
    service: { status, ping: (signal) => pipeline.runInternal('fusion_ping', {}, signal) },
  };
  const parts: PipelineParts = {
    engine: () => engines.current,
    questions,
    pictures,
    journal,
    approvals,
    authorityOf: (agent) => supervision.authorityOf(agent),
    services: {
      status,
      reloadBridge,
      diagnose: () => diagnose(doctor),
      addinLog: (lines) => addinLog(home, lines),
      apiStubs: findApiStubs,
      searchTools: async (query, limit) => (await import('./mcp/tool-search')).searchTools(query, limit),
      readJournal: (query) => journal.read(query),
      clearJournal() {
        pictures.clear();
        return journal.clear();
      },
    },
    secrets: token ? [token] : [],
    patienceMs: Math.min(MAX_WAIT_MS, (options.waitSeconds ?? Infinity) * 1000),
    approvalMs: () => settings.current.approvalMinutes * 60_000,
  };
  const pipeline: Pipeline = new Pipeline(parts);
  const liveCheck = new LiveCheck(parts, home, changes.note);
  const builder = new BuilderOnDemand({
    home,
    skills: [builtFile('skills'), resolve(home, 'skills')],
    pipeline,
    agents,
    settings,
    keychain,
    status,
    changed: changes.note,
  });
  const door = openDoor(home, origin, doorCommands({ ...doctor, liveCheck, builder }));
  routes.set(DOOR, door.route);
  const access = { agents, pipeline, maxBodyBytes, profile: options.profile };
  const [endpoint, legacy] = [new Endpoint(access), new LegacySse(access)];
  routes.set('mcp', (request, response) => endpoint.serve(request, response));
  routes.set('sse', (request, response) => legacy.serve(request, response));
  routes.set('health', (_, response) => sendJson(response, 200, { ok: true }));

  let applied = settings.current;
  settings.on('changed', () => {
    const [was, now] = [applied, (applied = settings.current)];
    if (now.engine && now.engine !== was.engine) {
      pipeline.cancel(() => true);
      engines.use(now.engine);
    }
    if (now.paused && !was.paused) pipeline.cancel((call) => call.writes && call.phase !== 'waiting');
    if (now.scripts !== was.scripts) bridge.allowScripts(scripts());
  });
  settings.on('changed', changes.note);
  approvals.on('changed', changes.note);
  questions.on('changed', changes.note);
  pipeline.on('jobs', changes.note);
  journal.on('entry', changes.noteEntry).on('entry', shrinkWhenIdle()).on('entry', curbGrowthWhenBusy());
  bridge.on('connected', changes.note).on('disconnected', changes.note);
  await bridge.listen(scripts());
  void credential.load();

  const commands = consoleCommands({
    changes,
    approvals,
    questions,
    pictures,
    pipeline,
    supervision,
    journal,
    status,
    fixed: {
      engine: !!options.engine,
      workspaces: !!options.workspace,
      port: options.port !== undefined,
      scripts: process.env.FUSION_MCP_ENABLE_RUN_SCRIPT === '1',
    },
    ...doctor,
    liveCheck,
    builder,
    keeper,
    desktop: options.desktop,
    fusionVersion: () => bridge.peer?.fusion,
  });
  return {
    origin,
    site: consoleSite(commands, builtFile('console')),
    routes,
    changes,
    approvals,
    questions,
    status,
    pause: (paused) => settings.update({ paused }),
    async close() {
      withdraw(home);
      door.close();
      server.close();
      await Promise.all([liveCheck.stop(), builder.close()]);
      await Promise.all([pipeline.close(), engines.current.close()]);
      bridge.close();
      server.closeAllConnections();
      journal.close();
    },
  };
}
