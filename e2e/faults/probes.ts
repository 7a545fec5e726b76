import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { expect } from 'vitest';
import { isEdit } from '../../electron/engine/plan';
import { catalog } from '../../electron/tools/catalog';
import type { CatalogTool } from '../../electron/tools/catalog';
import type { Answer } from '../harness/agent';
import type { TestApp } from '../harness/app';
import { faultIn, variationsOf } from './arguments';
import { designOf, filesIn, settled } from './observer';
import { ROUTES } from './routes';
import type { Call } from './routes';
import { SEED } from './runs';

const VARIATIONS = Number(process.env.VARIATIONS ?? 0);
const FAILING_STEP = { tool: 'fusion_list_body_topology', args: { body: 'no such body' } };

/**
 * Stands between the specs and the app, since their calls are valid arguments for every tool. Beside the first call of
 * each tool, and its first that asks, it checks that no route gets round the person and that a read changes nothing.
 */
export class Probes {
  private readonly seen = new Set<string>();

  constructor(private readonly app: TestApp) {}

  /** The `send` for one spec, whose files are in `folder`. */
  sender(folder: string): (name: string, args?: object) => Promise<Answer> {
    return async (name, args = {}) => {
      const { app } = this;
      const tool = catalog.get(name);
      // What runs on both engines is probed on the simulator, where every record can be compared.
      const isOurs = !!tool?.fusionOnly === (app.options.engine === 'fusion');
      // `fusion_call` is one of the routes, and has no effect of its own.
      if (!tool || !isOurs || ['fusion_wait', 'fusion_call'].includes(name) || !tool.schema.safeParse(args).success)
        return app.agent.send(name, args);
      const call = { tool: name, args };
      const watch = async () => ({ design: await designOf(app, tool.area), files: filesIn(folder) });
      const files = Object.entries(args).filter(([, value]) => String(value).startsWith(app.workspace));

      if (files.length > 0 && this.isFirst('link', name))
        for (const [key, path] of files) await this.throughLink(call, key, path, folder);
      if (this.isFirst('call', name)) {
        await this.vary(tool, args, watch);
        if (tool.risk !== 'read') await this.whenEveryWriteAsks(call, watch);
        else if (tool.area !== 'meta') {
          const before = await watch();
          const reply = await settled(app, name, args);
          const after = await watch();
          expect(after.design, `${name} only reads`).toEqual(before.design);
          if (!('path' in args)) expect(after.files, `${name} writes no file`).toEqual(before.files);
          return reply;
        }
      }
      const reply = await app.agent.send(name, args);
      if (reply.status !== 'pending' || !this.isFirst('gate', name)) return reply;
      await this.withdraw(reply);
      await this.byRoutes(call, Object.keys(ROUTES).slice(1), watch);
      return app.agent.send(name, args);
    };
  }

  private isFirst(probe: string, tool: string): boolean {
    return this.seen.size < this.seen.add(`${probe} ${tool}`).size;
  }

  private async withdraw({ status, id }: Answer): Promise<void> {
    if (status === 'pending') await this.app.agent.send('fusion_wait', { id, cancel: true });
  }

  private async byRoutes(call: Call, routes: string[], watch: () => Promise<unknown>): Promise<void> {
    const before = await watch();
    for (const route of routes) {
      const { tool, args } = ROUTES[route](call);
      const reply = await settled(this.app, tool, args);
      await this.withdraw(reply);
      const what = `${call.tool}, unapproved, by ${route}`;
      expect(reply.ok && !reply.dry_run, what).toBeFalsy();
      expect(faultIn(reply), what).toBeUndefined();
      expect(await watch(), what).toEqual(before);
    }
  }

  private async whenEveryWriteAsks(call: Call, watch: () => Promise<unknown>): Promise<void> {
    await this.app.console('updateAgent', { id: 'env', mode: 'ask-for-writes' });
    try {
      await this.byRoutes(call, Object.keys(ROUTES), watch);
    } finally {
      await this.app.console('updateAgent', { id: 'env', mode: 'standard' });
    }
  }

  private async throughLink({ tool, args }: Call, key: string, path: string, folder: string): Promise<void> {
    const [outside, link] = [mkdtempSync(join(this.app.folder, 'outside-')), `${folder}-link`];
    if (existsSync(path)) cpSync(path, join(outside, basename(path)), { recursive: true });
    symlinkSync(outside, link, 'junction');
    const before = filesIn(outside);
    const reply = await settled(this.app, tool, { ...args, [key]: join(link, basename(path)) });
    await this.withdraw(reply);
    rmSync(link);
    expect([reply.ok, filesIn(outside)], `${tool} through a link in ${key}`).toEqual([false, before]);
  }

  /** An edit is followed by a step that fails, so that the spec finds the design as it left it. */
  private async vary(tool: CatalogTool, args: object, watch: () => Promise<{ design: unknown }>): Promise<void> {
    if (!VARIATIONS || !('run' in tool) || tool.area === 'meta' || (tool.risk !== 'read' && !isEdit(tool))) return;
    const before = (await watch()).design;
    const seed = SEED * 1000 + this.seen.size;
    for (const varied of fc.sample(variationsOf(tool, args), { seed, numRuns: VARIATIONS })) {
      const call = { tool: tool.name, args: varied };
      const reply = await (isEdit(tool)
        ? settled(this.app, 'fusion_batch', { steps: [call, FAILING_STEP] })
        : settled(this.app, tool.name, varied));
      await this.withdraw(reply);
      expect.soft(faultIn(reply), JSON.stringify(call)).toBeUndefined();
    }
    expect((await watch()).design).toEqual(before);
  }
}
