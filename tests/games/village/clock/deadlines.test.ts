import { describe, expect, test } from 'vitest';
import {
  announcements,
  dawns,
  EXTRA_TIME,
  makePick,
  runUntil,
  shownAs,
  startVillage,
  stayDownUntil,
} from './village-on-disk.ts';

const MONDAY_DAWN = '2027-03-01T18:00Z';
const TUESDAY_DAWN = '2027-03-02T18:00Z';

/** London keeps UTC until the end of March. The first dawn is on Monday. */
function startOnSunday() {
  return startVillage({ at: '2027-02-28T12:00Z', settings: { timezone: 'Europe/London' } });
}

const cardsIn = async (host) => /So far, (\d+) of/.exec((await host.command('/status')).text)[1];

describe('a restart', () => {
  test('of under five minutes resolves an overdue dawn once', async () => {
    const { room } = await startOnSunday();
    await runUntil(room, '2027-03-01T17:58Z');
    await stayDownUntil(room, '2027-03-01T18:02Z');
    await room.restart();
    await runUntil(room, TUESDAY_DAWN);

    expect(dawns(room)).toEqual([
      [1, '2027-03-01T18:02Z'],
      [2, TUESDAY_DAWN],
    ]);
    expect(room.said()).not.toContain(EXTRA_TIME);
  });

  test('after a week makes up no dawn, and keeps the picks', async () => {
    const { room, host, players } = await startOnSunday();
    await makePick(players[0], await players[0].command('/card'));
    await stayDownUntil(room, '2027-03-08T12:00Z');
    expect(await cardsIn(host)).toBe('1');
    await runUntil(room, '2027-03-09T18:00Z');

    expect(dawns(room)).toEqual([[1, '2027-03-09T18:00Z']]);
    expect(announcements(room, EXTRA_TIME)).toHaveLength(1);
  });

  test('that takes under half the turn, before its last two hours, leaves its dawn alone', async () => {
    const { room } = await startOnSunday();
    await runUntil(room, '2027-03-01T04:00Z');
    await stayDownUntil(room, '2027-03-01T15:59Z');
    await runUntil(room, MONDAY_DAWN);

    expect(dawns(room)).toEqual([[1, MONDAY_DAWN]]);
    expect(room.said()).not.toContain(EXTRA_TIME);
  });
});

test('a manual pause outlasts the scheduled time and a restart', async () => {
  const { room, host, players } = await startOnSunday();
  await host.command('/host pause');
  await runUntil(room, '2027-03-02T09:00Z');
  await stayDownUntil(room, '2027-03-03T09:00Z');
  await runUntil(room, '2027-03-04T09:00Z');
  await makePick(players[0], await players[0].command('/card'));

  expect(dawns(room)).toEqual([]);
  expect(room.board().text).toContain('**The game is paused.**');
  expect(await cardsIn(host)).toBe('1');

  // That evening's dawn would leave less than half a turn.
  await host.command('/host resume');
  expect(room.board().text).toContain(shownAs('2027-03-05T18:00Z'));
  await runUntil(room, '2027-03-05T18:00Z');
  expect(dawns(room)).toEqual([[1, '2027-03-05T18:00Z']]);
});

describe('a pick', () => {
  async function aMillisecondBeforeDawn() {
    const game = await startOnSunday();
    await runUntil(game.room, '2027-03-01T17:59:59.999Z');
    const [player] = game.players;
    return { ...game, player, card: await player.command('/card') };
  }

  async function expectRefusalWithNewCard(answer, { host, player }) {
    expect(answer.text).toContain('That turn is over, so nothing was saved');
    expect(answer.text).toContain('Make your picks for turn 2');
    expect(await cardsIn(host)).toBe('0');

    await makePick(player, answer);
    expect(await cardsIn(host)).toBe('1');
  }

  test('in the last millisecond counts', async () => {
    const { host, player, card } = await aMillisecondBeforeDawn();
    expect((await makePick(player, card)).text).toContain('Saved.');
    expect(await cardsIn(host)).toBe('1');
  });

  test('at the deadline is too late, even before the scheduler has noticed', async () => {
    const game = await aMillisecondBeforeDawn();
    game.room.skip(1);
    expect(dawns(game.room)).toEqual([]);

    await expectRefusalWithNewCard(await makePick(game.player, game.card), game);
    expect(dawns(game.room)).toEqual([[1, MONDAY_DAWN]]);
  });

  test("from yesterday's DM is too late, also after a restart", async () => {
    const game = await aMillisecondBeforeDawn();
    const [yesterdays] = game.player.cardDms;
    await runUntil(game.room, '2027-03-02T09:00Z');
    await game.room.restart();

    await expectRefusalWithNewCard(await makePick(game.player, yesterdays), game);
  });
});
