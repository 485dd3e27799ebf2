import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { channelDeleted } from '../../../src/referee/upkeep/blockage.ts';
import { CHANNEL } from '../../support/room.ts';
import {
  always,
  boardsIn,
  failing,
  isBoardSend,
  isDm,
  isPublic,
  isSend,
  lobby,
  missionVote,
  refusal,
  requestsDuring,
  timesSaid,
  village,
} from './mail.ts';

const noticesTo = (person) =>
  person.dms.map(({ text }) => text).filter((text) => text.startsWith('Your game'));

test.each([
  ['a lost permission', 50013],
  ['a hidden channel', 50001],
  ['a locked thread', 160005],
  ['a thread that posting does not reopen', 50083],
])('%s pauses the game after one try, until the host resumes', async (_, code) => {
  const { room, host, players } = await village();
  room.discord.brokenChannels.set(CHANNEL, code);
  const requests = await requestsDuring(room, async () => {
    await room.pass(DAY);
    await room.restart();
  });
  expect(requests.filter(isPublic)).toHaveLength(1);
  expect(noticesTo(host)).toEqual([expect.stringMatching(/is paused.*\/host resume/)]);
  expect(players.slice(1).flatMap(noticesTo)).toEqual([]);

  room.discord.brokenChannels.clear();
  await host.command('/host resume');
  expect(room.said()).toMatch(/Dawn comes.*I paused the game.*has resumed/s);
  expect(boardsIn(room)).toHaveLength(1);
  await room.pass(HOUR);
  expect(timesSaid(room, 'Dawn of turn')).toBe(1);
});

test('a board that cannot reopen its thread is no retry loop either', async () => {
  const { room, host } = await missionVote();
  const failed = failing(room, isBoardSend, { error: refusal(50083, 400), times: 50 });
  await host.command('/host pause');
  await room.pass(HOUR);
  expect(failed).toHaveLength(1);
});

test('a deleted channel pauses the game, the host is told once, and a move continues it', async () => {
  const { room, host } = await village();
  room.discord.brokenChannels.set(CHANNEL, 10003);
  await room.pass(DAY);
  await room.decide(channelDeleted, CHANNEL);
  await room.deliver();
  expect(noticesTo(host)).toEqual([expect.stringContaining('/host move')]);

  await host.in('601').command('/host move');
  expect(boardsIn(room, '601')).toHaveLength(1);
  await room.pass(HOUR);
  expect(timesSaid(room, 'Dawn of turn', '601')).toBe(1);
});

test('a result that could not be posted comes with /host resume', async () => {
  const { room, host, mod } = await missionVote();
  room.discord.brokenChannels.set(CHANNEL, 50013);
  await mod.confirmed('/reveal', { to: 'table' });
  expect(noticesTo(host)).toEqual([expect.stringContaining('could not post the result')]);
  room.discord.brokenChannels.clear();
  await host.command('/host resume');
  expect(room.channel().at(-1).buttons).toContain('Play again');
});

test('a day of failures blocks a game, and a busy hour of them does not', async () => {
  const { room, host } = await missionVote();
  const failed = failing(room, isSend, { times: always });
  await host.command('/host pause');
  for (let press = 0; press < 150; press++) {
    await host.command('/status');
    await room.pass(10 * SECOND);
  }
  expect(failed.length).toBeGreaterThan(150);
  expect(noticesTo(host)).toEqual([]);

  await room.pass(DAY);
  expect(noticesTo(host)).toEqual([expect.stringContaining('for a day')]);
  expect((await requestsDuring(room, () => room.pass(DAY))).filter(isPublic)).toEqual([]);
});

test("the host's notice outlasts an hour in which DMs fail", async () => {
  const { room, host } = await lobby();
  const until = room.now + HOUR;
  failing(room, (request) => isDm(request) && room.now < until, { times: always });
  await room.decide(channelDeleted, CHANNEL);
  await room.pass(HOUR + 15 * MINUTE);
  expect(noticesTo(host)).toHaveLength(1);
});
