import { TemporaryBody } from '../brep/temporary';
import type { Features } from '../features/features';
import type { Build } from '../history';
import { inPlaceOrder } from '../kernel/cells';
import { shortName } from '../kernel/named-shape';
import type { NamedShape } from '../kernel/named-shape';
import { GeometryError } from '../kernel/occt';
import type { Model } from '../model';
import { collection, object, refuse } from '../objects';
import type { SimObject } from '../objects';

export interface Cell {
  /** Finds the cell again after a recompute: the faces around it, and its place among cells that share those. */
  key: string;
  shape: NamedShape;
}

export function keyed(shapes: readonly NamedShape[], { step }: Build): Cell[] {
  const cells = inPlaceOrder(shapes).map((shape) => {
    const names = new Set(shape.names.flat().map((name) => name.replaceAll(`${step.id}:`, '')));
    return { shape, around: shortName([...names].sort().join()) };
  });
  return cells.map((cell) => {
    const peers = cells.filter(({ around }) => around === cell.around);
    return { shape: cell.shape, key: `${cell.around}#${peers.indexOf(cell)}/${peers.length}` };
  });
}

export function resolveCells(cells: readonly Cell[], keys: readonly string[]): Cell[] {
  const found = cells.filter(({ key }) => keys.includes(key));
  if (found.length < keys.length) throw new GeometryError('The cell reference is lost.');
  return found;
}

/** Reads the design at the marker as a step would, for an input that computes before there is one. */
export function trialBuild({ model, id: parent }: Features): Build {
  const { history, records } = model;
  const unused = (): never => refuse('InternalValidationError : partial compute', 2);
  return {
    step: { id: 'trial', kind: 'step', order: Infinity, type: 'Feature', parent, name: '', data: undefined },
    revision: 'trial',
    get: (results, id) => history.results(results).get(id),
    matching: (results, test) => [...history.results(results).values()].filter(test),
    record: (id) => records.get(id),
    children: () => [],
    set: unused,
    number: unused,
    text: unused,
    warn: unused,
  };
}

/** The transaction that a trim or boundary-fill input opens. Only `add` and `cancel` end it. */
export class PartialCompute<C extends Cell> {
  private readonly selected = new Set<C>();
  private isOpen = true;

  constructor(
    private readonly model: Model,
    private readonly cells: readonly C[],
  ) {
    model.requireNoPartialCompute();
    model.hasPartialCompute = true;
  }

  get members(): { bRepCells: SimObject; cancel: () => boolean } {
    const { model, cells, selected } = this;
    const wrap = (cell: C): SimObject =>
      object('BRepCell', {
        cellBody: new TemporaryBody(model, cell.shape),
        get isSelected() {
          return selected.has(cell);
        },
        set isSelected(on) {
          selected[on ? 'add' : 'delete'](cell);
        },
      });
    return { bRepCells: collection('BRepCells', () => cells, wrap), cancel: () => this.close() };
  }

  /** An `add` that raises leaves the transaction open. */
  complete<T>(add: (selected: C[]) => T): T {
    if (!this.isOpen) refuse('The input has been used or cancelled.');
    if (this.selected.size === 0) refuse('No cell is selected.');
    const feature = add([...this.selected]);
    this.close();
    return feature;
  }

  private close(): boolean {
    if (!this.isOpen) return false;
    this.isOpen = this.model.hasPartialCompute = false;
    return true;
  }
}
