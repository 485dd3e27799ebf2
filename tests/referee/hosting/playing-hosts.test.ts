import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { FIVE, missionVote, passTurn, refused, village } from '../../support/casts.ts';
import { agree, daily, dawnAt, isOpen } from '../../support/motions.ts';
import { CHANNEL, Room } from '../../support/room.ts';
import { gather, startGame } from '../../support/tables.ts';

describe('for somebody who plays', () => {
  test.each([
    ['/reset', {}, /reset.*No secret was shown/],
    ['/reveal', { to: 'table' }, /# No winner/],
    ['/host end', {}, /# No winner/],
    ['/host redeal', {}, /starts again with new roles/],
    ['/host unseat', { player: 'Cy' }, /one player fewer/],
  ])(
    '%s %j is a motion, and a moderator without a seat acts at once',
    async (line, options, effect) => {
      const { room, host, players } = await startGame('after-hours', FIVE);
      host.moderator = true;
      expect((await host.command(line, options)).text).toContain('have a say in this');
      await host.press('Confirm');
      expect(room.said()).not.toMatch(effect);
      await agree(room, players.slice(1));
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
    await agree(room, players.slice(1));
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
    expect(room.said()).toContain('no longer needs an answer');
    expect(room.said()).not.toContain('starts again with new roles');
  });

  test('a draw is a motion that outlasts a dawn', async () => {
    const { room, players, host, mod } = await village({ hostPlays: true });
    expect(await refused(room, () => host.command('/host draw'))).toMatch(/not stuck yet/);
    for (let turn = 0; turn < 5; turn++) await passTurn(mod, players);
    await host.confirmed('/host draw');
    await passTurn(mod, players);
    await agree(room, players.slice(1));
    expect(room.said()).toContain('# Draw');
  });

  test.each([[[null]], [[12, 12]]])(
    'extensions of %j hours use up what the host may do alone',
    async (all) => {
      const { room, host } = await village({ hostPlays: true, settings: daily });
      const first = dawnAt(room);
      for (const hours of all) await host.command('/host extend', { hours });
      expect([dawnAt(room), isOpen(room)]).toEqual([first + DAY, false]);
      await host.command('/host extend', { minutes: 1 });
      expect([dawnAt(room), isOpen(room)]).toEqual([first + DAY, true]);
    },
  );

  test.each([
    ['/host extend', {}],
    ['/host unseat', { player: 'Ivy' }],
    ['/host transfer', { to: { person: { id: '7', name: 'Zed', username: 'zed' } } }],
  ])('%s is up to the host, and a motion for a moderator who plays', async (line, options) => {
    const { room, host, mod, players } = await village({ hostPlays: true, settings: daily });
    for (let turn = 0; turn < 3; turn++) await passTurn(mod, players.slice(0, 8));
    players[1].moderator = true;
    await players[1].press('Withdraw', await players[1].confirmed(line, options));
    const said = room.said();
    await host.confirmed(line, options);
    expect([isOpen(room), room.said() === said]).toEqual([false, false]);
  });

  test('a host can pause only a live game alone, and any player ends that pause', async () => {
    const { room, host, players } = await missionVote();
    await host.command('/host pause');
    await players[1].press('Resume');
    expect(room.table().details.play.pause).toBeNull();

    const slow = await village({ hostPlays: true });
    await slow.host.command('/host pause');
    expect([slow.room.table().details.play.pause, isOpen(slow.room)]).toEqual([null, true]);
    await agree(slow.room, slow.players.slice(1));
    await slow.host.command('/host resume');
    expect([slow.room.table().details.play.pause, isOpen(slow.room)]).toEqual(['host', true]);
  });

  test('a host moves a game alone only out of a blocked channel', async () => {
    const { room, host } = await missionVote();
    await host.press('Withdraw', await host.in('601').command('/host move'));
    room.discord.brokenChannels.set(CHANNEL, 50013);
    await host.pick('Team', ['Ana', 'Ben']);
    await host.in('601').command('/host move');
    expect(room.table('601').status).toBe('running');
  });

  test('an offer of the hosting that the table has passed still waits for Accept', async () => {
    const { room, players } = await missionVote();
    await players[1].command('/host transfer', { to: players[2] });
    await room.pass(2 * MINUTE);
    expect(room.board().text).toContain('hosted by Ana');
    await players[2].press('Accept');
    expect(room.board().text).toContain('hosted by Cy');
  });

  test('a long extension is a motion, and each turn has its own allowance', async () => {
    const { room, host, players } = await village({ hostPlays: true, settings: daily });
    const first = dawnAt(room);
    await host.command('/host extend', { hours: 48 });
    await agree(room, players.slice(1));
    expect(dawnAt(room)).toBe(first + 2 * DAY);
    await room.pass(dawnAt(room) - room.now);
    await host.command('/host extend');
    expect(dawnAt(room)).toBe(first + 4 * DAY);
  });

  test('a friend whom they make host is a player, even as a moderator, and has no vote', async () => {
    const { room, host, players } = await missionVote();
    const friend = room.person('Friend', { moderator: true });
    await host.command('/host transfer', { to: friend });
    await friend.press('Accept');
    expect(await refused(room, () => friend.command('/reveal'))).toContain(
      'A player made you the host',
    );
    await friend.confirmed('/host end');
    await agree(room, players.slice(0, 3));
    expect(room.board().text).toContain('**Friend** asks the table: Shall we end');

    await agree(room, [players[3]]);
    await host.press('Play again');
    await friend.press('Start');
    await friend.confirmed('/host end');
    expect(isOpen(room)).toBe(true);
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
    expect(room.said()).toMatch(/closed the lobby.*has ended the game/s);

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
