import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/engine/time.ts';
import { missionVote, passTurn, playMission, refused, village } from '../support/casts.ts';
import { errors } from '../support/fake-discord.ts';
import { daily, dawnAt, isOpen, notice } from '../support/motions.ts';

/** Ana, who hosts and moderates, has moved to end the game. */
async function moved(start = missionVote) {
  const game = await start();
  game.host.moderator = true;
  await game.host.confirmed('/host end');
  return game;
}

describe('a motion', () => {
  test('pings the others, and passes at once with more than half of them', async () => {
    const { room, players } = await moved();
    const [, ben, cy, dee, eve] = players;
    expect(
      players.map(({ notifications }) => notifications.at(-1).includes('Ana moves to end')),
    ).toEqual([false, true, true, true, true]);
    await eve.press('Object');
    for (const player of [ben, ben, cy]) await player.press('Agree');
    expect(room.table().status).toBe('running');
    await dee.press('Agree');
    expect(room.said()).toMatch(/has passed.*# No winner.*Eve: Blocker/s);
  });

  test('passes after two minutes of silence, while play goes on', async () => {
    const { room, players } = await moved();
    await playMission(players, players[0], players.slice(0, 2));
    await room.pass(2 * MINUTE - 1);
    expect(room.board().text).toMatch(/Succeeded.*moves to end/s);
    await room.pass(1);
    expect(room.table()).toBeUndefined();
  });

  test('fails on one objection, only when its time is up, and its mover has to wait', async () => {
    const { room, host, players } = await moved();
    const sent = room.discord.sent.length;
    await players[1].press('Object');
    expect(room.discord.sent.slice(sent).map(({ onlyFor }) => onlyFor)).toEqual([players[1].id]);
    expect((await players[2].confirmed('/host end')).text).toContain('one is open');
    await room.pass(2 * MINUTE);
    expect(room.said()).toContain('has not passed');
    expect((await host.confirmed('/reset')).text).toContain('your last one failed');
    await room.pass(10 * MINUTE);
    await host.confirmed('/reset');
    expect(isOpen(room)).toBe(true);
  });

  test('is for the others in play to answer, and each can change their mind', async () => {
    const { room, host, mod, players } = await village({ hostPlays: true });
    for (const wolf of players.slice(3, 5))
      await wolf.pick('Attack', 'Hal', await wolf.press('My card'));
    await passTurn(mod, []);
    await host.confirmed('/host end');
    expect(await refused(room, () => host.press('Agree'))).toContain('your own motion');
    expect(await refused(room, () => mod.press('Agree'))).toContain('no seat');
    expect(await refused(room, () => players[7].press('Object'))).toContain('still in play');
    await players[1].press('Object');
    await players[1].press('Agree');
    await room.pass(DAY);
    expect(room.table()).toBeUndefined();
  });

  test('can be stopped by a moderator who never had a seat', async () => {
    const { room, mod } = await moved();
    await mod.press('Object');
    await room.pass(2 * MINUTE);
    expect(room.said()).toContain('has not passed');
  });

  test('gets no new time from a move to another channel', async () => {
    const { room, host, players } = await missionVote();
    await players[1].command('/host transfer', { to: players[1] });
    await room.pass(MINUTE);
    await host.in('601').command('/host move');
    await room.pass(MINUTE);
    expect(room.board('601').text).toContain('hosted by Ben');
  });

  test('in The Village lasts a whole turn, and at least a day', async () => {
    const slow = await moved(() => village({ hostPlays: true, settings: daily }));
    await slow.room.pass(dawnAt(slow.room) + DAY - slow.room.now - 1);
    expect(isOpen(slow.room)).toBe(true);
    await slow.room.pass(1);
    expect(slow.room.table()).toBeUndefined();

    const quick = await moved(() => village({ hostPlays: true, settings: { minutes: 60 } }));
    await quick.room.pass(DAY - 1);
    expect(isOpen(quick.room)).toBe(true);
  });

  test('can be answered on the board, by DM and in `/status`, when its notice has been deleted', async () => {
    const { room, players } = await moved();
    room.discord.messages.delete(notice(room).id);
    await players[1].press('Agree', room.board());
    await players[2].press('Agree', players[2].dms.at(-1));
    await players[3].press('Agree', await players[3].in('601').command('/status'));
    expect(room.table()).toBeUndefined();
  });

  test.each(
    Object.entries({
      'an outage': (room) => room.restart({ after: HOUR }),
      async 'a clock that is a year ahead for a moment'(room) {
        room.now += 365 * DAY;
        await room.pass(20 * SECOND);
        room.now -= 365 * DAY;
        await room.pass(0);
      },
    }),
  )('keeps its time through %s', async (_what, interrupt) => {
    const { room } = await moved();
    await interrupt(room);
    await room.pass(MINUTE);
    expect(isOpen(room)).toBe(true);
    await room.pass(MINUTE);
    expect(room.table()).toBeUndefined();
  });

  test('does not pass by the silence of people who could not see it', async () => {
    const { room, host } = await missionVote();
    room.discord.intercept = (request, perform) => {
      if (request.route.startsWith('/channels')) throw errors.server(request);
      return perform();
    };
    await host.confirmed('/host end');
    await room.pass(HOUR);
    room.discord.intercept = (_, perform) => perform();
    await host.command('/status');
    await room.pass(110 * SECOND);
    expect(isOpen(room)).toBe(true);
  });

  test('can be taken back, and its buttons do not serve the next', async () => {
    const { room, host, players } = await moved();
    const first = notice(room);
    await host.press('Object');
    await players[1].command('/host transfer', { to: players[1] });
    expect(await refused(room, () => players[2].press('Agree', first))).toContain('has lapsed');
  });
});
