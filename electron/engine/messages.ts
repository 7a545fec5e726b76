import type { BodyEffect } from '../tools/kit/effects';
import type { Concern, Failure, Fields, Progress } from '../tools/kit';

export type EngineName = 'simulator' | 'fusion';

/** What a person has allowed one agent for a while. None covers a critical call. */
export type GrantScope =
  | { kind: 'read-folder'; folder: string }
  | { kind: 'own-work' }
  /** An unattended run. */
  | { kind: 'document'; document: string; name: string };

export type Grant = GrantScope & { until: number };

/** What a caller may do without asking, as it stands when its call starts. */
export interface Authority {
  /** `person` is the console acting for them. */
  mode: 'standard' | 'ask-for-writes' | 'read-only' | 'paused' | 'person';
  scripts: boolean;
  grants: Grant[];
  /** The first is where relative paths start. */
  workspaces: string[];
  /** Files and folders that are never open to a tool. */
  closed: string[];
}

/** A concern as it was shown to the person, with what its targets were then. */
export interface BoundConcern extends Omit<Concern, 'targets'> {
  /** Null for a target that the call itself makes. */
  targets: ({ token: string; revision?: string } | null)[];
}

export interface DocumentLabel {
  id: string;
  name: string;
}

export interface Question {
  document?: DocumentLabel;
  concerns: BoundConcern[];
  /** The call stopped at its last concern, so it may raise more once these are approved. */
  partial: boolean;
  /** It stopped in the tool's `run`, so assessing the call does not raise all of the concerns. */
  midway?: boolean;
  /** The design's history, where a target is made by the call: only while it is the same is the target sure to be. */
  stamp?: string;
}

export interface MeasuredEffects {
  bodies: BodyEffect[];
  notes: string[];
  /** The files that were published. */
  files?: { path: string; sha256: string }[];
}

export interface Picture {
  label?: string;
  mimeType: string;
  /** Base64. */
  data: string;
}

export interface EngineCall {
  id: string;
  agent: string;
  tool: string;
  args: unknown;
  authority: Authority;
  approved?: Question;
  /** Run the tool's `preview` in place of its `run`. */
  preview?: true;
  previewed?: Fields;
  /** When to give up on a main thread that does not answer, in epoch milliseconds. */
  startBy: number;
}

const LEAST_START_MS = 1500;

/** How long the call's hold may take to start. */
export const timeToStart = ({ startBy }: EngineCall): number => Math.max(LEAST_START_MS, startBy - Date.now());

/** Cancelling a job takes one more step, in which it cleans up. */
export type Task = { start: EngineCall } | { resume: string; cancel: boolean };

export type Outcome = { document?: DocumentLabel } & (
  | { status: 'done'; fields: Fields; pictures: Picture[]; effects: MeasuredEffects; undoable?: boolean }
  /** `committed` is what a batch did before one of its last steps failed. */
  | { status: 'failed'; failure: Failure; committed?: MeasuredEffects }
  /** `effects` are those of the rehearsal, if there was one. */
  | { status: 'asks'; question: Question; effects?: MeasuredEffects; pictures: Picture[] }
  | { status: 'paused'; progress: Progress }
);
