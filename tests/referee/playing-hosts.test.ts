import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/engine/time.ts';
import { FIVE, missionVote, passTurn, refused, village } from '../support/casts.ts';
import { daily, dawnAt, isOpen } from '../support/motions.ts';
import { Room } from '../support/room.ts';
import { gather, startGame } from '../support/tables.ts';

async function agreeAll(room, people) {
  for (const person of people) if (room.table()?.details.proposal) await person.press('Agree');
}

describe('for somebody who plays', () => {
  test.each([
    ['/reset', {}, /reset.*No secret was shown/],
    ['/reveal', { to: 'table' }, /# No winner/],
    ['/host end', {}, /# No winner/],
    ['/host redeal', {}, /is void/],
    ['/host unseat', { player: 'Cy' }, /one player fewer/],
  ])(
    '%s %j is a motion, and a moderator without a seat acts at once',
    async (line, options, effect) => {
      const { room, host, players } = await startGame('after-hours', FIVE);
      host.moderator = true;
      expect((await host.command(line, options)).text).toContain('It takes a motion');
      await host.press('Confirm');
      expect(room.said()).not.toMatch(effect);
      await agreeAll(room, players.slice(1));
      expect(room.said()).toMatch(effect);

      const other = await startGame('after-hours', FIVE);
      await other.mod.confirmed(line, options);
      expect(other.room.said()).toMatch(effect);
    },
  );

  test('a reset that passed can be undone like any other', async () => {
    const { room, host, mod, players } = await missionVote();
    host.moderator = true;
    await host.confirmed('/reset');
    await agreeAll(room, players.slice(1));
    await room.pass(6 * DAY);
    await mod.press('Restore');
    expect((await players[4].in('601').command('/card')).text).toContain('Blocker');
  });

  test('a redeal does not reach the next round', async () => {
    const { room, host, players } = await startGame('after-hours', FIVE, {
      settings: { 'round-seconds': 30, 'trigger-seconds': 5 },
    });
    await host.confirmed('/host redeal');
    for (const wait of [5 * SECOND, 50 * SECOND]) {
      for (const player of players) await player.press('My card');
      await room.pass(wait);
    }
    await host.press('Next round');
    await room.pass(2 * MINUTE);
    expect(room.said()).toContain('has lapsed');
    expect(room.said()).not.toContain('is void');
  });

  test('a draw is a motion that outlasts a dawn', async () => {
    const { room, players, host, mod } = await village({ hostPlays: true });
    expect(await refused(room, () => host.command('/host draw'))).toMatch(/lost patience/);
    for (let turn = 0; turn < 5; turn++) await passTurn(mod, players);
    await host.confirmed('/host draw');
    await passTurn(mod, players);
    await agreeAll(room, players.slice(1));
    expect(room.said()).toContain('# Draw');
  });

  test.each(
    Object.entries({
      'one extension': (host) => host.command('/host extend'),
      'two half ones': async (host) => {
        for (const hours of [12, 12]) await host.command('/host extend', { hours });
      },
      'a pause': async (host) => {
        await host.room.pass(dawnAt(host.room) - host.room.now - HOUR);
        for (const line of ['/host pause', '/host resume']) await host.command(line);
      },
      'new times': async (host) => {
        for (const time of ['5pm', '4pm']) await host.command('/host reschedule', { time });
      },
    }),
  )('once %s has put dawn off by a turn, every further delay is a motion', async (_how, delay) => {
    for (const [line, options] of [
      ['/host extend', { minutes: 1 }],
      ['/host pause'],
      ['/host reschedule', { time: '3pm' }],
    ]) {
      const { room, host } = await village({ hostPlays: true, settings: daily });
      const first = dawnAt(room);
      await delay(host);
      const delayed = dawnAt(room);
      expect([delayed - first >= DAY, isOpen(room)]).toEqual([true, false]);
      await host.command(line, options);
      expect([dawnAt(room), room.table().details.pause, isOpen(room)]).toEqual([
        delayed,
        null,
        true,
      ]);
    }
  });

  test('a long extension is a motion, and each turn has its own allowance', async () => {
    const { room, host, players } = await village({ hostPlays: true, settings: daily });
    const first = dawnAt(room);
    await host.command('/host extend', { hours: 48 });
    await agreeAll(room, players.slice(1));
    expect(dawnAt(room)).toBe(first + 2 * DAY);
    await room.pass(dawnAt(room) - room.now);
    await host.command('/host extend');
    expect(dawnAt(room)).toBe(first + 4 * DAY);
  });

  test('unseating is no motion once the board has named that player for two minutes', async () => {
    const atTheVote = async (wait, voted = []) => {
      const { room, host, players } = await missionVote();
      await room.pass(5 * MINUTE);
      await host.pick('Team', ['Ana', 'Ben']);
      for (const seat of voted) await players[seat].press('Yes');
      await room.pass(wait);
      await host.confirmed('/host unseat', { player: 'Ben' });
      return room.table() === undefined;
    };
    expect(await atTheVote(2 * MINUTE)).toBe(true);
    expect(await atTheVote(2 * MINUTE - 1)).toBe(false);
    expect(await atTheVote(HOUR, [1])).toBe(false);
    expect(await atTheVote(HOUR, [0, 1, 2, 3, 4])).toBe(false);
  });

  test('a pause does not count as waiting, and a quiet villager can be unseated at once', async () => {
    const { room, host } = await missionVote();
    await host.pick('Team', ['Ana', 'Ben']);
    await host.command('/host pause');
    await room.pass(HOUR);
    await host.command('/host resume');
    await host.confirmed('/host unseat', { player: 'Ben' });
    expect(isOpen(room)).toBe(true);

    const slow = await village({ hostPlays: true });
    for (let turn = 0; turn < 3; turn++) await passTurn(slow.mod, [slow.host]);
    await slow.host.confirmed('/host unseat', { player: 'Ben' });
    expect(slow.room.board().text).toContain('**Open seats:** Ben');
  });

  test('a friend whom they make host has the same limits', async () => {
    const { room, host } = await missionVote();
    const friend = room.person('Friend');
    await host.command('/host transfer', { to: friend });
    await friend.confirmed('/host end');
    expect(room.board().text).toContain('**Friend** moves to end');
  });

  test('nothing is a motion in a lobby, a damaged game or among practice players', async () => {
    const room = new Room();
    const ana = room.person('Ana', { moderator: true });
    await gather(ana, 'mission-vote', [ana, room.person('Ben')]);
    await ana.confirmed('/host end');
    await gather(ana, 'mission-vote', [ana]);
    for (let added = 0; added < 4; added++) await ana.press('Add practice player');
    await ana.press('Start');
    await ana.confirmed('/host end');
    expect(room.said()).toMatch(/called it off.*has ended the game/s);

    const damaged = await missionVote();
    damaged.host.moderator = true;
    damaged.room.store.sqlite.exec("update snapshots set state = ''");
    await damaged.room.restart();
    expect((await damaged.host.confirmed('/reset')).text).toContain('The channel is clear');
  });

  test('their own seat needs the `Approve` of somebody else', async () => {
    const { room, host, players } = await village({ hostPlays: true });
    await host.confirmed('/leave');
    await host.press('Take a seat');
    expect(await refused(room, () => host.press('Approve'))).toContain('Somebody else');
    await players[1].press('Approve');
    expect((await host.press('My card')).text).toContain('Mayor');
  });
});
