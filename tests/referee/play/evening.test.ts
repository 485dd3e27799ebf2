import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src/engine/time/time.ts';
import { games } from '../../../src/games/index.ts';
import { begin } from '../../../src/games/mission-vote/index.ts';
import { FIVE, playMission, refused } from '../../support/casts.ts';
import { Room } from '../../support/room.ts';
import { FIVE_SEATS, gather, numbered, startGame, withOpening } from '../../support/tables.ts';

/** The last two seats are always the Blockers'. */
const fixedRoles = withOpening('mission-vote', ({ first }) =>
  begin(['helper', 'helper', 'helper', 'blocker', 'blocker'], first ?? 0),
);

const seated = (room) => room.table().details.players.map(({ name }) => name);
const waiting = (room) => room.table().details.waiting.line.map(({ name }) => name);
const result = (room) => room.channel().findLast(({ buttons }) => buttons.includes('Play again'));

/** The Helpers win. Returns who proposed first. */
async function playGame(room, everybody) {
  const players = seated(room).map((name) => everybody.find((one) => one.name === name));
  const first = players[room.table().state.proposer];
  while (room.table()) {
    const { proposer, results } = room.table().state;
    await playMission(players, players[proposer], players.slice(0, results.length === 1 ? 3 : 2));
  }
  return first.name;
}

async function firstGame(...waiters) {
  const { room, players, host, mod } = await startGame('mission-vote', FIVE, {
    games: fixedRoles,
    settings: FIVE_SEATS,
  });
  const others = room.people(...waiters);
  for (const waiter of others) await waiter.press('Wait for a seat');
  const everybody = [...players, ...others];
  await playGame(room, everybody);
  return { room, host, mod, everybody };
}

describe('`Play again`', () => {
  test('seats the same table under the same host, two presses from the next deal', async () => {
    const { room, host, mod, everybody } = await firstGame();
    expect(await refused(room, () => mod.press('Play again'))).toContain(
      'Only somebody who played',
    );
    await everybody[3].press('Play again');
    expect(room.board().text).toMatch(/Ben goes first.*Hosted by Ana.*Players: 5 of 5/s);
    await host.press('Start');
    expect([seated(room), room.table().state.proposer]).toEqual([FIVE, 1]);
  });

  test('rotates everybody through, with the first proposer, and keeps the score', async () => {
    const { room, host, everybody } = await firstGame('Fay');
    const [resting, firsts] = [[], []];
    for (let game = 0; game < 5; game++) {
      await host.press('Play again');
      resting.push(...waiting(room));
      await host.press('Start');
      firsts.push(await playGame(room, everybody));
    }
    expect(resting).toEqual(['Eve', 'Dee', 'Cy', 'Ben', 'Ana']);
    expect(new Set(['Ana', ...firsts]).size).toBeGreaterThanOrEqual(5);
    expect(firsts.filter((name, index) => name === firsts[index - 1])).toEqual([]);

    const score = result(room)
      .text.split('**Wins this evening, after 6 games:** ')[1]
      .split('\n')[0];
    const { text: table } = await host.command('/stats', { table: true });
    expect(score.split(' · ').toSorted()).toEqual(
      [...table.matchAll(/\*\* (.+): won (.+)/g)]
        .map(([, name, wins]) => `${name} ${wins}`)
        .toSorted(),
    );
    expect(score).toMatch(/^(\w+ 5 of 5 · ){3}/);
    expect(score).toContain('Fay 0 of 5');
  });

  test('gives a practice player’s seat away before a person’s, and keeps the others', async () => {
    const room = new Room();
    const [ana, ben] = room.people('Ana', 'Ben');
    const mod = room.person('Mod', { moderator: true });
    await gather(ana, 'mission-vote', [ana], FIVE_SEATS);
    for (let added = 0; added < 4; added++) await ana.press('Add practice player');
    await ana.press('Start');
    await ben.press('Wait for a seat');
    await mod.confirmed('/reveal', { to: 'table' });
    await ben.press('Play again');
    expect([seated(room), waiting(room)]).toEqual([
      ['Ana', 'Wren 🤖', 'Finch 🤖', 'Heron 🤖', 'Ben'],
      [],
    ]);
  });

  test('seats nobody who left, and a host who left hands over to whoever presses', async () => {
    const { room, players } = await startGame('mission-vote', FIVE, { settings: FIVE_SEATS });
    await players[0].confirmed('/leave');
    await players[2].press('Play again');
    expect(seated(room)).toEqual(FIVE.slice(1));
    expect(room.board().text).toContain('Hosted by Cy');
  });

  test('numbers a newcomer who shares a name, and not the one who stays', async () => {
    const { room, host, everybody } = await firstGame('Ana');
    await host.press('Play again');
    expect(seated(room)).toEqual(['Ana', 'Ben', 'Cy', 'Dee', 'Ana (2)']);
    expect(everybody[5].notifications.at(-1)).toContain('you have a seat');
  });

  test('on an earlier result goes on from the latest game, and next day from an empty table', async () => {
    const { room, host, everybody } = await firstGame('Fay');
    const first = result(room);
    const again = async () => {
      await host.press('Play again', first);
      await host.press('Start');
      await playGame(room, everybody);
      return result(room).text;
    };
    await again();
    expect(await again()).toContain('after 3 games');
    await room.pass(2 * DAY);
    await everybody[2].press('Play again', first);
    expect(room.board().text).toMatch(/Hosted by Cy.*Players: 0 of 5/s);
  });
});

