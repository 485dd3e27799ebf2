import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/engine/time/time.ts';
import { FIVE, missionVote, playMission, refused, sitOut, village } from '../../support/casts.ts';
import { CHANNEL, Room } from '../../support/room.ts';
import { FIVE_SEATS, gather, startGame } from '../../support/tables.ts';

test.each(['pause', 'unseat', 'transfer', 'extend', 'end-turn', 'retire', 'draw', 'redeal'])(
  '/host %s is not for an onlooker',
  async (subcommand) => {
    const { room, players } = await village();
    const options = { player: 'Cy', to: players[2] };
    const answer = await refused(room, () =>
      room.person('Zed').command(`/host ${subcommand}`, options),
    );
    expect(answer).toMatch(/Only the host, a moderator or a player/);
  },
);

test.each(['extend', 'end-turn', 'draw', 'redeal'])(
  '/host %s is not for Mission Vote',
  async (name) => {
    const { room, host } = await missionVote();
    expect(await refused(room, () => host.command(`/host ${name}`))).toMatch(
      /not part of Mission Vote/,
    );
  },
);

describe('a pause', () => {
  test('stops the moves of a live game, and is announced both ways', async () => {
    const { room, host } = await missionVote();
    const board = room.board();
    await host.command('/host pause');
    expect(room.said()).toContain('**Ana** has paused the game');
    expect(await refused(room, () => host.pick('Team', ['Ana', 'Ben'], board))).toMatch(/paused/);
    expect((await host.press('My card')).text).toContain('You are a Helper');

    await host.command('/host resume');
    expect(room.said()).toContain('**Ana** has resumed the game');
    expect((await host.pick('Team', ['Ana', 'Ben'])).text).toMatch(/You picked Ana and Ben/);
    expect(await refused(room, () => host.command('/host resume'))).toMatch(/not paused/);
  });

  test('does not count a card as opened, and says so', async () => {
    const { room, host } = await startGame('after-hours', FIVE);
    await host.command('/host pause');
    expect(await refused(room, () => host.press('My card'))).toMatch(
      /paused. Open your card again/,
    );
  });

  test('still saves Village picks', async () => {
    const { players, host } = await village();
    await host.command('/host pause');
    const card = await players[0].pick('Suspect', 'Cy', await players[0].press('My card'));
    expect(card.menus[0].placeholder).toBe('Suspect: Cy');
  });

  test('outlasts a restart and the idle day, but not two weeks of a live game', async () => {
    const { room, host } = await missionVote();
    await host.command('/host pause');
    await room.restart({ after: MINUTE });
    await room.pass(13 * DAY);
    expect(room.board().text).toContain('The game is paused');
    await room.pass(DAY);
    expect(room.said()).toContain('# No winner');
  });

  test('in a thread says that posting reopens it', async () => {
    const room = new Room();
    room.threads.add(CHANNEL);
    const players = room.people(...FIVE);
    await gather(players[0], 'mission-vote', players, FIVE_SEATS);
    await players[0].press('Start');
    await players[0].command('/host pause');
    expect(room.channel().at(-2).text).toMatch(/paused the game[\s\S]*post in it to open it again/);
  });
});

describe('leaving and unseating', () => {
  test('the game ends with a result when the one player it waits for leaves', async () => {
    const { room, players } = await missionVote();
    const question = await players[0].command('/leave');
    expect(room.table().status).toBe('running');
    await players[0].press('Confirm', question);
    expect(room.said()).toMatch(
      /\*\*Ana\*\* has left[\s\S]*Blocker:\*\* Dee and Eve[\s\S]*# No winner/,
    );
  });

  test.each(['ben', ' @Ben', '2'])('a player can be named as "%s"', async (player) => {
    const { room, mod } = await missionVote();
    await mod.confirmed('/host unseat', { player });
    expect(room.said()).toContain('**Mod** has removed **Ben** from the game');
  });

  test('a player can be named by a mention, and a stranger cannot be named', async () => {
    const { room, mod, players } = await missionVote();
    const asked = await mod.command('/host unseat', { player: `<@${players[2].id}>` });
    expect(asked.text).toContain('Remove **Cy** from the game?');
    const answer = await refused(room, () => mod.command('/host unseat', { player: '@everyone' }));
    expect(answer).toContain('is called "\\@everyone"');
  });

  test('in a lobby it only frees the seat', async () => {
    const room = new Room();
    const players = room.people(...FIVE);
    await gather(players[0], 'mission-vote', players, FIVE_SEATS);
    await players[0].confirmed('/host unseat', { player: 'Cy' });
    expect(room.board().text).toContain('**Players: 4 of 5**\n-# Ana, Ben, Dee and Eve');
  });
});

