import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Journal } from '../../electron/journal/journal';
import { sharedConsole } from '../harness/console';

/** By default, just more rows than the list lays out. */
const COUNT = Number(process.env.JOURNAL_ENTRIES ?? 130_000);

const ui = sharedConsole({}, ({ home }) => {
  const journal = new Journal(join(home, 'journal'));
  const facts = {
    time: new Date().toISOString(),
    agent: 'Claude',
    tool: 'fusion_create_box',
    engine: 'simulator',
    outcome: 'ok',
  };
  for (let i = 1; i <= COUNT; i++)
    journal.record(
      {
        ...facts,
        id: crypto.randomUUID(),
        document: 'Rack',
        args: { name: `${i % 1000 ? 'part' : 'rare'} ${i}`, length: 100, width: 60, height: 8 },
      },
      false,
    );
  journal.close();
});
const list = () => ui.page.getByRole('listbox', { name: 'Calls' });

/** The number of the part whose row is at the top of the list. */
const atTop = () =>
  list().evaluate((box) => {
    const { x, y } = box.getBoundingClientRect();
    return Number(
      /box · \w+ (\d+)/.exec(
        document.elementFromPoint(x + 9, y + 26)?.closest<HTMLElement>('[role=option]')?.innerText ?? '',
      )?.[1],
    );
  });

test('a search, an export and a check of the chain leave the service answering', async ({ annotate }) => {
  const { app } = ui;
  const timed = async <T>(name: string, work: Promise<T>): Promise<T> => {
    const started = performance.now();
    let [busy, answers, slowest] = [true, 0, 0];
    void work.finally(() => (busy = false));
    for (let asked = started; busy; asked = performance.now(), answers++) {
      await app.waiting();
      slowest = Math.max(slowest, performance.now() - asked);
    }
    await annotate(
      `${name}: ${Math.round(performance.now() - started)} ms; slowest answer meanwhile ${Math.round(slowest)} ms`,
    );
    expect(answers, name).toBeGreaterThan(10);
    return work;
  };
  const csv = async () => {
    const headers = { 'x-console-key': await app.signIn() };
    const { body } = await fetch(new URL('api/exportJournal', app.consoleUrl), {
      method: 'POST',
      headers,
      body: '{"format":"csv"}',
    });
    let lines = 0;
    for await (const chunk of body!) lines += Buffer.from(chunk).toString('latin1').split('\n').length - 1;
    return lines;
  };
  expect((await timed('search', app.console('journal', { text: 'RARE', limit: 1 }))).total).toBe(COUNT / 1000);
  expect(await timed('check', app.console('checkJournal', {}))).toEqual({});
  expect(await timed('export', csv())).toBe(COUNT + 1);
}, 180_000);

test('the list reaches both ends, moves row by row in the middle, and holds still as calls arrive', async () => {
  const { app, page } = ui;
  await ui.show('Journal');
  await expect.poll(atTop).toBe(COUNT);
  await list().press('End');
  await page.getByRole('heading', { name: 'Create box · part 1', exact: true }).waitFor();

  await list().hover();
  // The list sets its bar right when a scroll ends, and must not move for that.
  await list().evaluate(async (box) => {
    box.scrollTop = (box.scrollHeight - box.clientHeight) / 2;
    await new Promise((resolve) => box.addEventListener('scrollend', resolve, { once: true }));
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
  await expect.poll(async () => Math.abs((await atTop()) - COUNT / 2)).toBeLessThan(20);
  const middle = await atTop();
  await page.mouse.wheel(0, 52 * 20);
  await expect.poll(atTop).toBe(middle - 20);
  await app.agent.call('fusion_status');
  await page.getByText(`${(COUNT + 1).toLocaleString('en')} calls`).waitFor();
  expect(await atTop()).toBe(middle - 20);
  expect(await list().getByRole('option').count()).toBeLessThan(40);
});
