import type { BRepAlgoAPI_BooleanOperation, BRepAlgoAPI_Splitter } from 'replicad-opencascadejs';
import { keepFlatCurves } from './geometry';
import { NamedShape } from './named-shape';
import { GeometryError, oc } from './occt';
import type { Shape } from './occt';
import { withList } from './shapes';

export type BooleanKind = 'join' | 'cut' | 'intersect';

/** Runs a boolean or a split, and lets `take` read its result and history before its memory is given back. */
export function perform<T>(
  operation: BRepAlgoAPI_BooleanOperation | BRepAlgoAPI_Splitter,
  targets: readonly Shape[],
  tools: readonly Shape[],
  take: () => T,
): T {
  try {
    withList(targets, (list) => operation.SetArguments(list));
    withList(tools, (list) => operation.SetTools(list));
    operation.SetNonDestructive(true);
    // No body is inside out.
    operation.SetCheckInverted(false);
    operation.Build();
    if (operation.HasErrors()) throw new GeometryError('The shapes could not be combined.');
    return take();
  } finally {
    operation.Clear();
    operation.delete();
  }
}

export function combine(
  kind: BooleanKind,
  target: NamedShape,
  tools: readonly NamedShape[],
  prefix: string,
): NamedShape {
  target.faces.shapes.forEach(keepFlatCurves);
  const operation = new { join: oc.BRepAlgoAPI_Fuse, cut: oc.BRepAlgoAPI_Cut, intersect: oc.BRepAlgoAPI_Common }[
    kind
  ]();
  return perform(
    operation,
    [target.shape],
    tools.map((tool) => tool.shape),
    () => {
      // Fusion leaves no edge between two faces of one surface.
      operation.SimplifyResult(true, true, 1e-6);
      return NamedShape.after(operation.Shape(), operation, [target, ...tools], prefix);
    },
  );
}
