import { expect, test } from 'vitest';
import { OLD_MESSAGE_AGE } from '../../src/demo/stand-in/facts.ts';
import { RateLimiter } from '../../src/demo/stand-in/rest/rate-limiter.ts';

const SEND = { method: 'POST', path: '/channels/1/messages' };
const EDIT = { method: 'PATCH', path: '/channels/1/messages/9' };

function admitted(limiter, request, attempts, now = 0) {
  const verdicts = Array.from({ length: attempts }, () => limiter.admit(request, now));
  return verdicts.filter(({ allowed }) => allowed).length;
}

test('a bucket counts down in its headers, refuses when empty, and fills again', () => {
  const limiter = new RateLimiter();
  const take = (now) => limiter.take({ limit: 'send', channelId: '1' }, now);
  expect(take(10_000).headers).toEqual({
    'x-ratelimit-limit': '5',
    'x-ratelimit-remaining': '4',
    'x-ratelimit-reset': '15.000',
    'x-ratelimit-reset-after': '5.000',
    'x-ratelimit-bucket': 'message-send',
  });
  for (let more = 0; more < 4; more += 1) take(11_000);
  expect(take(13_750)).toMatchObject({
    allowed: false,
    retryAfterMs: 1250,
    headers: { 'x-ratelimit-remaining': '0', 'retry-after': '2', 'x-ratelimit-scope': 'user' },
    body: { retry_after: 1.25, global: false },
  });
  expect(take(15_000).headers['x-ratelimit-remaining']).toBe('4');
  expect([limiter.refused.send, limiter.refusedInAll]).toEqual([1, 1]);
});

test('sends, edits, deletes and channels are counted apart, and reads are not counted', () => {
  const limiter = new RateLimiter();
  const elsewhere = { ...SEND, path: '/channels/2/messages' };
  const all = [SEND, EDIT, { ...EDIT, method: 'DELETE' }, elsewhere, { ...EDIT, method: 'GET' }];
  expect(all.map((request) => admitted(limiter, request, 7))).toEqual([5, 5, 5, 5, 7]);
});

test('old messages take three edits in six seconds, and no header warns of it', () => {
  const limiter = new RateLimiter();
  const old = { ...EDIT, messageAge: OLD_MESSAGE_AGE + 1 };
  expect(admitted(limiter, old, 3)).toBe(3);
  expect(limiter.admit(old, 0)).toMatchObject({
    headers: { 'x-ratelimit-remaining': '1', 'retry-after': '6' },
    body: { code: 30046 },
  });
  expect(admitted(limiter, EDIT, 1)).toBe(1);
  expect([admitted(limiter, old, 1, 5999), admitted(limiter, old, 1, 6000)]).toEqual([0, 1]);
});

test('the global limit spares interaction routes', () => {
  const limiter = new RateLimiter();
  expect(admitted(limiter, { method: 'GET', path: '/users/@me' }, 51)).toBe(50);
  expect(limiter.admit(SEND, 400).headers).toEqual({
    'retry-after': '1',
    'x-ratelimit-global': 'true',
    'x-ratelimit-scope': 'global',
  });
  for (const path of ['/interactions/1/token/callback', '/webhooks/1/token']) {
    expect(admitted(limiter, { method: 'POST', path }, 60)).toBe(60);
  }
});

test('a clock that is set back does not keep a bucket empty', () => {
  const limiter = new RateLimiter();
  expect([admitted(limiter, SEND, 6, 60_000), admitted(limiter, SEND, 6, 0)]).toEqual([5, 5]);
});
