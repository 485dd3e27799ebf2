import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import {
  amongPracticePlayers,
  kill,
  missionVote,
  passTurn,
  playMission,
  refused,
  village,
} from '../../support/casts.ts';
import { errors } from '../../support/fake-discord.ts';
import { agree, daily, dawnAt, isOpen, notice, object } from '../../support/motions.ts';
import { CHANNEL } from '../../support/room.ts';

/** Ana, who hosts and moderates, has asked to end the game. */
async function moved(start = missionVote) {
  const game = await start();
  game.host.moderator = true;
  await game.host.confirmed('/host end');
  return game;
}

/** What comes of a motion of Ana's among nine, when so many others agree and object. */
async function outcome(line, agreeing, objecting) {
  const { room, host, players } = await village({ hostPlays: true, settings: daily });
  await host.confirmed(line);
  await object(room, players.slice(1, 1 + objecting));
  await agree(room, players.slice(9 - agreeing));
  const hasPassed = () => room.said().includes('The table said yes');
  if (hasPassed()) return 'at once';
  await room.pass(DAY - 1);
  expect(isOpen(room)).toBe(true);
  await room.pass(1);
  return hasPassed() ? 'at its end' : 'never';
}

test.each([
  ['/host end', 5, 3, 'at once'],
  ['/host end', 4, 0, 'at its end'],
  ['/host end', 1, 0, 'at its end'],
  ['/host end', 4, 1, 'never'],
  ['/host end', 0, 0, 'never'],
  ['/host pause', 4, 4, 'at once'],
  ['/host pause', 3, 3, 'at its end'],
  ['/host pause', 0, 0, 'at its end'],
  ['/host pause', 2, 3, 'never'],
  ['/host pause', 0, 1, 'never'],
])('%s among nine, with %i others for and %i against, passes %s', async (line, pro, con, when) => {
  expect(await outcome(line, pro, con)).toBe(when);
});

describe('who decides', () => {
  test('somebody away counts only if they answer', async () => {
    for (const [objectors, isPaused] of [
      [0, true],
      [2, false],
    ]) {
      const { room, host, players } = await village({ hostPlays: true });
      for (const player of players.slice(5)) await player.command('/away', { turns: 1 });
      await host.command('/host pause');
      await object(room, players.slice(5, 5 + objectors));
      await agree(room, players.slice(1, 3));
      expect(room.table().details.play.pause === 'host').toBe(isPaused);
    }
  });

  test('the mover alone ends no game, even with everybody else away', async () => {
    const { room, host, players } = await village({ hostPlays: true });
    for (const player of players.slice(1)) await player.command('/away', { turns: 1 });
    await host.confirmed('/host end');
    await room.pass(DAY);
    expect(room.table().status).toBe('running');
  });

  test('the dead, onlookers and whoever is to be unseated have no say', async () => {
    const game = await village({ hostPlays: true });
    const { room, host, players } = game;
    await kill(game, 'Hal');
    await host.confirmed('/host unseat', { player: 'Ben' });
    expect(notice(room).pinged).toEqual([2, 3, 4, 5, 6, 8].map((seat) => players[seat].id));
    expect(await refused(room, () => host.press('Agree'))).toContain('yourself');
    expect(await refused(room, () => room.person('Zed').press('Object'))).toContain(
      'not playing in this game',
    );
    expect(await refused(room, () => players[7].press('Object'))).toContain('You are out of play');
    expect(await refused(room, () => players[1].press('Object'))).toContain('your own seat');
  });

  test('a dead mover does not count as agreeing', async () => {
    const game = await village();
    await kill(game, 'Hal');
    await game.players[7].command('/host pause');
    expect(notice(game.room).text).toContain('if more of you agree than object.');
    await game.room.pass(DAY);
    expect(game.room.table().details.play.pause).toBeNull();
  });

  test('with nobody else alive to ask, the dead can second an end', async () => {
    const game = await village({ hostPlays: true });
    const { room, host, players } = game;
    await kill(game, 'Hal');
    for (const player of [...players.slice(1, 7), players[8]]) await player.confirmed('/leave');
    await host.confirmed('/host end');
    await players[7].press('Agree');
    expect(room.table()).toBeUndefined();
  });

  test('with all the living away, the dead can move a turn on, but not end the game', async () => {
    const game = await village();
    const { room, mod, players } = game;
    await kill(game, 'Hal');
    await kill(game, 'Ivy');
    await mod.command('/host transfer', { to: players[7] });
    for (const player of players.slice(0, 7)) await player.command('/away', { turns: 5 });
    await players[7].confirmed('/host end');
    expect(await refused(room, () => players[8].press('Agree'))).toContain('You are out of play');
    await players[7].confirmed('/host end-turn');
    expect(dawnAt(room)).toBeNull();
    await players[8].press('Agree', notice(room));
    expect(dawnAt(room)).toBe(room.now + 2 * MINUTE);
  });

  test('the only player present still leaves an impartial host time to object', async () => {
    const { room, players } = await village();
    for (const player of players.slice(1)) await player.command('/away', { turns: 1 });
    await players[0].command('/host transfer', { to: players[0] });
    expect([isOpen(room), room.table().hostId === players[0].id]).toEqual([true, false]);
  });

  test('a friend who is handed the hosting does not make one player two', async () => {
    const { room, host } = await amongPracticePlayers('mission-vote', ['Ana', 'Ben']);
    const friend = room.person('Friend');
    await host.command('/host transfer', { to: friend });
    await friend.press('Accept');
    await friend.confirmed('/host unseat', { player: 'Ben' });
    await host.press('Agree');
    await room.pass(2 * MINUTE);
    expect(room.table().status).toBe('running');
  });

  test('a host who does not play is rung, and their objection stands against everybody', async () => {
    const { room, host, players } = await missionVote({ hostPlays: false });
    await players[0].confirmed('/host end');
    expect([notice(room).pinged.includes(host.id), host.dms.at(-1).buttons]).toEqual([
      true,
      ['Agree', 'Object'],
    ]);
    await host.press('Object', host.dms.at(-1));
    await agree(room, players.slice(1));
    await room.pass(2 * MINUTE);
    expect(room.said()).toContain('The table said no');
  });

  test('an objection changes nothing that others see, and can be changed', async () => {
    const { room, players } = await moved();
    const sent = room.discord.sent.length;
    await players[1].press('Object');
    expect(room.discord.sent.slice(sent).map(({ onlyFor }) => onlyFor)).toEqual([players[1].id]);
    await players[1].press('Agree');
    await playMission(players, players[0], players.slice(0, 2));
    await room.pass(2 * MINUTE);
    expect(room.table()).toBeUndefined();
  });

  test('one of two people cannot unseat the other', async () => {
    const { room, host } = await amongPracticePlayers('mission-vote', ['Ana', 'Ben']);
    await host.confirmed('/host unseat', { player: 'Ben' });
    await room.pass(2 * MINUTE);
    expect(room.table().status).toBe('running');
  });
});

