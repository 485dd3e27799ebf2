import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/engine/time/time.ts';
import { restoreBackup } from '../../src/store/files/restore.ts';
import { allOfRecap, passTurn, village } from '../support/casts.ts';
import { everythingStored } from '../support/stored.ts';
import { onDisk } from './on-disk.ts';

const write = async (person, label, text, ...to) =>
  person.write(label, text, await person.behind('Messages'), ...to);

async function withDiary() {
  const game = await onDisk(village);
  await write(game.players[6], 'Diary', 'Number 12, Elm Road');
  return { ...game, gus: game.players[6] };
}

function twice(backup, databasePath) {
  restoreBackup(backup, databasePath);
  restoreBackup(backup, databasePath);
}

describe.each([
  ['a restore', restoreBackup],
  ['a second restore before any start', twice],
])('%s keeps', (_, putInPlace) => {
  test('a moderator who has looked out of the seats', async () => {
    const { mod, players, backUp, restore } = await onDisk(village);
    backUp();
    await mod.confirmed('/reveal');
    await restore(putInPlace);
    await players[0].confirmed('/leave');
    expect((await mod.press('Take a seat')).text).toContain('secrets');
  });

  test('DMs turned off', async () => {
    const { host, players, backUp, restore } = await onDisk(village);
    backUp();
    await players[0].command('/me dms', { set: 'off' });
    const before = players[0].dms.length;
    await restore(putInPlace);
    await passTurn(host, []);
    expect(players[0].dms).toHaveLength(before);
    expect(players[1].dms.length).toBeGreaterThan(before);
  });

  test('DMs turned on again, and a language that was chosen or given up', async () => {
    const { room, players, backUp, restore } = await onDisk(village);
    const [ana, ben] = players;
    await ana.command('/me dms', { set: 'off' });
    await ben.command('/me language', { set: 'fr' });
    backUp();
    await ana.command('/me dms', { set: 'on' });
    await ana.command('/me language', { set: 'de' });
    await ben.command('/me language');
    await restore(putInPlace);
    expect(room.store.people.get(ana.id)).toMatchObject({ dms: 'on', language: 'de' });
    expect(room.store.people.get(ben.id).language).toBeNull();
  });

  test.each([
    ['running', () => undefined],
    ['reset', (mod) => mod.confirmed('/reset')],
  ])('a game over that was %s in the backup', async (status, putAway) => {
    const { room, mod, players, backUp, restore } = await onDisk(village);
    const { id } = room.table();
    await putAway(mod);
    room.store.games.update(id, { blocked: 'forbidden' });
    backUp();
    room.store.games.update(id, { blocked: null });
    if (status === 'reset') await mod.press('Restore');
    await mod.confirmed('/host end');
    const dms = players[0].dms.length;
    await restore(putInPlace);
    expect(room.tables.get(id)).toMatchObject({ status: 'finished', blocked: null });
    expect(room.channel().at(-1).text).toContain('it stays over');
    await room.pass(2 * DAY);
    expect(players[0].dms).toHaveLength(dms);
    expect(await allOfRecap(mod)).toContain('Werewolf');
  });

  test.each(['before', 'after'])(
    'somebody forgotten, with the backup from %s the end',
    async (when) => {
      const { room, mod, gus, backUp, restore } = await withDiary();
      if (when === 'before') backUp();
      await mod.confirmed('/host end');
      if (when === 'after') backUp();
      await gus.confirmed('/me forget');
      await restore(putInPlace);
      expect(everythingStored(room)).not.toContain('Elm Road');
      await room.pass(7 * DAY);
      expect(everythingStored(room)).not.toMatch(new RegExp(`${gus.id}|Gus`));
    },
  );
});

test('what somebody has played since they were forgotten is not forgotten by a restore', async () => {
  const { room, mod, gus, players, host, backUp, restore } = await withDiary();
  await mod.confirmed('/host end');
  await gus.confirmed('/me forget');
  await host.press('Play again');
  for (const player of players) await player.press('Join');
  await host.press('Start');
  await write(gus, 'Diary', 'A fresh start');
  backUp();
  await restore();
  expect(everythingStored(room)).toContain('A fresh start');
});

test('a lobby whose game has been played to its end is closed', async () => {
  const { room, mod, host, players, backUp, restore } = await onDisk(village);
  await mod.confirmed('/host end');
  await host.press('Play again');
  for (const player of players) await player.press('Join');
  const { id } = room.table();
  backUp();
  await host.press('Start');
  await mod.confirmed('/host end');
  await restore();
  expect(room.store.games.get(id).status).toBe('closed');
});

test('removed words stay removed', async () => {
  const { mod, backUp, restore } = await withDiary();
  await mod.confirmed('/host end');
  backUp();
  const menu = await mod.press('Remove words', await mod.press('Recap'));
  await mod.press('Confirm', await mod.pick('Remove', 'Gus', menu));
  await restore();
  expect(await allOfRecap(mod)).not.toMatch(/Gus|Elm Road/);
});

test('a mute stays', async () => {
  const { gus, players, backUp, restore } = await withDiary();
  const [ana] = players;
  const inbox = async () => ana.press('Messages', await ana.command('/card'));
  await write(gus, 'Whisper', 'Hello', 'Ana');
  backUp();
  await ana.pick('Mute', 'Gus', await ana.press('Mute', await inbox()));
  await restore();
  await write(gus, 'Whisper', 'Me again', 'Ana');
  expect((await inbox()).text).not.toContain('Me again');
});

test('a substitute whose seat was undone knows that role, and can take no other', async () => {
  const { room, host, players, backUp, restore } = await onDisk(village);
  const zed = room.person('Zed');
  backUp();
  await players[3].confirmed('/leave');
  await zed.press('Take a seat');
  await host.press('Approve');
  await restore();
  await players[0].confirmed('/leave');
  await zed.press('Take a seat');
  expect(room.table().details.waiting.volunteers).toEqual([]);
});

test('a replaced database that cannot be read does not stop a restore', async () => {
  const { players, backUp, restore } = await onDisk(village);
  backUp();
  await restore((backup, databasePath) => {
    writeFileSync(databasePath, 'not a database, and long enough to have a header'.repeat(9));
    restoreBackup(backup, databasePath);
  });
  expect((await players[0].command('/card')).text).toContain('Citizen');
});
