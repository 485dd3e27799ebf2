import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/engine/time.ts';
import { FIVE, missionVote, passTurn, playMission, refused, village } from '../support/casts.ts';
import { errors } from '../support/fake-discord.ts';
import { CHANNEL, Room } from '../support/room.ts';
import { gather, startGame } from '../support/tables.ts';

const daily = { schedule: 'daily', timezone: 'UTC' };
const isOpen = (room) => room.board().text.includes('moves to');
const notice = (room) => room.channel().findLast(({ text }) => text.includes('It passes once'));
const dawnAt = (room) => room.table().state.clock.dawnAt;

async function agreeAll(room, people) {
  for (const person of people) if (room.table()?.details.proposal) await person.press('Agree');
}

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

  test('ending a manual turn before half have handed in is a motion, and cannot be probed in private', async () => {
    const { room, host, players } = await village({ hostPlays: true });
    for (const player of players.slice(0, 4))
      await player.press('Sit this turn out', await player.press('My card'));
    await host.confirmed('/host end-turn');
    expect([isOpen(room), dawnAt(room)]).toEqual([true, null]);
    await host.confirmed('/host end-turn');
    expect(room.said()).toContain('**Ana** tried to end this turn');

    await players[4].press('Sit this turn out', await players[4].press('My card'));
    await host.confirmed('/host end-turn');
    expect(room.said()).toMatch(/Two minutes' notice.*has lapsed/s);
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
