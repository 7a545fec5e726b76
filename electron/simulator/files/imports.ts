import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { IDENTITY } from '../../geometry/matrices';
import type { Matrix } from '../../geometry/vectors';
import { Application } from '../application';
import type { BodyRecord } from '../design/placed-bodies';
import { addComponent, addOccurrence, Component } from '../design/components';
import type { Occurrence } from '../design/components';
import { baseFeature } from '../features/base-feature';
import { bodiesOfFeature } from '../features/features';
import { toBrepText } from '../kernel/shapes';
import { readStep } from '../kernel/step';
import type { Product } from '../kernel/step';
import { expect, inputs, provide, refuse, SimObject } from '../objects';

export class ImportManager extends SimObject {
  constructor(readonly app: Application) {
    super('ImportManager');
  }
}

/** What an import's options know: how to bring their file into a target. */
export const importOptions = inputs<(target: unknown) => SimObject[]>();

/** A component for each product, and an occurrence for each use. A product without a name takes `untitled`. */
function addProducts({ model, id }: Component, products: readonly Product[], untitled: string): Occurrence[] {
  const components = new Map<Product, string>();
  function place(product: Product, parent: string, transform: Matrix): Occurrence {
    const known = components.get(product);
    if (known) return addOccurrence(model, parent, known, transform);
    const occurrence = addComponent(model, parent, transform, product.name || untitled);
    const { component } = occurrence.record.data;
    components.set(product, component);
    if (product.bodies.length > 0) {
      const feature = baseFeature.add(model, component, () => ({
        shapes: product.bodies.map(({ shape }) => toBrepText(shape)),
      }));
      const seen = new Map<string, number>();
      bodiesOfFeature(feature).forEach((body, i) => {
        const name = product.bodies[i]?.name ?? model.nextName('Body');
        const copy = seen.get(name) ?? 0;
        seen.set(name, copy + 1);
        model.add<BodyRecord>({ id: body.id, kind: 'body', name: copy > 0 ? `${name} (${copy})` : name });
      });
    }
    for (const use of product.uses) place(use.product, component, use.transform);
    return occurrence;
  }
  return products.map((product) => place(product, id, IDENTITY));
}

/** How a file of solids comes into a component, given a reader for its bytes. */
export const solidImport =
  (filename: string, read: (bytes: Buffer) => Product[]) =>
  (target: unknown): SimObject[] => {
    if (!existsSync(filename)) refuse('The selected file does not exist.');
    const products = read(readFileSync(filename));
    if (products.length === 0) refuse('The file holds no solid or surface.');
    return addProducts(expect(target, Component), products, parse(filename).name);
  };

provide('Application', Application).members = {
  get importManager() {
    return new ImportManager(this);
  },
};

provide('ImportManager', ImportManager).members = {
  createSTEPImportOptions: (filename) =>
    importOptions.make('STEPImportOptions', solidImport(filename, readStep), { isViewFit: true }),
  importToTarget2(options, target) {
    this.app.requireNoTransaction();
    return importOptions.stateOf(options)(target);
  },
};
