import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { TestApp } from './harness/app';
import { startFlood } from './faults/flood';
import { startApp } from './harness/fixtures';
import { Talker } from './harness/processes';
import { SLOW_EXTRUDE } from './harness/slow-extrude';

const BOX = ['fusion_create_box', { length: 1, width: 2, height: 3 }] as const;

test('damaged settings are set aside, and the last good ones come back', async () => {
  const app = await startApp();
  await app.addAgent('Kept');
  await app.service.stop();
  writeFileSync(join(app.home, 'settings.json'), '{"agents": [{"id');
  await app.serve();
  expect((await app.console('agents', {})).agents[0].name).toBe('Kept');
  const aside = readdirSync(app.home).filter((name) => name.includes('damaged'));
  expect(aside.map((name) => readFileSync(join(app.home, name), 'utf8'))).toEqual(['{"agents": [{"id']);
  app.service.errors = '';
});

test('damaged settings whose copy is damaged too stay as they are, and the start says what to do', () => {
  const app = new TestApp();
  onTestFinished(() => app.stop());
  const file = join(app.home, 'settings.json');
  writeFileSync(file, '{"agents": [{"id');
  writeFileSync(`${file}.last-good`, '');
  expect(() => app.cli('serve', '--port', '0')).toThrow(/is damaged. Mend it, or remove it/);
  expect(readFileSync(file, 'utf8')).toBe('{"agents": [{"id');
});

test('settings from a newer version are left alone', () => {
  const app = new TestApp({ settings: { format: 99 } });
  onTestFinished(() => app.stop());
  expect(() => app.cli('serve', '--port', '0')).toThrow(/newer Fusion Control/);
  expect(readFileSync(join(app.home, 'settings.json'), 'utf8')).toBe('{"format":99}');
});

test('a taken port and a second app each say what to do, and the first app goes on', async () => {
  const other = createServer();
  await once(other.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void other.close());
  const app = new TestApp();
  onTestFinished(() => app.stop());
  expect(() => app.cli('serve', '--port', String(other.address().port))).toThrow(/is taken/);
  await app.serve();
  expect(() => app.cli('serve', '--port', '0')).toThrow(/running already/);
  expect((await app.agent.send('fusion_ping')).ok).toBe(true);
});

test('of several apps that start together on one folder, one runs', async () => {
  const app = new TestApp();
  const flags = ['--json', '--port', '0', '--engine', 'simulator', '--workspace', app.workspace];
  const all = Array.from({ length: 4 }, () => new Talker(process.execPath, [app.program, 'serve', ...flags], app.env));
  onTestFinished(() => Promise.all(all.map((talker) => talker.stop('SIGKILL'))).then(() => app.stop()));
  const starts = await Promise.allSettled(all.map((talker) => talker.nextLine()));
  expect(starts.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  await expect.poll(() => all.filter(({ errors }) => errors.includes('running already'))).toHaveLength(3);
});

test('a second Fusion waits, is reported, and never gets the writes meant for the first', async () => {
  const app = await startApp({ engine: 'fusion' });
  const { call, send } = app.agent;
  await call('fusion_create_document', { name: 'First' });
  const first = app.standIn;
  await app.startStandIn();
  await app.standIn.say("python app.documents.add(0).name = 'Second'");
  await expect.poll(async () => (await call('fusion_status')).warning).toMatch(/second Fusion/);
  await call(...BOX);
  await first.stop('SIGKILL');
  await expect.poll(async () => (await send('fusion_ping')).ok).toBe(true);
  expect((await send(...BOX)).error).toMatchObject({
    code: 'stale',
    message: expect.stringMatching(/"First".*"Second"/),
  });
});

test('when the journal cannot be written, writes are refused and reads go on', async () => {
  const app = await startApp();
  await app.agent.call('fusion_create_document');
  await app.service.stop();
  await app.serve();
  const [segment] = readdirSync(join(app.home, 'journal'))
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => join(app.home, 'journal', name));
  const kept = readFileSync(segment);
  rmSync(segment);
  mkdirSync(segment);
  expect((await app.agent.send(...BOX)).error.message).toMatch(/journal cannot be written/);
  expect((await app.agent.call('fusion_list_bodies')).total).toBe(0);
  rmSync(segment, { recursive: true });
  writeFileSync(segment, kept);
  expect((await app.agent.send(...BOX)).ok).toBe(true);
  app.service.errors = '';
});

test.runIf(process.platform !== 'win32')(
  'an app that sleeps in a hold loses it, and says that nothing was done',
  async () => {
    const app = await startApp({ engine: 'fusion' });
    const { call, send } = app.agent;
    await call('fusion_create_document');
    await app.standIn.say(SLOW_EXTRUDE);
    const reply = send(...BOX);
    await app.standIn.nextLine();
    app.service.child.kill('SIGSTOP');
    await app.standIn.say('calls');
    app.service.child.kill('SIGCONT');
    expect((await reply).error).toMatchObject({ code: 'busy', message: expect.stringContaining('rolled back') });
    expect((await call(...BOX)).ok).toBe(true);
    expect((await call('fusion_list_bodies')).total).toBe(1);
  },
);

test('a flooding agent is refused its excess, and the other nineteen are served before it is done', async () => {
  const app = await startApp({ engine: 'fusion' });
  await app.agent.call('fusion_create_document');
  const others = await Promise.all(Array.from({ length: 19 }, (_, i) => app.addAgent(`Agent ${i}`)));
  await app.standIn.say('block 2');
  const order: string[] = [];
  const flood = Array.from({ length: 200 }, async () => {
    const { ok, error } = await app.agent.send('fusion_list_bodies');
    order.push(ok ? 'flood' : error.code);
  });
  await Promise.all([
    ...flood,
    ...others.map(async ({ call }) => order.push((await call('fusion_ping')) && 'other')),
    app.waiting(),
  ]);
  expect(order).toContain('busy');
  expect(order.lastIndexOf('other')).toBeLessThan(order.lastIndexOf('flood'));
});

test('a flood that never lets up does not get between the round trips of another agent', async () => {
  const app = await startApp({ engine: 'fusion' });
  await app.agent.call('fusion_create_document');
  const { call } = await app.addAgent('Calm');
  await call('fusion_create_box', { length: 1, width: 2, height: 3 });
  const flooder = startFlood(app, 'fusion_upsert_user_parameter');
  onTestFinished(() => flooder.stop('SIGKILL'));
  const refused = async () => (await call('fusion_get_journal', { outcome: 'busy', limit: 1 })).total;
  await expect.poll(refused).toBeGreaterThan(200);
  const before = await refused();
  expect((await call('fusion_list_bodies')).total).toBe(1);
  // Its 136 excess calls would be refused anew at each of some eighty turns of the event loop.
  expect((await refused()) - before).toBeLessThan(3000);
});

test("an agent's waiting requests are bounded", async () => {
  const { agent } = await startApp();
  await agent.call('fusion_create_document');
  const replies = await Promise.all(
    Array.from({ length: 25 }, (_, i) => agent.send('fusion_import_step', { path: `../outside-${i}.step` })),
  );
  expect(replies.map(({ status, error }) => status ?? error.code).sort()).toEqual([
    ...Array(5).fill('busy'),
    ...Array(20).fill('pending'),
  ]);
});
