import { copyFileSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/engine/time/time.ts';
import { restoreBackup } from '../../src/store/files/restore.ts';
import { missionVote, village } from '../support/casts.ts';
import { Room } from '../support/room.ts';
import { gather, numbered } from '../support/tables.ts';
import { onDisk } from './on-disk.ts';

const RESTORED = 'restored from a backup';

describe('a restore starts a clean timeline', () => {
  test.each([
    ['nightjar restore', restoreBackup],
    ['copying the backup by hand', copyFileSync],
  ])('after %s', async (_, putInPlace) => {
    const { room, players, backUp, restore } = await onDisk(missionVote);
    const [ana, ben] = players;
    backUp();
    await ana.pick('Team', ['Ana', 'Dee']);
    const lostBoard = room.board();
    await restore(putInPlace);
    expect(room.channel().at(-2).text).toContain(RESTORED);
    expect(room.channel().at(-1).text).toContain(': pick a team');

    await ana.pick('Team', ['Ana', 'Ben']);
    expect(room.board().text).toContain('picked **Ana and Ben**');
    expect((await ben.press('Yes', lostBoard)).text).toContain(RESTORED);
    expect(room.board().text).toContain('We are waiting for Ana, Ben, Cy, Dee and Eve');
    expect((await ben.press('Yes')).text).toContain('Your vote is **Yes**');
  });

  test('each time that the same backup is restored, and not at a restart', async () => {
    const { room, players, backUp, restore } = await onDisk(missionVote);
    backUp();
    await restore();
    await players[0].pick('Team', ['Ana', 'Dee']);
    const lostBoard = room.board();
    await restore();
    await players[0].pick('Team', ['Ana', 'Ben']);
    const board = room.board();
    await room.restart();
    expect(room.said().split(RESTORED)).toHaveLength(3);
    expect((await players[1].press('Yes', lostBoard)).text).toContain(RESTORED);
    expect((await players[1].press('Yes', board)).text).toContain('Your vote');
  });

  test('in which the roles that were seen meanwhile are not dealt again', async () => {
    const { room, host, backUp, restore } = await onDisk(async (options) => {
      const room = new Room(options);
      const players = room.people(...numbered(12));
      await gather(players[0], 'village', players, { schedule: 'manual' });
      return { room, host: players[0] };
    });
    const deal = async () => {
      await host.press('Start');
      return room.table().state.players.map(({ dealt }) => dealt);
    };
    backUp();
    const seen = await deal();
    await restore();
    expect(await deal()).not.toEqual(seen);
  });

  test('in which a Village has time to pick again, and new cards', async () => {
    const table = await onDisk(village, { settings: { minutes: 10 } });
    const { room, players } = table;
    await room.pass(10 * MINUTE - SECOND);
    table.backUp();
    await room.pass(30 * SECOND);
    await table.restore();
    expect(room.table().state.clock.dawnAt - room.now).toBe(5 * MINUTE);
    const card = players[1].dms.at(-1);
    expect(card.text).toContain('turn 1');
    expect((await players[1].pick('Read', 'Dee', card)).text).toContain('Saved');
  });

  test('in which a waiting volunteer can be approved, and an old Confirm does nothing', async () => {
    const { room, players, host, mod, backUp, restore } = await onDisk(village);
    await players[1].confirmed('/leave');
    await room.person('Zed').press('Take a seat');
    const question = await mod.command('/reset');
    backUp();
    await room.pass(DAY);
    await restore();
    expect((await mod.press('Confirm', question)).text).toContain(RESTORED);
    expect((await host.press('Approve')).text).toContain('has the seat');
  });

  test('in which the lost cards are held against nobody', async () => {
    const { room, host, backUp, restore } = await onDisk(village);
    for (let turn = 1; turn <= 2; turn++) await host.confirmed('/host end-turn');
    backUp();
    await restore();
    await host.confirmed('/host end-turn');
    expect(room.said()).toContain('Dawn of turn 3');
    expect(room.said()).not.toContain('We have not heard from');
  });

  test('in which a game that was reset comes back with its volunteer', async () => {
    const { room, players, host, mod, backUp, restore } = await onDisk(village);
    await players[1].confirmed('/leave');
    await room.person('Zed').press('Take a seat');
    await mod.confirmed('/reset');
    backUp();
    await restore();
    await mod.command('/reset', { undo: true });
    expect((await host.press('Approve')).text).toContain('has the seat');
  });

  test('and the recaps of earlier games still open', async () => {
    const { mod, backUp, restore } = await onDisk(missionVote);
    await mod.confirmed('/reveal', { to: 'table' });
    backUp();
    await restore();
    expect((await mod.press('Recap')).text).toContain('**Blocker:** Dee and Eve');
  });
});

describe('nothing is called saved', () => {
  const LOSSES = {
    'the data folder is deleted': (path) => rmSync(dirname(path), { recursive: true }),
    'the log is deleted': (path) => rmSync(`${path}-wal`),
    'the file is replaced': (path) => {
      copyFileSync(path, `${path}.new`);
      renameSync(`${path}.new`, path);
    },
  };
  test.each(Object.keys(LOSSES))('after %s', async (loss) => {
    const { room, players, mod, databasePath } = await onDisk(village);
    const ben = players[1];
    const card = await ben.press('My card');
    LOSSES[loss](databasePath);
    expect((await ben.pick('Read', 'Dee', card)).text).toContain('**not saved**');
    expect((await ben.command('/me dms')).text).toContain('**not saved**');
    expect((await mod.command('/reset')).text).toContain('**not saved**');
    expect(room.logs.join('')).toContain('deleted, moved or replaced');
    expect((await ben.command('/card')).menus[0].placeholder).toMatch(/^Read: whose/);
  });

  test('while another program holds the write lock, which is not waited for', async () => {
    const { room, players, databasePath } = await onDisk(village);
    const ben = players[1];
    const card = await ben.press('My card');
    expect(room.store.sqlite.pragma('busy_timeout', { simple: true })).toBe(0);
    const other = new Sqlite(databasePath);
    other.exec('begin immediate');
    expect((await ben.pick('Read', 'Dee', card)).text).toContain('**not saved**');
    expect(room.logs.join('')).toContain('Another program holds');
    other.close();
    expect((await ben.pick('Read', 'Dee', card)).text).toContain('Saved');
  });
});

test('a failed constraint is reported as our own error', async () => {
  const { room, players } = await village();
  const card = await players[1].press('My card');
  room.store.sqlite.exec(`
    create trigger refuse before insert on journal begin select raise(abort, 'no'); end`);
  const { text } = await players[1].pick('Read', 'Dee', card);
  expect(text).toContain('went wrong on my side');
  expect(room.logs.join('')).toContain('SQLITE_CONSTRAINT');
});
