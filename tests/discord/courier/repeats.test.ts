import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { refused, village } from '../../support/casts.ts';
import { numbered, startGame } from '../../support/tables.ts';
import { inUnkindRoom, rushLobby } from '../../support/unkind-room.ts';
import { always, failing, isSend, timesSaid } from './mail.ts';

/** Resolves with how late the report was, after `spammers` each sent 100 `/away`s just before. */
async function lateness(room, spammers) {
  const players = room.people(...numbered(25));
  const lobby = await rushLobby(players[0], 'village', players, { minutes: 10 });
  await players[0].press('Start', lobby);
  const { dawnAt } = await room.until(() => room.table().state?.clock);
  await room.pass(dawnAt - room.now - 3 * SECOND);
  const spam = async (player) => {
    for (let sent = 0; sent < 100; sent++) await player.command('/away', { turns: 1 + (sent % 2) });
  };
  await Promise.all(players.slice(0, spammers).map(spam));
  const report = await room.until(() => room.channel().find(({ text }) => /Dawn of/.test(text)));
  return report.at - dawnAt;
}

test.each([1, 5])('100 /aways from each of %i players do not delay the dawn report', (spammers) =>
  inUnkindRoom(async (room) => {
    expect(await lateness(room, spammers)).toBeLessThan(SECOND);
    expect(timesSaid(room, 'is away for')).toBe(6 * spammers);
  }),
);

test('one repeat too many says when it works again, and then it does', async () => {
  const { room, players } = await village();
  const [ana, ben] = players;
  for (let sent = 0; sent < 6; sent++) await ana.command('/away', { turns: 1 + (sent % 2) });
  expect(await refused(room, () => ana.command('/away', { turns: 0 }))).toContain(
    `again at <t:${(room.now + 10 * MINUTE) / SECOND}:T>`,
  );
  expect((await ben.command('/away', { turns: 2 })).text).toContain('you are away');
  expect(await refused(room, () => ben.command('/away', { turns: 2 }))).toContain('already');
  await room.pass(10 * MINUTE);
  expect((await ana.command('/away', { turns: 0 })).text).toContain('Welcome back');
});

test('twenty moves tell each player twice, and a blocked game can always move', async () => {
  const { room, host, players } = await startGame('village', numbered(40), {
    settings: { minutes: 60 },
    hostPlays: false,
  });
  for (let moves = 0; moves < 20; moves++) await host.in(String(700 + moves)).command('/host move');
  const told = () => players[1].dms.filter(({ text }) => text.includes('has moved')).length;
  expect(told()).toBe(2);

  room.discord.brokenChannels.set('701', 50013);
  await host.in('701').command('/host pause');
  expect((await host.in('702').command('/host move')).text).toContain('The game is here now');
  expect(told()).toBe(3);
});

test('a crowd of volunteers rings the host three times for one seat', async () => {
  const { room, host, players } = await village();
  await players[3].confirmed('/leave');
  for (const person of room.people(...numbered(30))) await person.press('Take a seat');
  expect(host.notifications).toHaveLength(3);
  expect((await players[3].press('Take a seat')).text).toContain('I have asked for you');
});

test('what waits for a channel that takes nothing is merged, and bounded', async () => {
  const { room, players } = await village();
  failing(room, isSend, { times: always });
  const waiting = () => room.store.announcements.count(room.table().id);
  for (let round = 0; round < 40; round++) {
    for (const player of players) {
      for (let sent = 0; sent < 6; sent++) await player.command('/away', { turns: 1 + (sent % 2) });
    }
    if (round === 0) expect(waiting()).toBe(2);
    await room.pass(HOUR / 6);
  }
  expect(waiting()).toBe(20);
  expect((await players[0].command('/away', { turns: 3 })).text).toContain('not getting through');
});

test('opening and leaving lobbies does not hold up the next person who wants to play', () =>
  inUnkindRoom(async (room) => {
    const [pest, ana] = room.people('Pest', 'Ana');
    for (let loops = 0; loops < 50; loops++) {
      await pest.command('/play mission-vote');
      await pest.command('/leave');
    }
    const askedAt = room.now;
    await ana.command('/play mission-vote');
    expect((await room.boardWith(/Hosted by Ana/)).at - askedAt).toBeLessThan(5 * SECOND);
    expect(timesSaid(room, 'closed the lobby')).toBeLessThanOrEqual(6);
  }));

test('coming back to a seat, undoing a reset and dealing again all run out', async () => {
  const { room, host, mod, players } = await village();
  const loop = async (act) => {
    let times = 0;
    while (times < 20 && !(await act()).text.includes('flood the channel. Try again at')) times++;
    return times;
  };
  const comeBack = async () => {
    await players[3].confirmed('/leave');
    const answer = await players[3].press('Take a seat');
    await host.press('Approve');
    return answer;
  };
  expect(await loop(comeBack)).toBe(2);

  for (const person of room.people(...numbered(3))) await person.press('Take a seat');
  const rung = host.notifications.length;
  const undo = async () => {
    await mod.confirmed('/reset');
    return mod.command('/reset', { undo: true });
  };
  expect(await loop(undo)).toBe(2);
  expect(host.notifications).toHaveLength(rung + 2);

  const match = await startGame('after-hours', numbered(4), { hostPlays: false });
  expect(await loop(() => match.host.confirmed('/host redeal'))).toBe(6);
});

test("a host's repeats leave a moderator their own", async () => {
  const { host, mod } = await village();
  for (const channelId of ['701', '702']) await host.in(channelId).command('/host move');
  expect((await mod.command('/host move')).text).toContain('The game is here now');
});
