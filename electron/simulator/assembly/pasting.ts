import { compose, IDENTITY, invert } from '../../geometry/matrices';
import type { Matrix } from '../../geometry/vectors';
import { Body } from '../brep/bodies';
import type { BodyRecord } from '../design/placed-bodies';
import { BodyWriter, resolveBody } from '../brep/references';
import { addComponent, Component, Occurrence, placementOf } from '../design/components';
import type { Path } from '../entities';
import { bodiesOfFeature, Features } from '../features/features';
import type { Build } from '../history';
import { ROOT } from '../model';
import { expect, expectAll, provide, refuse } from '../objects';
import { defineStep, stepCollection } from '../steps';
import type { StepType } from '../steps';

/** Each body with the matrix from its own component into the one that it is pasted in. */
type Pasted = { sources: { body: string; matrix: Matrix }[] };

const pasting =
  (cuts: boolean) =>
  ({ sources }: Pasted, build: Build): void => {
    const writer = new BodyWriter(build);
    for (const { body, matrix } of sources) {
      const source = resolveBody(body, build);
      writer.add(source.solid.moved(matrix));
      if (cuts) writer.replace(source, []);
    }
  };

const copyPaste = defineStep<Pasted>({ type: 'CopyPasteBody', label: 'CopyPasteBodies', build: pasting(false) });
const cutPaste = defineStep<Pasted>({ type: 'CutPasteBody', label: 'CutPasteBodies', build: pasting(true) });

/** Pastes a body where it is in model space, into the component at the end of `path`. */
function paste(type: StepType<Pasted>, body: Body, component: string, path: Path, name = body.record.name): Body {
  const { model, id, record } = body;
  const matrix = compose(invert(placementOf(model, path)), placementOf(model, body.path));
  const [state] = bodiesOfFeature(type.add(model, component, () => ({ sources: [{ body: id, matrix }] })));
  const pasted = new Body(model, state?.id ?? refuse('The body could not be pasted'), path);
  model.records.put({ ...record, id: pasted.id, name: pasted.freeName(name) } as BodyRecord);
  const finish = model.records.get(`finish:${id}`);
  if (finish) model.records.put({ ...finish, id: `finish:${pasted.id}` });
  return pasted;
}

function pasteInto(type: StepType<Pasted>, body: Body, target: unknown): Body {
  if (target instanceof Occurrence) return paste(type, body, target.record.data.component, target.fullPath);
  return expect(target, Component).id === ROOT ? paste(type, body, ROOT, []) : refuse('invalid argument target');
}

provide('BRepBody', Body).members = {
  copyToComponent(target) {
    return pasteInto(copyPaste, this, target);
  },
  moveToComponent(target) {
    return pasteInto(cutPaste, this, target);
  },
  createComponent() {
    const { model, path, state } = this;
    const occurrence = addComponent(model, state.component, IDENTITY);
    const { data } = occurrence.record;
    // Fusion grounds the new occurrence, and the body loses its name.
    occurrence.update({ data: { ...data, groundToParent: true } });
    return paste(cutPaste, this, data.component, [...path, occurrence.id], 'Body1');
  },
};

provide('Features', Features).members = {
  get copyPasteBodies() {
    return stepCollection('CopyPasteBodies', this, copyPaste.type, {
      add: (bodies) =>
        this.add(copyPaste, () => ({
          sources: expectAll(bodies, Body).map(({ id, model, path }) => ({
            body: id,
            matrix: placementOf(model, path),
          })),
        })),
    });
  },
};
