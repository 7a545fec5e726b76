import type { TestAgent } from '../harness/agent';
import { TestApp } from '../harness/app';
import { withApp } from './apps';
import { bundleBare, withBare } from './bare';
import { inTurns, report, reportRatio, timed } from './figures';

async function listedSince(began: number, { client }: TestAgent): Promise<number> {
  await client.listTools();
  return performance.now() - began;
}

/** From starting a stopped app's process until it has answered `tools/list`. */
export async function timeStart(app: TestApp): Promise<number> {
  const began = performance.now();
  await app.serve();
  return listedSince(began, app.agent).finally(() => app.service.stop());
}

export async function start(): Promise<void> {
  await bundleBare();
  const [everyday, full] = ['default', 'full'].map((profile) => new TestApp({ profile }));
  try {
    const [ours, whole, bare] = await inTurns(
      { rounds: 15, warmUp: 2 },
      () => timeStart(everyday),
      () => timeStart(full),
      (_, began = performance.now()) => withBare((agent) => listedSince(began, agent)),
    );
    reportRatio('Start to first tools/list, against the bare SDK', [ours, bare], 'ms', 2);
    reportRatio('The same with every tool listed', [whole, bare], 'ms', 2);
  } finally {
    await Promise.all([everyday.stop(), full.stop()]);
  }
  await withApp({}, async ({ agent }) => {
    const box = { length: 1, width: 1, height: 1 };
    report('First ping, which starts the worker', await timed(() => agent.call('fusion_ping')), 'ms');
    report('First document', await timed(() => agent.call('fusion_create_document')), 'ms');
    report('First box, which loads the kernel', await timed(() => agent.call('fusion_create_box', box)), 'ms');
  });
}
