import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { Timeline } from '../../faults/timeline.ts';
import { Room } from '../../support/room.ts';
import { gather, numbered } from '../../support/tables.ts';
import { isDm, isPublic, requestsDuring, says } from './mail.ts';

const isReport = says('Dawn of turn');
const channelOf = (index) => String(700 + index);

/** Villages whose dawns have all resolved in the same instant, with nothing sent yet. */
async function crowdAtDawn(villages, options) {
  const room = new Room(options);
  const people = room.people(...numbered(9));
  people[0].moderator = true;
  for (let index = 0; index < villages; index++) {
    const players = people.map((person) => person.in(channelOf(index)));
    await gather(players[0], 'village', players, { minutes: 60 });
    await players[0].press('Start');
  }
  await room.pass(HOUR - MINUTE);
  room.skip(MINUTE);
  await room.wakeGames();
  return room;
}

/** Unlike `room.pass`, it does not wait for answers. Returns when each request started. */
async function tick(room, duration) {
  const startedAt = [];
  for (const end = room.now + duration; room.now < end; room.skip(5)) {
    const started = await requestsDuring(room, async () => {
      room.courier.dispatch();
      await settle();
    });
    startedAt.push(...started.map(() => room.now));
  }
  return startedAt;
}

function hang(room, matches) {
  room.discord.intercept = (request, perform) =>
    matches(request) ? new Promise(() => {}) : perform();
}

test('all reports go first, then the boards, then the DMs, within 50 requests a second', async () => {
  const room = await crowdAtDawn(20);
  const before = room.discord.requests.length;
  const startedAt = await tick(room, 12 * SECOND);
  const kindOf = (request) => (isDm(request) ? 'DM' : isReport(request) ? 'report' : 'board');
  const messages = room.discord.requests
    .slice(before)
    .filter(({ route }) => route.startsWith('/channels'));
  expect(messages.map(kindOf)).toEqual([
    ...Array(20).fill('report'),
    ...Array(40).fill('board'),
    ...Array(360).fill('DM'),
  ]);
  const spans = startedAt.slice(50).map((at, index) => at - startedAt[index]);
  expect(Math.min(...spans)).toBeGreaterThan(SECOND);
});

test('pictures that are finished together do not send their reports in a burst', async () => {
  const unfinished = [];
  let isSlow = true;
  const picture = { png: Buffer.from('png'), alt: 'A picture' };
  const paint = async () => (isSlow ? new Promise((finish) => unfinished.push(finish)) : picture);
  const room = await crowdAtDawn(20, { painter: { paint } });
  await tick(room, SECOND);
  isSlow = false;
  for (const finish of unfinished) finish(picture);
  expect((await tick(room, SECOND)).length).toBeLessThanOrEqual(50);
  expect(unfinished.length).toBeGreaterThan(10);
});

test('a live game does not queue behind a crowd of reports', async () => {
  const room = await crowdAtDawn(20);
  hang(room, isReport);
  await tick(room, SECOND);
  const host = room.person('Ana');
  await host.handOver(host.invocation('/play mission-vote'));
  const requests = await requestsDuring(room, () => tick(room, 50));
  expect(requests.map(({ route }) => route)).toEqual(['/channels/600/messages']);
});

test('hanging and blocked channels stall neither other channels nor DMs', async () => {
  const room = await crowdAtDawn(20);
  const [blocked, healthy] = [channelOf(18), channelOf(19)];
  hang(room, (request) => isPublic(request) && !/\/(718|719)\//.test(request.route));
  room.discord.brokenChannels.set(blocked, 50013);
  const requests = await requestsDuring(room, () => tick(room, 30 * SECOND));
  expect(room.said(healthy)).toContain('Dawn of turn 1');
  expect(room.said(channelOf(0))).not.toContain('Dawn of turn 1');
  expect(requests.filter(isDm).filter(says(`<#${healthy}>`))).toHaveLength(9);
});

test("a slow board in another game does not hold back a game's DMs", async () => {
  const room = await crowdAtDawn(1);
  hang(room, ({ route }) => route.startsWith('/channels/600/'));
  const host = room.person('Ana');
  await host.handOver(host.invocation('/play mission-vote'));
  const requests = await requestsDuring(room, () => tick(room, SECOND));
  expect(requests.filter(isDm)).toHaveLength(18);
});

test('an unbroken stream of changes does not keep the courier from starting', async () => {
  const room = await crowdAtDawn(1);
  const time = new Timeline();
  const gameId = room.table(channelOf(0)).id;
  await time.run(async () => {
    room.courier.start();
    for (let change = 0; change < 20; change++) {
      const beforeTheTimer = time.sleep(1);
      room.courier.wake(gameId);
      await beforeTheTimer;
    }
    await room.courier.stop();
  });
  expect(room.said(channelOf(0))).toContain('Dawn of turn 1');
});
