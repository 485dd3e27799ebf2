import { Status } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { memberFinder } from '../../src/discord/members.ts';
import { MINUTE } from '../../src/engine/time/time.ts';

/** Two servers on a shard each, where everybody is found. */
function finder() {
  const clock = { elapsed: 0 };
  const fetch = vi.fn(async ({ user }) => new Map(user.map((id) => [id, {}])));
  const guildOn = (shardId) => ({ shardId, shard: { status: Status.Ready }, members: { fetch } });
  const cache = new Map([
    ['first', guildOn(0)],
    ['second', guildOn(1)],
  ]);
  return { find: memberFinder({ guilds: { cache } }, () => clock.elapsed), fetch, cache, clock };
}

test('a shard is asked 40 times a minute at most', async () => {
  const { find, fetch, clock } = finder();
  for (let index = 0; index < 50; index++) await find('first', ['1']);
  expect(fetch).toHaveBeenCalledTimes(40);
  expect([await find('first', ['1']), await find('second', ['1'])]).toEqual([[], ['1']]);
  clock.elapsed += MINUTE;
  expect(await find('first', ['1'])).toEqual(['1']);
});

test('nothing is sent to a shard that is down, or about an unknown server', async () => {
  const { find, fetch, cache } = finder();
  cache.get('first').shard.status = Status.Connecting;
  expect([await find('first', ['1']), await find('unknown', ['1'])]).toEqual([[], []]);
  expect(fetch).not.toHaveBeenCalled();
});

test('one question names 100 people at most', async () => {
  const people = Array.from({ length: 120 }, (_, index) => String(index));
  expect(await finder().find('first', people)).toEqual(people.slice(0, 100));
});
