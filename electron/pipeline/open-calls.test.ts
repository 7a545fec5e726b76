import { expect, test } from 'vitest';
import { OpenCall } from './open-call';
import { OpenCalls } from './open-calls';

test("a flood pushes out its own replies, and not another agent's", () => {
  const calls = new OpenCalls();
  function undelivered(agent: string, key: string): OpenCall {
    const call = new OpenCall(agent, 'fusion_create_box', true, () => undefined);
    calls.add(call, key);
    call.finish({ body: { ok: true } });
    calls.finished(call, key);
    return call;
  }
  const calm = undelivered('calm', 'box');
  const flood = Array.from({ length: 1000 }, (_, i) => undelivered('flood', `box ${i}`));
  expect([calls.get('calm', calm.id), calls.twin('box')]).toEqual([calm, calm]);
  expect([calls.twin('box 500'), calls.twin('box 501')]).toEqual([undefined, flood[501]]);
});
