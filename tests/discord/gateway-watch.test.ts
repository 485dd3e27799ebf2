import { EventEmitter } from 'node:events';
import { Events } from 'discord.js';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { listen } from '../../src/discord/events.ts';
import { GatewayWatch } from '../../src/discord/gateway-watch.ts';
import { HOUR, MINUTE, SECOND } from '../../src/engine/time/time.ts';
import { isDeadlineNear } from '../../src/referee/service/uptime.ts';
import { Room } from '../support/room.ts';

const TICK = SECOND / 2;
const LOST = 'Lost the connection to Discord';
const BACK = 'Connected to Discord again';

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] }));
afterEach(() => vi.useRealTimers());

/** A one-minute Village turn in a room whose shards answer every probe until they are `dead`. */
async function openTurn(shards = [0], minutes = 1) {
  const room = new Room();
  const host = room.person('Host');
  await host.command('/play village', { schedule: 'minutes', minutes });
  await host.press('Join');
  for (let seats = 1; seats < 9; seats++) await host.press('Add practice player');
  await host.press('Start');

  const client = Object.assign(new EventEmitter(), {
    ws: new EventEmitter(),
    guilds: { cache: { has: () => true } },
    isReady: () => true,
  });
  let isRunning = true;
  const scheduler = { start: () => (isRunning = true), stop: () => (isRunning = false) };
  const watch = new GatewayWatch(() => isDeadlineNear({ stored: room.store, now: room.now }));
  const { isConnected } = listen(client, watch, { ...room, scheduler });
  const dead = new Set();
  const probe = vi.fn(async (shard) => dead.has(shard) || watch.noteFrame(shard));
  const start = (shard) => watch.start(shard, () => probe(shard));
  const close = (shard) => {
    watch.stop(shard);
    client.emit(Events.ShardReconnecting, shard);
  };
  shards.forEach(start);

  const dawnAt = () => room.table().state.clock.dawnAt;
  const work = async () => {
    await new Promise(setImmediate);
    if (isRunning) await room.wakeGames();
  };
  return {
    ...{ room, watch, client, dead, probe, start, close, isConnected, dawnAt },
    left: () => dawnAt() - room.now,
    logged: () => room.logs.map((line) => JSON.parse(line).msg).filter((it) => /connect/i.test(it)),
    work,
    async pass(duration) {
      for (let passed = 0; passed < duration; passed += TICK) {
        room.now += TICK;
        vi.advanceTimersByTime(TICK);
        await work();
      }
    },
  };
}

test('near a deadline, a quiet gateway that answers is asked 20 times a minute, and stays up', async () => {
  const { pass, probe, logged } = await openTurn();
  await pass(MINUTE);
  expect([probe.mock.calls.length, logged()]).toEqual([20, []]);
});

test("far from any deadline, it is asked only once the library's own heartbeat has gone unanswered", async () => {
  const { pass, watch, dead, probe, isConnected } = await openTurn([0], 1440);
  for (let heartbeats = 0; heartbeats < 3; heartbeats++) {
    await pass(41.5 * SECOND);
    watch.noteFrame(0);
  }
  expect(probe).not.toHaveBeenCalled();
  dead.add(0);
  await pass(MINUTE + 2 * SECOND);
  expect([probe.mock.calls.length, isConnected()]).toEqual([1, false]);
});

test('far from any deadline, a quick reconnection is no outage', async () => {
  const { room, pass, work, client, start, close } = await openTurn([0], 1440);
  await pass(40 * SECOND);
  const tellGames = vi.spyOn(room.store.gaps, 'tellGames');
  close(0);
  await pass(SECOND);
  start(0);
  client.emit(Events.ShardResume, 0);
  await work();
  expect(tellGames).not.toHaveBeenCalled();
});

test('it probes, and does not throw, if the database cannot say whether a deadline is near', () => {
  const watch = new GatewayWatch(() => {
    throw new Error('Unreadable');
  });
  const probe = vi.fn(async () => {});
  watch.start(0, probe);
  vi.advanceTimersByTime(3 * SECOND);
  expect(probe).toHaveBeenCalledOnce();
});

test('a busy gateway is never asked', async () => {
  const { pass, watch, probe } = await openTurn();
  for (let frames = 0; frames < 10; frames++) {
    await pass(2 * SECOND);
    watch.noteFrame(0);
  }
  expect(probe).not.toHaveBeenCalled();
});

test.each([500, 1000, 1500, 2000, 2500, 3000])(
  'a turn keeps the time that it had at a last frame %i ms in',
  async (lastFrame) => {
    const { pass, work, watch, client, dead, start, left, logged } = await openTurn();
    await pass(lastFrame);
    watch.noteFrame(0);
    dead.add(0);
    await pass(5 * MINUTE);
    start(0);
    client.emit(Events.ShardResume, 0);
    await work();
    expect(left()).toBe(MINUTE - lastFrame);
    expect(logged()).toEqual([LOST, BACK]);
  },
);

test('any frame ends a silence, and one of ten seconds changes no game', async () => {
  const { pass, work, watch, dead, isConnected, dawnAt, logged } = await openTurn();
  const before = dawnAt();
  dead.add(0);
  await pass(5 * SECOND - TICK);
  expect(isConnected()).toBe(true);
  await pass(TICK);
  expect(isConnected()).toBe(false);
  await pass(5 * SECOND);
  watch.noteFrame(0);
  await work();
  expect([isConnected(), dawnAt(), logged()]).toEqual([true, before, [LOST, BACK]]);
});

test('a connection that closes in a silence is down from its last frame too', async () => {
  const { pass, work, client, dead, start, close, left } = await openTurn();
  dead.add(0);
  await pass(4 * SECOND);
  close(0);
  await work();
  await pass(MINUTE);
  start(0);
  client.emit(Events.ShardResume, 0);
  await work();
  expect(left()).toBe(MINUTE);
});

test('a new session is not up at its first frame, but once it has its servers', async () => {
  const { pass, client, dead, start, close, isConnected } = await openTurn();
  dead.add(0);
  await pass(20 * SECOND);
  close(0);
  start(0);
  expect(isConnected()).toBe(false);
  client.emit(Events.ShardReady, 0);
  expect(isConnected()).toBe(true);
});

test('one silent shard stops the clocks, whatever the others say', async () => {
  const { pass, dead, isConnected, room } = await openTurn([0, 1]);
  dead.add(1);
  await pass(2 * MINUTE);
  expect(isConnected()).toBe(false);
  await room.deliver();
  expect(room.said()).not.toContain('Dawn of turn');
});

test.each([HOUR, -HOUR])(
  'a clock that moves by %i ms between a probe and its answer loses no connection',
  async (jump) => {
    const { pass, watch, dead, room, probe, logged } = await openTurn();
    dead.add(0);
    await pass(3 * SECOND);
    expect(probe).toHaveBeenCalledOnce();
    room.now += jump;
    vi.setSystemTime(Date.now() + jump);
    await pass(TICK);
    dead.clear();
    watch.noteFrame(0);
    await pass(20 * SECOND);
    expect(logged()).toEqual([]);
  },
);