describe('a host who plays', () => {
  test('cannot end a timed turn, even after leaving', async () => {
    const { room, host, mod } = await village({ hostPlays: true, settings: { minutes: 30 } });
    expect(await refused(room, () => host.command('/host end-turn'))).toMatch(
      /cannot bring dawn early/,
    );
    await host.confirmed('/leave');
    expect(await refused(room, () => host.command('/host end-turn'))).toMatch(
      /cannot bring dawn early/,
    );
    await mod.confirmed('/host end-turn');
    expect(room.board().text).toContain('Turn 2');
  });

  test('keeps the limits after dying and leaving', async () => {
    const { room, players, host, mod } = await village({
      hostPlays: true,
      settings: { minutes: 30 },
    });
    for (const wolf of players.slice(3, 5))
      await wolf.pick('Attack', 'Ana', await wolf.press('My card'));
    await mod.confirmed('/host end-turn');
    await host.confirmed('/leave');
    expect(room.said()).toContain('**Ana** was found dead');
    expect(await refused(room, () => host.command('/host end-turn'))).toMatch(
      /cannot bring dawn early/,
    );
  });

  test('has no limits among practice players', async () => {
    const room = new Room();
    const ana = room.person('Ana');
    await gather(ana, 'village', [ana], { minutes: 30 });
    for (let seat = 0; seat < 8; seat++) await ana.press('Add practice player');
    await ana.press('Start');
    await ana.confirmed('/host end-turn');
    expect(room.said()).toMatch(/Dawn of turn 1[\s\S]*The village (most )?suspects/);
  });

  test('is not shown how many cards are in, while a host without a seat is', async () => {
    const allThatIsPublic = async ({ room, mod }) =>
      `${(await mod.press('Players')).text}\n\n${room.board().text}`;
    const playing = await village({ hostPlays: true });
    expect((await playing.host.command('/status')).text).toBe(await allThatIsPublic(playing));

    const { room, players, host, mod } = await village();
    await sitOut(players[0]);
    expect((await host.command('/status')).text).toMatch(/1 of 9/);
    expect((await mod.command('/status')).text).toBe(await allThatIsPublic({ room, mod }));
  });
});

test('an end-turn that is confirmed after the turn has ended does not end the next', async () => {
  const { room, host, mod } = await village();
  const question = await host.command('/host end-turn');
  await mod.confirmed('/host end-turn');
  expect(await refused(room, () => host.press('Confirm', question))).toMatch(/moved on/);
});

test('/host extend adds its hours and minutes, and is announced', async () => {
  const { room, host } = await village({ settings: { minutes: 30 } });
  await host.command('/host extend', { hours: 1, minutes: 5 });
  expect(room.said()).toContain('**Host** has given this turn more time');
  expect(room.board().text).toContain(`<t:${(room.now + 95 * MINUTE) / 1000}:R>`);
});

test.each([
  [14, 1],
  [15, 2],
])('a 30-minute turn extended by %i after its reminder has %i in all', async (minutes, count) => {
  const { room, host } = await village({ settings: { minutes: 30 } });
  await room.pass(29 * MINUTE);
  await host.command('/host extend', { minutes });
  await room.pass(minutes * MINUTE);
  expect(room.said().match(/If you have not made your picks yet/g)).toHaveLength(count);
});