describe('its time', () => {
  const weekdays = { schedule: 'weekdays', timezone: 'Tokyo' };
  test.each([
    [{ minutes: 1 }, '03-01T12:00', '03-01T12:02'],
    [{ minutes: 45 }, '03-01T12:00', '03-01T12:45'],
    [{ schedule: 'manual' }, '03-05T12:00', '03-06T12:00'],
    [daily, '03-05T12:00', '03-06T12:00'],
    [weekdays, '03-04T12:00', '03-05T12:00'],
    [weekdays, '03-05T12:00', '03-08T12:00'],
    [weekdays, '03-06T12:00', '03-08T15:00'],
  ])('on %j runs from %s to %s', async (settings, from, until) => {
    const [now, end] = [from, until].map((time) => Date.parse(`2027-${time}Z`));
    const { room } = await moved(() => village({ hostPlays: true, settings, now }));
    expect(notice(room).text).toContain(`<t:${end / 1000}:`);
    await room.pass(end - now - 1);
    expect(isOpen(room)).toBe(true);
    await room.pass(1);
    expect(isOpen(room)).toBe(false);
  });

  test.each(
    Object.entries({
      'an outage': (room) => room.restart({ after: HOUR }),
      'a move': (_, mod) => mod.in('601').command('/host move'),
      async 'a clock that is a year ahead for a moment'(room) {
        room.now += 365 * DAY;
        await room.pass(20 * SECOND);
        room.now -= 365 * DAY;
        await room.pass(0);
      },
    }),
  )('stays the same through %s', async (_what, interrupt) => {
    const { room, mod, players } = await moved();
    const { id } = room.table();
    await players[1].press('Agree');
    await interrupt(room, mod);
    await room.pass(MINUTE);
    expect(room.tables.get(id).status).toBe('running');
    await room.pass(MINUTE);
    expect(room.tables.get(id).status).toBe('finished');
  });

  test('starts only when the notice has been shown', async () => {
    const { room, host } = await missionVote();
    room.discord.intercept = (request, perform) => {
      if (request.route.startsWith(`/channels/${CHANNEL}`)) throw errors.server(request);
      return perform();
    };
    await host.confirmed('/host end');
    await room.pass(HOUR);
    room.discord.intercept = (_, perform) => perform();
    await host.command('/status');
    await room.pass(110 * SECOND);
    expect(isOpen(room)).toBe(true);
  });

  test('an order waits for the end of a pause, which so cannot defeat it', async () => {
    const { room, host, players } = await amongPracticePlayers('after-hours', ['Ana', 'Ben', 'Cy']);
    await players[1].confirmed('/host redeal');
    await host.command('/host pause');
    await players[2].press('Agree');
    await room.pass(HOUR);
    expect(room.said()).not.toContain('starts again with new roles');
    await players[1].press('Resume');
    expect(room.said()).toContain('starts again with new roles');
  });
});

