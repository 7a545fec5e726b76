import { readAll } from '../../adsk';
import { componentRef, CONSTRUCTION_LISTS, cursor, defineTool, Joined, page } from '../kit';
import type { Construction, ToolDefinition } from '../kit';
import { describeAll } from './describing';

const listTool = (
  key: 'planes' | 'geometry',
  what: string,
  lists: readonly (typeof CONSTRUCTION_LISTS)[number][],
): ToolDefinition =>
  defineTool({
    name: `fusion_list_construction_${key}`,
    description: `List the construction ${what} of the design or of one component, each placed in its own component's space.`,
    keywords: 'datum reference work',
    input: { component: componentRef.optional(), cursor },
    risk: 'read',
    run(args, context) {
      const components =
        args.component === undefined ? [...context.design.allComponents] : [context.find.component(args.component)];
      const rows = readAll(components, {
        constructionPlanes: { count: true },
        constructionAxes: { count: true },
        constructionPoints: { count: true },
      });
      const all = new Joined<Construction>(rows.flatMap((row) => lists.map((list) => row[list])));
      const origin = key === 'planes' ? ['xy', 'xz', 'yz'] : ['xy', 'xz', 'yz', 'x', 'y', 'z', 'origin'];
      return {
        built_in: origin,
        ...page(key, all.total, args.cursor, (range) => describeAll(all.range(range), context)),
      };
    },
  });

export const listConstructionPlanes = listTool('planes', 'planes', ['constructionPlanes']);
export const listConstructionGeometry = listTool('geometry', 'planes, axes and points', CONSTRUCTION_LISTS);