describe('/host transfer', () => {
  test('passes the job on once it is accepted, and only to whom it was offered', async () => {
    const { room, players, host } = await missionVote({ hostPlays: false });
    await host.command('/host transfer', { to: players[1] });
    expect(room.board().text).toContain('hosted by Host');
    expect(players[1].notifications.at(-1)).toContain('would you host');
    expect(await refused(room, () => players[2].press('Accept'))).toContain('not open to you');
    await players[1].press('Accept');
    expect(room.board().text).toContain('hosted by Ben');
    expect(await refused(room, () => host.command('/host pause'))).toMatch(/Only the host/);
    expect((await players[1].command('/host pause')).text).toMatch(/The game is paused\. To go on/);
  });

  test('takes an offer back when the host names themselves', async () => {
    const { room, players, host } = await missionVote();
    await host.command('/host transfer', { to: players[1] });
    await host.command('/host transfer', { to: host });
    expect(await refused(room, () => players[1].press('Accept'))).toContain('not open to you');
  });

  test('cannot be accepted after the deal, when it was offered before', async () => {
    const room = new Room();
    const [friend, ...players] = room.people('Friend', ...FIVE);
    await gather(players[0], 'mission-vote', []);
    await players[0].command('/host transfer', { to: friend });
    for (const player of players) await player.press('Join');
    await players[0].press('Start');
    expect(await refused(room, () => friend.press('Accept'))).toContain('not open to you');
  });

  test('needs no Accept from a moderator, unless they play', async () => {
    const { room, players, mod } = await missionVote();
    await mod.command('/host transfer', { to: players[1] });
    players[1].moderator = true;
    await players[1].command('/host transfer', { to: players[2] });
    expect(room.board().text).toContain('hosted by Ben');
  });
});

describe('/host move', () => {
  test('brings the game with its sealed slips, and frees the old channel', async () => {
    const { room, players, mod } = await missionVote();
    const [ana, , , dee] = players;
    await playMission(players, ana, [dee, ana], ['Fail']);
    await mod.in('601').command('/host move');
    expect(room.channel().at(-1).text).toContain('moved to <#601>');
    expect(room.table()).toBeUndefined();
    await ana.in('601').press('Pass');
    expect(room.said('601')).toContain('1 Pass, 1 Fail');
  });

  test('is not for somebody who moderates only the new channel', async () => {
    const { room } = await missionVote();
    const outsider = room.person('Zed', { moderator: ['601'] }).in('601');
    expect(await refused(room, () => outsider.command('/host move'))).toMatch(/no game/);
    expect(await outsider.suggestions('/host move', '')).toEqual([]);
  });

  test('does not make a host the moderator of their own game', async () => {
    const { room, host } = await missionVote({ hostPlays: false });
    host.moderator = ['601'];
    await host.in('601').command('/host move');
    for (const line of ['/reveal', '/reset'])
      expect(await refused(room, () => host.in('601').command(line))).toMatch(
        /where this game started/,
      );
  });

  test('tells the players by DM, and lets a volunteer ask again there', async () => {
    const { room, players, host } = await village();
    const zed = room.person('Zed');
    await players[0].confirmed('/leave');
    await zed.press('Take a seat');
    await host.in('601').command('/host move');
    expect(players[1].dms.at(-1).text).toContain('has moved. Play on in <#601>');
    await zed.in('601').press('Take a seat');
    await host.in('601').press('Approve');
    expect((await host.in('601').press('Players')).text).toContain('Zed');
  });

  test('brings a suspended game out of a deleted channel, where it can be cleared', async () => {
    const { room, host, mod } = await missionVote();
    room.store.sqlite.exec("update snapshots set state = ''");
    room.discord.brokenChannels.set(CHANNEL, 10003);
    await room.restart();
    await host.command('/card');
    expect((await host.in('601').command('/host move')).text).toMatch(/still suspended/);
    await mod.in('601').confirmed('/reset');
    expect(room.said('601')).toMatch(/has reset/);
  });

  test('asks which game when there are several', async () => {
    const { room, host } = await missionVote();
    await gather(host.in('601'), 'after-hours', []);
    const elsewhere = host.in('602');
    expect(await refused(room, () => elsewhere.command('/host move'))).toMatch(/more than one/);
    const [choice] = await elsewhere.suggestions('/host move', 'after');
    await elsewhere.command('/host move', { game: choice.value });
    expect(room.board('602').text).toContain('After Hours');
    expect(await refused(room, () => elsewhere.command('/host move'))).toMatch(/free channel/);
  });
});
