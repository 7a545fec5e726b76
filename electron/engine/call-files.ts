import { createHash, randomUUID } from 'node:crypto';
import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fdatasyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fail } from '../tools/kit';
import type { Concern, Files, Memory } from '../tools/kit';
import type { EngineCall } from './messages';
import { absolutePath, isNetworkOrDevice, isWithin, realPath } from './paths';
import { notePartFiles } from './staging';

/** Agents also read settings from whichever folder they work in, and those can start programs. */
const PROJECT_CONFIG =
  /(^|[\\/])(\.(claude|codex|cursor|vscode|windsurf|devin|gemini|agents?|cline|clinerules|dsh)([\\/]|$)|(\.?mcp|mcp_config)\.json$)/i;

const MAX_INPUT_BYTES = 500 * 2 ** 20;

interface Output {
  staged: string;
  destination: string;
  /** The hash of the file that is there now. */
  replaces?: string;
}

const hashOf = (path: string): string | undefined =>
  existsSync(path) ? createHash('sha256').update(readFileSync(path)).digest('hex') : undefined;

/** One call's files. The engine writes only to a private folder, from which they are published. */
export class CallFiles implements Files {
  private readonly inputs = new Map<string, string>();
  private readonly outputs = new Map<string, Output>();
  readonly published: { path: string; sha256: string }[] = [];
  private made = 0;

  constructor(
    private readonly call: EngineCall,
    private readonly staging: string,
    private readonly memory: Memory,
    /** With `atOnce`, it does not return until the concern is approved. */
    private readonly ask: (concern: Concern, atOnce: boolean) => void,
  ) {}

  input(given: string): string {
    const known = this.inputs.get(given);
    if (known) return known;
    const { path, inWorkspace } = this.judge(given, 'read');
    if (!inWorkspace)
      this.ask(
        { risk: 'destructive', summary: `Read ${path}, outside the workspace.`, file: { path, access: 'read' } },
        true,
      );
    const file =
      statSync(path, { throwIfNoEntry: false }) ??
      fail('not_found', `There is no file ${path}.`, 'A relative path starts in the workspace.');
    if (!file.isFile()) fail('file_error', `${path} is not a file.`, 'Give the path of a file.');
    if (file.size > MAX_INPUT_BYTES)
      fail('file_error', `${path} is larger than ${MAX_INPUT_BYTES / 2 ** 20} MiB.`, 'Simplify or split it first.');
    this.inputs.set(given, path);
    return path;
  }

  output(given: string): Output {
    const known = this.outputs.get(given);
    if (known) return known;
    const { path, inWorkspace } = this.judge(given, 'write');
    const twin = [...this.outputs.values()].find(({ destination }) => destination === path);
    if (twin) return twin;
    if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
      fail(
        'not_found',
        `The folder ${dirname(path)} does not exist.`,
        'Use a folder that does; a relative path starts in the workspace.',
      );
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
      fail('file_error', `${path} is not a file.`, 'Add a file name.');
    const replaces = hashOf(path);
    const own = replaces === undefined || this.memory.get(`file:${path}`) === `${this.call.agent} ${replaces}`;
    const summary = `${replaces ? 'Replace' : 'Write'} ${path}${inWorkspace ? '' : ', outside the workspace'}.`;
    this.ask(
      { risk: own && inWorkspace ? 'write' : 'destructive', summary, file: { path, access: 'write', replaces } },
      false,
    );
    const output = { staged: this.scratch(basename(path)), destination: path, replaces };
    this.outputs.set(given, output);
    return output;
  }

  scratch(name: string): string {
    const folder = join(this.staging, this.call.id, String(this.made++));
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return join(folder, name);
  }

  get hasOutputs(): boolean {
    return this.outputs.size > 0;
  }

  /** Copies every staged file beside its destination first, so that a full disk leaves none of them half written. */
  publish(): void {
    const written = [...this.outputs.values()].filter(({ staged }) => existsSync(staged));
    const moves = written.map((output) => ({
      ...output,
      sha256: hashOf(output.staged) ?? '',
      beside: join(dirname(output.destination), `.${randomUUID()}.part`),
    }));
    notePartFiles(
      join(this.staging, this.call.id),
      moves.map(({ beside }) => beside),
    );
    try {
      for (const { staged, beside, destination, replaces } of moves) {
        if (realPath(destination) !== destination || hashOf(destination) !== replaces)
          fail('stale', `${destination} changed while the call ran.`, 'Send the call again.');
        copyFileSync(staged, beside, constants.COPYFILE_EXCL);
        forceToDisk(beside);
      }
      for (const { sha256, beside, destination, replaces } of moves) {
        if (replaces) renameSync(beside, destination);
        else placeNew(beside, destination);
        this.memory.set(`file:${destination}`, `${this.call.agent} ${sha256}`);
      }
    } finally {
      for (const { beside } of moves) rmSync(beside, { force: true });
    }
    this.outputs.clear();
    this.published.push(...moves.map(({ destination, sha256 }) => ({ path: destination, sha256 })));
  }

  discard(): void {
    if (this.made > 0) rmSync(join(this.staging, this.call.id), { recursive: true, force: true });
  }

  private judge(given: string, access: 'read' | 'write'): { path: string; inWorkspace: boolean } {
    const { workspaces, closed } = this.call.authority;
    const written = absolutePath(given, workspaces[0] ?? '');
    if (isNetworkOrDevice(written) && !workspaces.some((folder) => isWithin(folder, written))) {
      this.ask(
        {
          risk: 'destructive',
          summary: `Reach the network or device path ${written}.`,
          file: { path: written, access },
        },
        true,
      );
    }
    const path = realPath(written);
    const workspace = workspaces.map((folder) => realPath(folder)).find((folder) => isWithin(folder, path));
    const isConfig = PROJECT_CONFIG.test(workspace ? path.slice(workspace.length) : path);
    if (isConfig || closed.some((place) => isWithin(realPath(place), path))) {
      fail(
        'denied',
        `${path} belongs to Fusion Control, to Fusion's add-ins or to an agent's settings.`,
        'No tool may use it. Choose a path in the workspace.',
      );
    }
    return { path, inWorkspace: !!workspace };
  }
}

/** Otherwise a power cut after the rename could leave an empty file where the person's was. */
function forceToDisk(path: string): void {
  const descriptor = openSync(path, 'r+');
  try {
    fdatasyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** A link fails where a file has appeared meanwhile. Drives without links, such as USB sticks, get a rename. */
function placeNew(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') throw error;
    renameSync(from, to);
  }
}