describe('`Switch game`', () => {
  test('seats everybody who fits, and remembers its settings for the way back', async () => {
    const names = numbered(7);
    const { room, host, mod } = await startGame('after-hours', names, {
      settings: { 'round-seconds': 45 },
    });
    await mod.confirmed('/reveal', { to: 'table' });
    await host.press('Switch game');
    expect(room.board().text).toContain('## Mission Vote');
    expect([seated(room), waiting(room)]).toEqual([names, []]);
    await host.press('Start');
    await mod.confirmed('/reveal', { to: 'table' });
    await host.press('Switch game');
    expect(room.board().text).toMatch(/## After Hours.*45 seconds.*Players: 7\*\*/s);
  });

  test('takes the place of a rematch that has not started, with whoever is in that', async () => {
    const { room, host, everybody } = await firstGame('Fay');
    await host.press('Play again');
    await everybody[1].press('Leave');
    await everybody[2].press('Switch game');
    expect(seated(room)).toEqual(['Ana', 'Cy', 'Dee', 'Fay', 'Eve']);
    const lobbies = room.channel().filter(({ buttons }) => buttons.includes('Join'));
    expect(lobbies.map(({ text }) => text.split('\n')[0])).toEqual(['## After Hours']);
    await host.press('Start');
    expect(await refused(room, () => host.press('Play again'))).toContain('already hosting a game');
  });

  test('lets nobody back in who was unseated from the lobby that it replaces', async () => {
    const { room, host, everybody } = await firstGame();
    await host.press('Play again');
    await host.confirmed('/host unseat', { player: 'Ben' });
    const barred = await refused(room, () => everybody[1].press('Join'));
    expect(await refused(room, () => everybody[1].press('Switch game'))).toBe(barred);
    await host.press('Switch game');
    expect(await refused(room, () => everybody[1].press('Join'))).toBe(barred);
  });

  test('asks which, when there are several other live games', async () => {
    const third = {
      ...games.find(({ id }) => id === 'after-hours'),
      id: 'third',
      title: () => 'Third',
    };
    const { room, host, mod } = await startGame('mission-vote', FIVE, { games: [...games, third] });
    await mod.confirmed('/reveal', { to: 'table' });
    await host.press('Third', await host.press('Switch game'));
    expect(room.board().text).toContain('## Third');
  });
});

test('`Stop waiting` from an earlier game leaves the line of the one under way', async () => {
  const { room, host, players } = await startGame('mission-vote', FIVE, {
    games: fixedRoles,
    settings: FIVE_SEATS,
  });
  const others = room.people(...numbered(6));
  const places = [];
  for (const waiter of others) places.push(await waiter.press('Wait for a seat'));
  await playGame(room, players);
  await host.press('Play again');
  expect(await refused(room, () => others[0].press('Stop waiting', places[0]))).toContain(
    'You have a seat now',
  );
  await host.press('Start');
  expect(waiting(room)).toContain('P06');
  await others[5].press('Stop waiting', places[5]);
  expect(waiting(room)).not.toContain('P06');
});

test('`Start` asks first when no person is seated', async () => {
  const room = new Room();
  const host = room.person('Ana');
  await host.command('/play mission-vote');
  for (let added = 0; added < 5; added++) await host.press('Add practice player');
  const question = await host.press('Start');
  expect([question.text, room.table().status]).toEqual([
    expect.stringContaining('Start without you?'),
    'lobby',
  ]);
  await host.press('Confirm', question);
  expect(room.table().status).toBe('running');
});

test('the server table shares places, and is one press from a record', async () => {
  const { room, host, mod } = await firstGame();
  const { text } = await mod.press('Server table', await mod.command('/stats'));
  expect(text.match(/^\*\*\d.+/gm)).toEqual([
    ...['Ana', 'Ben', 'Cy'].map((name) => `**1.** ${name}: won 1 of 1`),
    ...['Dee', 'Eve'].map((name) => `**4.** ${name}: won 0 of 1`),
  ]);
  const abroad = Object.assign(host.in('700'), { guildId: '501' });
  expect((await abroad.command('/stats', { table: true })).text).toContain('no games to count');
  expect(await refused(room, () => host.command('/stats', { table: true, player: mod }))).toContain(
    'Leave out',
  );
});

test.each(['during', 'after'])(
  '`/me forget` %s a game that somebody sits out takes them out of its score',
  async (when) => {
    const { room, host, mod, everybody } = await firstGame('Fay');
    const eve = everybody[4];
    await host.press('Play again');
    await eve.press('Leave');
    await host.press('Start');
    if (when === 'during') await eve.confirmed('/me forget');
    await mod.confirmed('/reveal', { to: 'table' });
    if (when === 'after') await eve.confirmed('/me forget');
    const stored = JSON.stringify(room.store.sqlite.prepare('select * from games').all());
    expect(stored).not.toMatch(new RegExp(`Eve|${eve.id}`));
  },
);

test('a game without a result is not counted beside the scores', async () => {
  const { room, host, mod, everybody } = await firstGame();
  for (const end of [() => mod.confirmed('/host end'), () => playGame(room, everybody)]) {
    await host.press('Play again');
    await host.press('Start');
    await end();
  }
  expect(result(room).text).toContain('after 2 games:** Ana 2 of 2');
});

describe('/history opens a private game only to those who took part in it', () => {
  const gamesListed = async (room, person) => {
    room.permissions.deny(person.channelId, person, 'ViewChannel');
    return (await person.in('601').command('/history')).buttons.length;
  };

  test('and not to whoever played earlier that evening, who is in the last score alone', async () => {
    const { room, host, everybody } = await firstGame();
    const [eve, fay] = [everybody[4], room.person('Fay')];
    for (let game = 0; game < 3; game++) {
      await host.press('Play again');
      if (game === 0) await eve.press('Leave');
      if (game === 0) await fay.press('Join');
      await host.press('Start');
      await playGame(room, [...everybody, fay]);
    }
    expect(result(room).text).toContain('Eve 0 of 1');
    expect(await gamesListed(room, eve)).toBe(1);
    expect(room.store.records.countGamesMentioning(eve.id)).toBe(2);
  });

  test('and not to somebody who was named as `first-proposer`', async () => {
    const room = new Room({ games: fixedRoles });
    const [zed, ...players] = room.people('Zed', ...FIVE);
    await gather(players[0], 'mission-vote', players, { 'first-proposer': zed });
    await players[0].press('Start');
    await playGame(room, players);
    expect(await gamesListed(room, zed)).toBe(0);
  });
});
