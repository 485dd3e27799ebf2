import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/engine/time.ts';
import { missionVote, refused, village } from '../support/casts.ts';
import { daily, isOpen, notice } from '../support/motions.ts';
import { CHANNEL, Room } from '../support/room.ts';
import { gather } from '../support/tables.ts';

describe('any player', () => {
  test('can move to resume, after which the host cannot pause again alone', async () => {
    const { room, host, players } = await missionVote();
    await host.command('/host pause');
    await players[1].command('/host resume');
    await room.pass(2 * MINUTE);
    await host.command('/host pause');
    expect([room.table().details.pause, isOpen(room)]).toEqual([null, true]);
  });

  test('can move to take over the hosting, and an onlooker can move nothing', async () => {
    const { room, players } = await missionVote({ hostPlays: false });
    const zed = room.person('Zed');
    for (const line of ['/host end', '/host transfer']) {
      expect(await refused(room, () => zed.command(line, { to: zed }))).toContain('Only the host');
    }
    await players[1].command('/host transfer', { to: players[1] });
    await room.pass(2 * MINUTE);
    expect(room.board().text).toContain('hosted by Ben');
  });

  test('can move from any channel without a game', async () => {
    const { room, host, players } = await missionVote();
    const [ben, cy, dee] = players.slice(1).map((player) => player.in('601'));
    await host.command('/host pause');
    await ben.command('/host resume');
    await room.pass(2 * MINUTE);
    await cy.command('/host transfer', { to: cy });
    await room.pass(2 * MINUTE);
    expect([room.table().details.pause, room.table().hostId]).toEqual([null, cy.id]);
    expect((await dee.command('/host end')).text).toContain(`in <#${CHANNEL}>`);
    await dee.press('Confirm');
    expect(room.board().text).toContain('**Dee** moves to end');
  });

  test('who moderates has to move for the hosting too, and cannot give it to a friend', async () => {
    const { room, players } = await missionVote();
    const ben = Object.assign(players[1], { moderator: true });
    expect(await refused(room, () => ben.command('/host transfer', { to: players[2] }))).toContain(
      'only move to host it yourself',
    );
    await ben.command('/host transfer', { to: ben });
    expect([room.table().hostId, isOpen(room)]).toEqual([players[0].id, true]);
  });

  test.each([
    ['/host resume', ['Agree'], 'has passed'],
    ['/host resume', [], 'has not passed'],
    ['/host transfer', ['Agree'], 'has passed'],
    ['/host end', ['Agree'], 'has not passed'],
  ])(
    'of three people moves %s, the host objects and the third presses %j: it %s',
    async (line, presses, outcome) => {
      const room = new Room();
      const [ana, ben, cy] = room.people('Ana', 'Ben', 'Cy');
      await gather(ana, 'mission-vote', [ana, ben, cy]);
      for (let added = 0; added < 2; added++) await ana.press('Add practice player');
      await ana.press('Start');
      await ana.command('/host pause');
      if (line === '/host end') await ben.confirmed(line);
      else await ben.command(line, { ...(line === '/host transfer' && { to: ben }) });
      expect(notice(room).text.includes('only one holds out')).toBe(line !== '/host end');
      await ana.press('Object');
      for (const label of presses) await cy.press(label);
      expect(isOpen(room)).toBe(true);
      await room.pass(2 * MINUTE);
      expect(room.said()).toContain(outcome);
    },
  );

  test('can resume a pause that the game made itself', async () => {
    const { room, players } = await village({ settings: { minutes: 10 } });
    await room.pass(30 * MINUTE);
    await players[1].press('Resume');
    room.discord.brokenChannels.set(CHANNEL, 50013);
    await room.pass(10 * MINUTE);
    expect(room.table().details.pause).toBe('blocked');
    room.discord.brokenChannels.clear();
    await players[1].command('/host resume');
    expect(room.table().details.pause).toBeNull();
  });
});

describe('a host who has left the server is replaced', () => {
  test.each([
    ['a live game', () => missionVote({ hostPlays: false }), 5 * MINUTE, 'Ben'],
    ['a Village at dawn', () => village({ settings: { minutes: 30 } }), 30 * MINUTE, 'Ana'],
    ['a manual Village', () => village(), DAY, 'Ana'],
    ['a Village in which they play', () => village({ hostPlays: true }), DAY, 'Ben'],
  ])('in %s', async (_where, start, wait, heir) => {
    const { room, host } = await start();
    await room.pass(wait);
    expect(room.board().text).toContain(`hosted by ${host.name}`);
    room.discord.leftServer.add(host.id);
    await room.pass(4 * wait);
    expect(room.board().text).toContain(`hosted by ${heir}`);
  });

  test('in a lobby, which closes if it is empty', async () => {
    const room = new Room();
    const [ana, ben] = room.people('Ana', 'Ben');
    await gather(ana, 'village', [ana, ben], daily);
    room.discord.leftServer.add(ana.id);
    await room.pass(DAY);
    expect(room.board().text).toMatch(/1 seated.*Hosted by Ben/s);
    expect(ben.notifications.at(-1)).toContain('you host now');
    room.discord.leftServer.add(ben.id);
    await room.pass(DAY);
    expect(room.table()).toBeUndefined();
  });
});
