import { afterEach, describe, expect, test, vi } from 'vitest';
import { LONGEST_WAIT_FOR_PICTURE } from '../../../src/discord/messages/pictures.ts';
import { HOUR, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { numbered, startGame } from '../../support/tables.ts';
import {
  always,
  failing,
  isDeletion,
  isPublic,
  isSend,
  missionVote,
  rateLimit,
  refusal,
  requestsDuring,
  says,
  timesSaid,
  village,
} from './mail.ts';

afterEach(() => vi.useRealTimers());

describe('nonces', () => {
  test('one stays the same through retries and a restart, so its message comes once', async () => {
    const { room, host } = await missionVote();
    failing(room, isSend, { afterEffect: true, times: 2 });
    const requests = await requestsDuring(room, async () => {
      await host.command('/host pause');
      await room.pass(SECOND);
      await room.restart();
    });
    const tries = requests.filter(says('has paused')).map(({ body }) => body);
    expect(tries).toEqual([tries[0], tries[0], tries[0]]);
    expect(timesSaid(room, 'has paused')).toBe(1);
  });

  test('no two messages share one, even a message and its copy after a move', async () => {
    const { room, host } = await missionVote({ hostPlays: false });
    failing(room, isSend, { afterEffect: true });
    await host.command('/host pause');
    await host.in('601').command('/host move');
    await room.pass(MINUTE);
    const nonces = room.discord.sent
      .filter(({ kind }) => kind === 'send')
      .map(({ body }) => body.nonce);
    expect(timesSaid(room, 'has paused', '601')).toBe(1);
    expect(new Set(nonces).size).toBe(nonces.length);
  });
});

describe('rate limits', () => {
  test('a press cuts a back-off short, but never a rate limit', async () => {
    const { room, host } = await missionVote();
    failing(room, isSend, { error: rateLimit(MINUTE) });
    failing(room, isSend);
    await host.command('/host pause');
    await room.pass(SECOND);
    await host.command('/host resume');
    expect(await requestsDuring(room, () => room.pass(58 * SECOND))).toEqual([]);
    await room.pass(2 * SECOND);
    expect(room.said()).toMatch(/has paused.*has resumed/s);
  });

  test('one that names no time is not hammered', async () => {
    const { room, host } = await missionVote();
    const failed = failing(room, isSend, { error: rateLimit(0), times: 100 });
    await host.command('/host pause');
    await room.pass(4 * SECOND);
    expect(failed).toHaveLength(1);
  });

  test('a limit on deleting old boards holds back no announcement', async () => {
    const { room, host } = await missionVote();
    const failed = failing(room, isDeletion, { error: rateLimit(HOUR), times: always });
    await host.command('/host pause');
    await host.command('/host resume');
    expect(room.said()).toContain('has resumed');
    expect(failed).toHaveLength(1);
  });
});

describe('a dawn report goes without its picture', () => {
  const hasFiles = ({ files }) => files !== undefined;
  const reportIn = (room) => room.channel().find(({ text }) => text.includes('Dawn of turn 1'));

  test('only if it has to', async () => {
    const { room } = await village();
    await room.pass(HOUR);
    expect(reportIn(room).files).toHaveLength(1);
  });

  test('when painting fails', async () => {
    const { room } = await village({ painter: { paint: () => Promise.reject(new Error('No')) } });
    await room.pass(HOUR);
    expect(reportIn(room).files).toEqual([]);
  });

  test('when painting never ends', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const paint = () =>
      new Promise(() => queueMicrotask(() => vi.advanceTimersByTime(LONGEST_WAIT_FOR_PICTURE)));
    const { room } = await village({ painter: { paint } });
    await room.pass(HOUR);
    expect(reportIn(room).files).toEqual([]);
  });

  test.each([
    ['the bot may not attach files', { error: refusal(50013) }],
    ['the file is too large', { error: refusal(40005, 413) }],
    ['uploads keep failing', {}],
  ])('when %s', async (_, how) => {
    const { room } = await village();
    failing(room, hasFiles, { ...how, times: always });
    await room.pass(HOUR + 5 * SECOND);
    expect(reportIn(room).files).toEqual([]);
    expect(room.table().blocked).toBeNull();
  });
});

describe('AutoMod', () => {
  const refuseWord = (room, word) =>
    failing(room, (request) => isPublic(request) && says(word)(request), {
      error: refusal(200000, 400),
      times: always,
    });

  test('a refused name becomes a seat number, and the game goes on', async () => {
    const { room, host } = await startGame('mission-vote', ['Rude', ...numbered(4)]);
    refuseWord(room, 'Rude');
    await host.command('/host pause');
    await host.command('/host resume');
    expect(room.said()).toContain('**Seat 1** has resumed');
    expect(room.board().menus[0].options.map(({ label }) => label)).toContain('Seat 1');
  });

  test('a refused word of our own withholds that text and no other', async () => {
    const { room, host } = await missionVote();
    refuseWord(room, 'has paused');
    await host.command('/host pause');
    await host.command('/host resume');
    expect(room.said()).toMatch(/filters refused.*has resumed/s);
  });
});
