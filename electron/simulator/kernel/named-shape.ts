import { createHash } from 'node:crypto';
import { volumeWithin } from '../../geometry/face-integrals';
import { isIdentity } from '../../geometry/matrices';
import type { Box, Matrix } from '../../geometry/vectors';
import { Borders, integralsOf } from './closed-forms';
import { boxOf, extentOf } from './measure';
import type { Extent } from './measure';
import type { Shape } from './occt';
import { explore, fromList, onceForEach, partsOf, transformed } from './shapes';
import type { ShapeSet } from './shapes';
import { Topology } from './topology';

const extentOfFace = onceForEach((face): Extent => integralsOf(face) ?? extentOf(face, 'area'));

/** What a kernel operation knows of where its faces came from. */
export interface Lineage {
  Modified(shape: Shape): Parameters<typeof fromList>[0];
}

/**
 * A shape whose faces are named after how they came to be, so that a reference finds the same face after a recompute.
 * A face that was merged from several has all their names, and the pieces of a split face share one.
 */
export class NamedShape {
  private readonly cache: { topology?: Topology; volume?: number; tight?: Box; loose?: Box } = {};

  constructor(
    readonly shape: Shape,
    readonly faces: ShapeSet,
    readonly names: readonly (readonly string[])[],
  ) {}

  /** Names the given faces, and any other by its place: `prefix:0`, `prefix:1`. */
  static of(shape: Shape, prefix: string, named: Iterable<readonly [Shape, string]> = []): NamedShape {
    const faces = partsOf(shape, 'FACE');
    const names = faces.shapes.map((): string[] => []);
    for (const [face, name] of named) {
      const known = names[faces.indexOf(face)];
      if (known && !known.includes(name)) known.push(name);
    }
    let unnamed = 0;
    return new NamedShape(
      shape,
      faces,
      names.map((known) => (known.length ? known : [`${prefix}:${unnamed++}`])),
    );
  }

  /** The result of an operation, with the names of its sources carried over. */
  static after(
    shape: Shape,
    operation: Lineage,
    sources: readonly NamedShape[],
    prefix: string,
    generated: readonly (readonly [Shape, string])[] = [],
  ): NamedShape {
    const carried = sources.flatMap((source) =>
      source.faces.shapes.flatMap((face, i) =>
        [face, ...fromList(operation.Modified(face))].flatMap((heir) =>
          source.namesOf(i).map((name) => [heir, name] as const),
        ),
      ),
    );
    return NamedShape.of(shape, prefix, [...carried, ...generated]).inheriting(sources);
  }

  namesOf(face: number): readonly string[] {
    return this.names[face] ?? [];
  }

  get topology(): Topology {
    return (this.cache.topology ??= new Topology(this.faces.shapes, this.names));
  }

  get isSolid(): boolean {
    return this.shape.ShapeType() === 'TopAbs_SOLID' || explore(this.shape, 'SOLID').length > 0;
  }

  get volume(): number {
    return this.isSolid ? (this.cache.volume ??= this.measureVolume()) : 0;
  }

  get area(): number {
    return this.faces.shapes.reduce((sum, _, face) => sum + this.surfaceOf(face).size, 0);
  }

  /** A face's area and centroid. */
  surfaceOf(face: number): Extent {
    return extentOfFace(this.topology.shape('face', face));
  }

  box(tight: boolean): Box {
    return (this.cache[tight ? 'tight' : 'loose'] ??= boxOf(this.shape, tight));
  }

  /** Each separate solid, largest first. */
  solids(): NamedShape[] {
    const solids = explore(this.shape, 'SOLID').map((solid) => {
      const faces = partsOf(solid, 'FACE');
      return new NamedShape(
        solid,
        faces,
        faces.shapes.map((face) => this.namesOf(this.faces.indexOf(face))),
      ).inheriting([this]);
    });
    // Equal volumes keep their order, so that rounding cannot swap two bodies.
    return solids.sort((a, b) => Math.round((b.volume - a.volume) * 1e6));
  }

  /** A moved copy. With `prefix` its faces get names of their own. */
  moved(matrix: Matrix, prefix?: string): NamedShape {
    if (!prefix && isIdentity(matrix)) return this;
    const shape = transformed(this.shape, matrix);
    const names = prefix ? this.names.map((known) => known.map((name) => `${prefix}/${name}`)) : this.names;
    return new NamedShape(shape, partsOf(shape, 'FACE'), names);
  }

  private measureVolume(): number {
    const borders = new Borders();
    const faces = this.faces.shapes.map((face) => integralsOf(face, borders));
    // Solids that touch can share a face, which is listed once.
    return this.shape.ShapeType() === 'TopAbs_SOLID' && faces.every((face) => face !== undefined)
      ? volumeWithin(faces)
      : extentOf(this.shape, 'volume').size;
  }

  /** A face that an operation left alone keeps its handle, and so what has been measured of it. */
  private inheriting(sources: readonly NamedShape[]): this {
    for (const source of sources) {
      const fewer = source.faces.shapes.length < this.faces.shapes.length ? source : this;
      for (const face of fewer.faces.shapes) {
        const [was, place] = [source.faces.shapes[source.faces.indexOf(face)], this.faces.indexOf(face)];
        // A tool's face that is left in a cavity is the same face, turned inside out.
        if (was && this.faces.shapes[place]?.IsEqual(was)) this.faces.shapes[place] = was;
      }
    }
    return this;
  }
}

/** A key as part of a new name. Without this, names would double in length with each feature built on the last. */
export const shortName = (key: string): string => createHash('sha1').update(key).digest('base64url').slice(0, 10);
