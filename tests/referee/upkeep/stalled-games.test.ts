import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/engine/time/time.ts';
import { missionVote, refused, village } from '../../support/casts.ts';
import { daily } from '../../support/motions.ts';
import { CHANNEL, Room } from '../../support/room.ts';
import { gather } from '../../support/tables.ts';

describe('any player', () => {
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
    const { room, mod, players } = await missionVote();
    const [ben, cy, dee] = players.slice(1).map((player) => player.in('601'));
    await mod.command('/host pause');
    await ben.command('/host resume');
    await room.pass(2 * MINUTE);
    await cy.command('/host transfer', { to: cy });
    await room.pass(2 * MINUTE);
    expect([room.table().details.play.pause, room.table().hostId]).toEqual([null, cy.id]);
    expect((await dee.command('/host end')).text).toContain(`in <#${CHANNEL}>`);
    await dee.press('Confirm');
    expect(room.board().text).toContain('**Dee** asks the table: Shall we end');
  });

  test('can resume a pause that the game made itself', async () => {
    const { room, players } = await village({ settings: { minutes: 10 } });
    await room.pass(30 * MINUTE);
    await players[1].press('Resume');
    room.discord.brokenChannels.set(CHANNEL, 50013);
    await room.pass(10 * MINUTE);
    expect(room.table().details.play.pause).toBe('blocked');
    room.discord.brokenChannels.clear();
    await players[1].command('/host resume');
    expect(room.table().details.play.pause).toBeNull();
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
    expect(room.board().text).toMatch(/Hosted by Ben.*Players: 1\b/s);
    expect(ben.notifications.at(-1)).toContain('you host now');
    room.discord.leftServer.add(ben.id);
    await room.pass(DAY);
    expect(room.table()).toBeUndefined();
  });
});
