import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { numbered, startGame } from '../../support/tables.ts';
import { inUnkindRoom, rushLobby } from '../../support/unkind-room.ts';
import { always, failing, isBoardSend, rateLimit, says } from './mail.ts';

const firstWith = (room, pattern) => room.discord.sent.find(({ text }) => pattern.test(text));
const deadlineOf = (room) => room.table().game.deadline(room.table().state);

/** One after the other, so that each makes a tally. */
async function openCards(room, players, pattern) {
  const board = await room.boardWith(pattern);
  for (const player of players) await player.press('My card', board);
}

async function briefed(room, seats, options = {}) {
  const players = room.people(...numbered(seats));
  const lobby = await rushLobby(players[0], 'after-hours', players, options);
  await players[0].press('Start', lobby);
  await openCards(room, players, /Open your card\n/);
  await openCards(room, players, /Open your card again/);
  return players;
}

test.each([4, 7, 12])('the tallies of %i players do not delay the five-second countdown', (seats) =>
  inUnkindRoom(async (room) => {
    await briefed(room, seats);
    const endsAt = deadlineOf(room);
    await room.boardWith(/starts in \*\*5 seconds/);
    expect(endsAt - firstWith(room, /Get ready/).at).toBeGreaterThan(4 * SECOND);
    expect(room.limiter.refusedInAll).toBe(0);
  }),
);

test('the board says the time left as text, with warnings at 30 and 10 seconds', () =>
  inUnkindRoom(async (room) => {
    await briefed(room, 4);
    await room.boardWith(/2:00 left/);
    const endsAt = deadlineOf(room);
    await room.pass(2 * MINUTE);
    const readings = room.discord.sent.flatMap(({ text, at }) => {
      const [, clock] = /^## (.+) left$/m.exec(text) ?? [];
      return clock ? [[clock, Math.round((endsAt - at) / SECOND)]] : [];
    });
    expect(readings).toEqual([
      ['⏱️ 2:00', 120],
      ['⏱️ 1:45', 105],
      ['⏱️ 1:30', 90],
      ['⏱️ 1:15', 75],
      ['⏱️ 1:00', 60],
      ['⏱️ 45 seconds', 45],
      ['⚠️ 30 seconds', 30],
      ['⚠️ 20 seconds', 20],
      ['🚨 10 seconds', 10],
    ]);
  }));

test('a window whose board comes late gets that time back', () =>
  inUnkindRoom(async (room) => {
    await briefed(room, 4);
    failing(room, isBoardSend, { error: rateLimit(20 * SECOND) });
    const { at } = await room.boardWith(/2:00 left/);
    await room.pass(SECOND);
    expect(deadlineOf(room) - at).toBeGreaterThanOrEqual(2 * MINUTE);
    expect(deadlineOf(room) - at).toBeLessThan(2 * MINUTE + SECOND);
  }));

test('a window does not run out while its board is held up', () =>
  inUnkindRoom(async (room) => {
    failing(room, says('Get ready'), { error: rateLimit(8 * SECOND) });
    await briefed(room, 4);
    const { at } = await room.boardWith(/Get ready/);
    expect((await room.boardWith(/2:00 left/)).at - at).toBeGreaterThan(5 * SECOND);
  }));

test('a window that is paused before anybody saw it keeps all of its time', () =>
  inUnkindRoom(async (room) => {
    const [host] = await briefed(room, 4);
    failing(room, isBoardSend, { error: rateLimit(MINUTE) });
    await room.pass(40 * SECOND);
    await host.command('/host pause');
    expect((await room.boardWith(/Paused with/)).text).toContain('2:00 left');
  }));

describe('a clock whose board has been failing for minutes has all of its time', () => {
  async function unshown() {
    const { room, players } = await startGame('after-hours', numbered(4));
    for (const wait of [30 * SECOND, 0]) {
      for (const player of players) await player.press('My card');
      await room.pass(wait);
    }
    const failed = failing(room, isBoardSend, { times: always });
    await room.pass(3 * MINUTE + 20 * SECOND);
    expect(failed.length).toBeGreaterThan(1);
    room.discord.intercept = (_, perform) => perform();
    return { room, players };
  }

  test('when somebody makes a call from /status', async () => {
    const { room, players } = await unshown();
    const [ana] = players;
    const [status] = await ana.handOver(ana.invocation('/status'));
    await ana.press('Call check-in', status);
    await room.pass(2 * SECOND);
    expect(room.board().text).toContain('paused at 2:00');
  });

  test.each([30 * MINUTE, -30 * SECOND])(
    'and comes back paused after a gap of %i ms',
    async (after) => {
      const { room } = await unshown();
      await room.restart({ after });
      expect(room.board().text).toContain('Paused with 2:00 left');
    },
  );
});

test('a paused clock is not redrawn, and goes on from where it stood', () =>
  inUnkindRoom(async (room) => {
    const [host] = await briefed(room, 4);
    await room.boardWith(/1:45 left/);
    await room.pass(8 * SECOND);
    await host.command('/host pause');
    const paused = await room.boardWith(/Paused with 1:37 left/);
    await room.pass(MINUTE);
    expect(room.board()).toBe(paused);
    await host.command('/host resume');
    await room.boardWith(/⏱️ 1:37 left/);
    await room.boardWith(/1:30 left/);
  }));
