import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
// Its worker runs only as built.
import { SliceWriter } from '../../dist/src/referee/commit/slice-writer.js';
import { DAY, SECOND } from '../../src/engine/time.ts';
import { removedFromServer, sweep } from '../../src/referee/actions/retention.ts';
import { openStore } from '../../src/store/open.ts';
import { missionVote } from '../support/casts.ts';
import { sql, temporaryFolder } from '../support/command-line.ts';
import { until } from '../support/journey.ts';
import { GUILD } from '../support/room.ts';
import { rowsIn } from '../support/stored.ts';

describe('the committer', () => {
  async function dueForDeletion() {
    const table = await missionVote();
    const { room } = table;
    const { id } = room.table();
    await room.decide(removedFromServer, GUILD);
    room.skip(30 * DAY);
    return { ...table, id, commit: room.sliceWriter.commit };
  }

  test('saves a press that arrives with a slice after that slice', async () => {
    const { room, players, id, commit } = await dueForDeletion();
    const [ana] = players;
    let finish = null;
    room.sliceWriter.commit = async (slice) => {
      await new Promise((resolve) => {
        finish = resolve;
      });
      await commit(slice);
    };
    const slice = room.referee.decideSlice(sweep);
    const answer = ana.command('/me dms', { set: 'off' });
    for (let turn = 0; turn < 10; turn++) await nextTurn();
    expect(room.store.people.get(ana.id).dms).toBe('on');
    expect(room.tables.get(id)).toBeDefined();
    finish();
    await Promise.all([slice, answer]);
    expect(room.store.people.get(ana.id).dms).toBe('off');
    expect(room.tables.get(id)).toBeUndefined();
  });

  test.each(['before', 'after'])('does a slice whose worker fails %s its commit', async (when) => {
    const { room, id, commit } = await dueForDeletion();
    room.tables.get(id);
    room.sliceWriter.commit = vi.fn(async (slice) => {
      if (when === 'after') await commit(slice);
      throw new Error('The worker has ended');
    });
    await room.referee.decideSlice(sweep);
    expect(room.sliceWriter.commit).toHaveBeenCalledOnce();
    expect(rowsIn(room, 'games')).toEqual([]);
    expect(room.tables.get(id)).toBeUndefined();
  });
});

describe('the worker', () => {
  const SECRET = 'Ana is the spy';
  const removal = { effects: [{ type: 'remove-game', gameId: 'game' }], now: 0 };

  function database() {
    const path = join(temporaryFolder(), 'nightjar.db');
    const store = openStore(path);
    const log = { info: vi.fn(), warn: vi.fn() };
    const writer = new SliceWriter(store, log);
    onTestFinished(async () => {
      await writer.close();
      store.sqlite.close();
    });
    const place = { guildId: '1', channelId: '2', status: 'closed', statusAt: 0 };
    store.games.add({ ...place, id: 'game', kind: 'village', seed: SECRET, details: '{}' });
    store.seats.set('game', ['3']);
    const goOnUntilTaken = () =>
      until(
        () => [1, 2, 3].some(() => writer.takesNextSlice()),
        () => 'The worker has not started.',
      );
    return { path, store, log, writer, goOnUntilTaken };
  }

  test('takes over a long job, and deletes as thoroughly as the main thread', async () => {
    const { path, store, writer, goOnUntilTaken } = database();
    expect(writer.takesNextSlice()).toBe(false);
    await goOnUntilTaken();
    store.sqlite.pragma('wal_checkpoint');
    expect(readFileSync(path, 'latin1')).toContain(SECRET);
    await writer.commit(removal);
    expect(store.games.get('game')).toBeUndefined();
    expect(rowsIn({ store }, 'seats')).toEqual([]);

    await writer.close();
    expect(writer.takesNextSlice()).toBe(false);
    store.sqlite.close();
    expect(existsSync(`${path}-wal`)).toBe(false);
    expect(readFileSync(path, 'latin1')).not.toContain(SECRET);
  });

  test('shows the main thread nothing of a slice until it has answered', async () => {
    const { path, store, writer, goOnUntilTaken } = database();
    await goOnUntilTaken();
    const committed = writer.commit(removal);
    // Without a turn of the event loop, which would bring the answer.
    for (
      const giveUpAt = Date.now() + 20 * SECOND;
      sql(path, 'select id from games').length > 0;
    ) {
      expect(Date.now()).toBeLessThan(giveUpAt);
      await Promise.resolve();
    }
    expect(store.games.get('game')).toBeDefined();
    await committed;
    expect(store.games.get('game')).toBeUndefined();
  });

  test('keeps the log within its limit, with no other checkpoint', async () => {
    const { path, writer, goOnUntilTaken } = database();
    await goOnUntilTaken();
    for (let megabytes = 0; megabytes < 30; megabytes++) {
      const changes = { details: String(megabytes % 10).repeat(1e6) };
      await writer.commit({ effects: [{ type: 'update-game', gameId: 'game', changes }], now: 0 });
    }
    expect(statSync(`${path}-wal`).size).toBeLessThan(12e6);
  });

  test('leaves the rest of a job to the main thread once it has failed', async () => {
    const { path, store, log, writer, goOnUntilTaken } = database();
    await goOnUntilTaken();
    const other = new Sqlite(path);
    other.exec('begin immediate');
    await expect(writer.commit(removal)).rejects.toThrow();
    other.close();
    expect(Array.from({ length: 50 }, () => writer.takesNextSlice())).not.toContain(true);
    store.transaction(() => store.shredder.removeGame('game', 0));
    expect(store.games.get('game')).toBeUndefined();
    expect(log.warn).toHaveBeenCalledOnce();
  });
});