describe('its notice', () => {
  test('can be answered on the board, by DM and in `/status`, when it has been deleted', async () => {
    const { room, players } = await moved();
    room.discord.messages.delete(notice(room).id);
    await players[1].press('Agree', room.board());
    await players[2].press('Agree', players[2].dms.at(-1));
    await players[3].press('Agree', await players[3].in('601').command('/status'));
    expect(room.table()).toBeUndefined();
  });

  test('has Withdraw for the mover alone, who can ask again at once', async () => {
    const { room, host, players } = await moved();
    const first = notice(room);
    expect(await refused(room, () => players[1].press('Withdraw'))).toContain(
      'Only the person who asked',
    );
    await host.press('Withdraw');
    await host.confirmed('/host end');
    expect(isOpen(room)).toBe(true);
    expect(await refused(room, () => players[2].press('Agree', first))).toContain('has closed');
  });

  test("comes six times in ten minutes from one player, and that stops nobody else's", async () => {
    const { room, host, players } = await missionVote();
    for (let times = 0; times < 6; times++)
      await host.press('Withdraw', await host.confirmed('/host end'));
    expect((await host.confirmed('/host end')).text).toContain('6 times');
    await players[1].confirmed('/host end');
    expect(isOpen(room)).toBe(true);
  });

  test.each(
    Object.entries({
      'the game ends': ({ players }) => players[1].confirmed('/leave'),
      'the game is reset': ({ mod }) => mod.confirmed('/reset'),
      'it is withdrawn after a restart': async ({ room, host }) => {
        await room.restart();
        await host.press('Withdraw');
      },
    }),
  )('loses its buttons, in every DM too, when %s', async (_when, close) => {
    const game = await moved();
    const live = () =>
      [...game.room.discord.messages.values()].filter(({ buttons }) => buttons.includes('Object'));
    expect(live()).toHaveLength(6);
    await close(game);
    expect(live()).toEqual([]);
  });

  test('that reaches Discord only after it has closed loses them too', async () => {
    const { room, host } = await missionVote();
    const asked = await host.command('/host end');
    const [reply] = await host.handOver(host.pressing(asked, asked.controls[0].custom_id), asked);
    await host.press('Withdraw', reply);
    expect([room.said().includes('has closed'), notice(room)]).toEqual([true, undefined]);
  });
});

describe('several motions', () => {
  test('can each be reached from the board, even if their notices are gone', async () => {
    const { room, players } = await village({ settings: daily });
    await players[0].confirmed('/host end');
    await players[1].command('/host transfer', { to: players[1] });
    await players[2].command('/host pause');
    let shown = await players[3].press('Motions', room.board());
    for (const proposal of [
      'end the game',
      'make **Ben** the host',
      'pause the game',
      'end the game',
    ]) {
      expect(shown.text).toContain(`asks the table: Shall we ${proposal}`);
      expect(shown.buttons).toEqual(['Agree', 'Object', 'Next motion']);
      shown = await players[3].press('Next motion', shown);
    }
  });

  test('never hide one that could end the game', async () => {
    const { room, players } = await village({ settings: daily });
    await players[0].confirmed('/host end');
    for (const player of players.slice(1, 4)) await player.command('/host pause');
    expect([room.board().text, players[8].dms.at(-1).text]).toEqual(
      Array(2).fill(expect.stringContaining('asks the table: Shall we end the game')),
    );
  });

  test('for a pause outlast one that the host begins and ends', async () => {
    const { room, host, players } = await missionVote();
    await players[1].command('/host pause');
    for (const line of ['/host pause', '/host resume']) await host.command(line);
    expect(isOpen(room)).toBe(true);
  });

  test('for the same extension make one', async () => {
    const { room, players } = await village({ settings: daily });
    const first = dawnAt(room);
    for (const player of players.slice(0, 2)) await player.command('/host extend');
    await room.pass(DAY);
    expect([dawnAt(room), isOpen(room)]).toEqual([first + DAY, false]);
  });

  test('of one kind are not for one person', async () => {
    const { room, host } = await moved();
    expect((await host.confirmed('/host end')).buttons).toEqual(['Withdraw']);
    expect(room.table().details.motions.open).toHaveLength(1);
  });
});

test('a motion to move lapses when another game takes that channel', async () => {
  const { room, players } = await missionVote();
  await players[1].in('601').command('/host move');
  await room.person('Zed').in('601').command('/play after-hours');
  await players[2].press('Agree');
  expect(room.said()).toContain('no longer needs an answer');
});

test('the players can bring a game out of a deleted channel without its host', async () => {
  const { room, mod, players } = await village();
  room.discord.brokenChannels.set(CHANNEL, 10003);
  await passTurn(mod, []);
  await players[0].in('601').command('/host move');
  await players[1].press('Agree', players[1].dms.at(-1));
  await room.pass(DAY);
  expect(room.table('601').details.play.pause).toBeNull();
});
