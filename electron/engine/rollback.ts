import { attempt, DocumentTypes, EngineError, is, read, statics } from '../adsk';
import type { Design } from '../adsk';
import type { HoldState, Link } from '../adsk/protocol';

export const NO_ROLLBACK = 'This Fusion cannot roll a change back';

/** The counts that any edit of a design changes, for checking an abort. They cost the same at any size. */
export function countsOf(design: Design): string {
  const counted = { count: true } as const;
  const row = read(design, {
    timeline: { ...counted, markerPosition: true },
    userParameters: counted,
    rootComponent: { bRepBodies: counted, sketches: counted, occurrences: counted },
  });
  const { bRepBodies, sketches, occurrences } = row.rootComponent;
  const history = attempt(() => [row.timeline.count, row.timeline.markerPosition, row.userParameters.count]);
  return JSON.stringify([history, bRepBodies.count, sketches.count, occurrences.count]);
}

/** Rollback rests on undocumented text commands, so it is tried in a throwaway document before it is relied on. */
function tryRollback(link: Link): boolean {
  link.send({ op: 'trial' });
  const scratch = statics.Application.get().documents.add(DocumentTypes.FusionDesignDocumentType);
  try {
    if (!is(scratch, 'FusionDocument')) return false;
    const baseline = countsOf(scratch.design);
    const takesBack = (...verbs: ('abort' | 'commit' | 'undo')[]): boolean => {
      link.send({ op: 'begin', name: 'Fusion Control check' });
      const root = scratch.design.rootComponent;
      for (const plane of [root.xYConstructionPlane, root.xZConstructionPlane]) root.sketches.addWithoutEdges(plane);
      const changed = countsOf(scratch.design) !== baseline;
      for (const op of verbs) link.send({ op });
      return changed && countsOf(scratch.design) === baseline;
    };
    return takesBack('abort') && takesBack('commit', 'undo');
  } catch (error) {
    if (!(error instanceof EngineError) || error.code !== 'api') throw error;
    attempt(() => link.send({ op: 'abort' }));
    return false;
  } finally {
    link.send({ op: 'end-trial' });
  }
}

/** Remembers, for each run of the engine, whether Abort and Commit-then-Undo work. */
export class RollbackProof {
  private proven: { session: string; works: boolean } | undefined;

  /** The simulator's transactions are our own code, and need no proof. */
  constructor(private readonly trusted: boolean) {}

  works(link: Link, state: HoldState): boolean {
    if (this.trusted) return true;
    if (this.proven?.session !== state.session) this.proven = { session: state.session, works: tryRollback(link) };
    return this.proven.works;
  }
}
