// Each of these adds its members to the object model when it is loaded.
import './appearance/assignments';
import './brep/bodies';
import './brep/temporary';
import './brep/loops';
import './brep/topology';
import './definitions';
import './design/archives';
import './design/components';
import './design/construction';
import './design/design';
import './design/documents';
import './design/timeline';
import './design/timeline-rows';
import './features/blends';
import './features/extrude';
import './features/hole';
import './features/remove';
import './features/shell';
import './features';
import './files/exports';
import './files/imports';
import './inspect/distances';
import './inspect/physical';
import './inspect/rays';
import './inspect/selections';
import './inspect/tessellation';
import './mesh/mesh-features';
import './sketch/curves';
import './sketch/profiles';
import './sketch/relations';
import './sketch/sketches';
import './sketch';
import './surfaces';
import './view/viewport';
import './assembly';

import { Application } from './application';
import { loadKernel } from './kernel/occt';
import { loadMeshAlgorithms } from './mesh/mesh-algorithms';
import { Session } from './session';
import { loadFonts } from './sketch/lettering';
import { loadSolver } from './sketch/solver';
import { Storage } from './storage';

export { KernelWear } from './kernel-wear';

/** Loads the libraries that geometry needs. A session cannot wait for them, since it is synchronous. */
export async function loadGeometry(): Promise<void> {
  await Promise.all([loadKernel(), loadSolver(), loadFonts(), loadMeshAlgorithms()]);
}

/** A simulator that keeps its documents in `folder`, or only in memory. */
export const startSimulator = (folder?: string): Session =>
  new Session(new Application(folder ? new Storage(folder) : undefined));
