import fc from 'fast-check';
import { torusTriangles } from '../harness/mesh-files';
import type { Triangle } from '../harness/mesh-files';

export interface Step {
  tool: string;
  args: object;
}

/** What the benchmarks work on. The same seed gives the same inputs. */
export class Inputs {
  private draws = 0;

  constructor(private readonly seed: number) {}

  /** To two decimals. */
  between(least: number, most: number): number {
    const hundredths = fc.integer({ min: least * 100, max: most * 100 });
    return fc.sample(hundredths, { seed: this.seed + this.draws++, numRuns: 1, unbiased: true })[0] / 100;
  }

  /** Circles that do not touch, each in a cell of a grid with a pitch of 10 mm. */
  circles(count: number): { type: 'circle'; center: [number, number]; diameter: number }[] {
    const side = Math.ceil(Math.sqrt(count));
    return Array.from({ length: count }, (_, i) => ({
      type: 'circle',
      center: [(i % side) * 10 + this.between(4, 6), Math.floor(i / side) * 10 + this.between(4, 6)],
      diameter: this.between(2, 5),
    }));
  }

  /** The corners of one closed outline that does not cross itself. */
  outline(count: number): [number, number][] {
    return Array.from({ length: count }, (_, i) => {
      const [angle, radius] = [(2 * Math.PI * i) / count, count + this.between(0, 5)];
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    });
  }

  /** Bodies in layers of ten, each layer a feature. */
  bodies(count: number): Step[] {
    const layers = Array.from({ length: count / 10 }, (_, i) => ({
      tool: 'fusion_extrude_profile',
      args: { sketch: 'layer', profile: 'all', distance: this.between(1, 3), start_offset: i * 4 },
    }));
    return [{ tool: 'fusion_create_sketch', args: { name: 'layer', curves: this.circles(10) } }, ...layers];
  }

  /** Rows of fifty pins: two components, and an occurrence for each body. */
  assembly(bodies: number): Step[] {
    const insert = (args: object): Step => ({ tool: 'fusion_insert_component', args });
    return [
      { tool: 'fusion_create_component', args: { name: 'Row' } },
      { tool: 'fusion_create_component', args: { name: 'Pin', parent: 'Row' } },
      { tool: 'fusion_create_cylinder', args: { component: 'Pin', diameter: this.between(2, 4), height: 5 } },
      ...Array.from({ length: 49 }, (_, i) => insert({ component: 'Pin', parent: 'Row', position: [5 * i + 5, 0, 0] })),
      ...Array.from({ length: bodies / 50 - 1 }, (_, i) => insert({ component: 'Row', position: [0, 5 * i + 5, 0] })),
    ];
  }

  /** A plate, 8 mm thick, with a hole for each circle. */
  plate(name: string, holes: readonly object[]): Step[] {
    const side = Math.ceil(Math.sqrt(holes.length)) * 10 + 20;
    const outline = { type: 'rectangle', corner: [-20, -20], size: [side, side] };
    return [
      { tool: 'fusion_create_sketch', args: { name: `${name} plan`, curves: [outline, ...holes] } },
      { tool: 'fusion_extrude_profile', args: { name, sketch: `${name} plan`, profile: 'largest', distance: 8 } },
    ];
  }

  triangles(count: number): Triangle[] {
    return torusTriangles(this.between(40, 60), this.between(8, 12), Math.round(Math.sqrt(count / 2)));
  }

  gcode(lines: number): string {
    const places = Array.from({ length: 997 }, () => `X${this.between(0, 200)} Y${this.between(0, 100)}`);
    const moves = Array.from({ length: lines }, (_, i) => `G1 ${places[i % places.length]} Z-${(i % 50) / 10}`);
    return ['G21 G90 G17', 'T1 M6', 'S9000 M3', 'G0 X0 Y0 Z5', 'G1 Z0 F800', ...moves, 'M30', ''].join('\n');
  }
}
