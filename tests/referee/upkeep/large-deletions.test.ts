import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/engine/time/time.ts';
import { noReply } from '../../../src/referee/table/action.ts';
import {
  addedToServers,
  pauseSomeGames,
  removedFromServer,
  sweep,
} from '../../../src/referee/upkeep/retention.ts';
import { missionVote, sitOut, village, writeOnCard } from '../../support/casts.ts';
import { GUILD, Room } from '../../support/room.ts';
import { changesSoFar, everythingStored, rowsIn } from '../../support/stored.ts';

/** What one commit may write or delete, whatever the size of the job. */
const MOST_ROWS = 600;

async function evening(games) {
  const table = await missionVote({ names: ['Anastasia', 'Ben', 'Cy', 'Dee', 'Eve'] });
  const { room, players, mod } = table;
  for (let game = 1; game <= games; game++) {
    await mod.confirmed('/reveal', { to: 'table' });
    await room.pass(DAY / 24);
    if (game === games) break;
    await players[0].press('Play again');
    await players[0].press('Start');
  }
  return table;
}

/** A Village in which Ana has written 700 whispers and as many diary entries. */
async function talkativeVillage() {
  const table = await village();
  const { room, players } = table;
  const message = { gameId: room.table().id, seat: 0, writerId: players[0].id, toHandovers: 0 };
  for (let turn = 2; turn < 702; turn++) {
    for (const isDiary of [true, false]) {
      const audience = isDiary ? 'diary' : 'whisper';
      const text = `Her ${audience}`;
      room.store.messages.add({ ...message, turn, audience, isDiary, text }, ['seat 1'], []);
    }
  }
  return table;
}

/** Repeats the step while it says that there is more, and returns the most rows that one changed. */
async function largestSlice(room, step) {
  let largest = 0;
  for (let isMore = true; isMore; ) {
    const before = changesSoFar(room);
    isMore = await step();
    largest = Math.max(largest, changesSoFar(room) - before);
  }
  return largest;
}

const workOff = (room) => largestSlice(room, async () => (await room.scheduler.work()) === 0);

describe('a large /me forget', () => {
  test('answers at once, and is finished after a crash', async () => {
    const { room, players } = await evening(45);
    const [ana, ben] = players;
    expect((await ana.confirmed('/me forget')).text).toContain(
      'taking you out of 45 finished games',
    );
    expect(everythingStored(room)).toContain('Anastasia');
    await room.restart();
    expect(everythingStored(room)).not.toMatch(new RegExp(`${ana.id}|Anastasia`));
    expect(room.store.records.countGamesMentioning(ben.id)).toBe(45);
  });

  test('deletes diaries in slices, and leaves an open game its whispers and any later entry', async () => {
    const { room, players } = await talkativeVillage();
    const [ana] = players;
    await ana.confirmed('/me forget');
    await writeOnCard(ana, 'Diary', 'A fresh start');
    expect(await workOff(room)).toBeLessThan(MOST_ROWS);
    const texts = rowsIn(room, 'messages').map(({ text }) => text);
    expect(texts).toEqual([...Array(700).fill('Her whisper'), 'A fresh start']);
  });
});

test("a long game's working data goes in slices, and its diaries stay", async () => {
  const { room, mod } = await talkativeVillage();
  await mod.confirmed('/reveal', { to: 'table' });
  room.skip(7 * DAY);
  expect(await workOff(room)).toBeLessThan(MOST_ROWS);
  expect(rowsIn(room, 'messages').map(({ text }) => text)).toEqual(Array(700).fill('Her diary'));
  for (const table of ['snapshots', 'journal', 'deliveries'])
    expect(rowsIn(room, table)).toEqual([]);
});

describe.each([10 * DAY, -10 * DAY, -MINUTE])('a gap of %i ms after games have ended', (length) => {
  const expiries = (room) => rowsIn(room, 'games').map((row) => row.wake_at);

  async function afterGap() {
    const { room, mod } = await missionVote();
    const { id } = room.table();
    await mod.confirmed('/reset');
    await room.pass(0);
    const row = room.store.games.get(id);
    room.store.games.add({ ...row, id: 'later', status: 'closed', wakeAt: row.wakeAt + 400 });
    room.skip(DAY);
    const before = expiries(room);
    room.now += length;
    room.reboot();
    return { room, mod, before };
  }

  test.each([0, DAY, -DAY])(
    'moves every deletion by its length, and then by %i ms',
    async (gap) => {
      const { room, before } = await afterGap();
      await room.decide(() => noReply());
      await room.restart({ after: gap });
      expect(expiries(room)).toEqual(before.map((at) => at + length + gap));
    },
  );

  test.each([
    ['/reset', 'reset'],
    ['/host end', 'closed'],
  ])('leaves its week to a game that %s then ends', async (command, status) => {
    const { room, mod } = await afterGap();
    await mod.in('701').command('/play mission-vote');
    const { id } = room.table('701');
    await mod.in('701').confirmed(command);
    await workOff(room);
    expect(room.store.games.get(id)).toMatchObject({ status, wakeAt: room.now + 7 * DAY });
  });

  test('takes a game that is then reset for the last one in its channel', async () => {
    const { room, mod } = await afterGap();
    room.store.games.update('later', { status: 'reset' });
    await mod.command('/play mission-vote');
    const { id } = room.table();
    await mod.confirmed('/reset');
    await mod.command('/reset', { undo: true });
    expect(room.table().id).toBe(id);
  });

  test('lets a reset game be restored', async () => {
    const { room, mod } = await afterGap();
    expect((await mod.command('/reset', { undo: true })).text).toContain('The game is back');
    expect(room.table().status).toBe('running');
  });
});

describe('a server that has removed the bot', () => {
  async function removed() {
    const table = await talkativeVillage();
    const { room, host, players } = table;
    await sitOut(...players);
    await host.confirmed('/host end-turn');
    await room.decide(removedFromServer, GUILD);
    room.skip(30 * DAY);
    return table;
  }

  test('has its games paused a few at a time', async () => {
    const room = new Room();
    const channels = Array.from({ length: 20 }, (_, index) => String(700 + index));
    for (const id of channels) await room.person('Host').in(id).command('/play mission-vote');
    const paused = () => channels.filter((id) => room.table(id).blocked !== null).length;
    await room.decide(pauseSomeGames);
    expect(paused()).toBe(0);
    await room.decide(removedFromServer, GUILD);
    await room.decide(pauseSomeGames);
    expect(paused()).toBe(8);
    while (await room.decide(pauseSomeGames));
    expect(paused()).toBe(20);
  });

  test('is deleted in slices, to the last row', async () => {
    const { room } = await removed();
    expect(await largestSlice(room, () => room.decide(sweep))).toBeLessThan(MOST_ROWS);
    for (const table of ['games', 'messages', 'guilds']) expect(rowsIn(room, table)).toEqual([]);
  });

  test('never gets half a game back by inviting it again', async () => {
    const { room, players } = await removed();
    await room.decide(sweep);
    await room.decide(addedToServers, [GUILD]);
    expect((await players[0].command('/card')).text).not.toContain('Citizen');
    room.skip(MINUTE);
    await workOff(room);
    expect(rowsIn(room, 'games')).toEqual([]);
  });
});
