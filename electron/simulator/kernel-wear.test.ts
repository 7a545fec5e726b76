import { beforeAll, expect, test } from 'vitest';
import { DocumentTypes, ExtentDirections, FeatureOperations, statics } from '../adsk';
import { connect } from '../adsk/proxy';
import { KernelWear, loadGeometry, startSimulator } from '.';
import { kernelBytes, oc } from './kernel/occt';

beforeAll(loadGeometry);

/** A box leaks about 10 KB. */
const leak = () => Array.from({ length: 6000 }, () => new oc.BRepPrimAPI_MakeBox(1, 2, 3).Shape());

test('a worn kernel is renewed when that is cheap, and bodies keep their revisions and their undo', async () => {
  const session = startSimulator();
  connect(session);
  const wear = new KernelWear(session.app);
  const { design } = statics.Application.get().documents.add(DocumentTypes.FusionDesignDocumentType);
  const root = design.rootComponent;
  const height = design.userParameters.add('height', '2 cm', 'cm', '');
  const sketch = root.sketches.addWithoutEdges(root.xYConstructionPlane);
  sketch.sketchCurves.sketchCircles.addByCenterRadius([0, 0, 0], 1);
  const extrudes = root.features.extrudeFeatures;
  const input = extrudes.createInput(sketch.profiles.item(0), FeatureOperations.NewBodyFeatureOperation);
  input.setOneSideExtent(statics.DistanceExtentDefinition.create('height'), ExtentDirections.PositiveExtentDirection);
  extrudes.add(input);
  height.expression = '3 cm';
  const body = () => statics.Application.get().activeDocument.design.rootComponent.bRepBodies.item(0);
  const { revisionId } = body();

  expect(await wear.mend()).toBe(false);
  leak();
  expect(await wear.mend(), 'too little work to pay for a replay').toBe(false);
  const [worn, wornBytes] = [oc, kernelBytes()];
  wear.note(600_000);
  expect(await wear.mend()).toBe(true);
  expect(oc === worn).toBe(false);
  expect(wornBytes - kernelBytes()).toBeGreaterThan(45e6);

  expect([body().revisionId, body().volume]).toEqual([revisionId, expect.closeTo(3 * Math.PI, 9)]);
  session.send({ op: 'undo' });
  expect(body().volume).toBeCloseTo(2 * Math.PI, 9);
  expect(body().revisionId).not.toBe(revisionId);
});
