import { describe, expect, test, vi } from 'vitest';
import { DAY, SECOND } from '../../../src/engine/time/time.ts';
import { always, failing } from '../../discord/courier/mail.ts';
import { FIVE, missionVote, playToTheEnd, village } from '../../support/casts.ts';
import { rollCallRoute } from '../../support/fake-discord.ts';
import { GUILD, Room } from '../../support/room.ts';
import { FIVE_SEATS, gather, numbered } from '../../support/tables.ts';

const seated = (room) => room.table().details.players.map(({ name }) => name);
const isInvitation = ({ text }) => text.includes('is open');

/** Runs `act`, and resolves with how often that person was rung or written to meanwhile. */
async function heardBy({ id, room }, act) {
  const before = room.discord.requests.length;
  await act();
  return room.discord.requests
    .slice(before)
    .filter(
      ({ route, body }) => route.includes(`dm${id}`) || body?.allowed_mentions?.users?.includes(id),
    ).length;
}

describe('somebody who has left the server', () => {
  test.each([
    ['`Start`', {}, (host) => host.press('Start')],
    ['its day', { starts: 'tomorrow' }, ({ room }) => room.pass(2 * DAY)],
  ])('during a sign-up is not dealt a role at %s', async (_, settings, deal) => {
    const room = new Room();
    const players = room.people(...numbered(10));
    await gather(players[0], 'village', players, {
      schedule: 'daily',
      timezone: 'UTC',
      ...settings,
    });
    room.discord.leftServer.add(players[4].id);
    expect(
      await heardBy(players[4], async () => {
        const answer = await deal(players[0]);
        if (answer?.buttons.includes('Confirm')) await players[0].press('Confirm', answer);
      }),
    ).toBe(0);
    expect(room.table().status).toBe('running');
    expect(seated(room)).toEqual(numbered(10).toSpliced(4, 1));
  });

  test('leaves the table short, and the host is told', async () => {
    const room = new Room();
    const players = room.people(...FIVE);
    await gather(players[0], 'mission-vote', players, FIVE_SEATS);
    room.discord.leftServer.add(players[4].id);
    await players[0].press('Start');
    expect(room.table().status).toBe('lobby');
    expect(room.said()).toContain('**Eve** has left the server');
    expect(players[0].notifications.at(-1)).toContain('has not started, because it needs 1 more');
  });

  test.each([
    ['`Start`', 'after-hours', {}, (host) => host.press('Start')],
    [
      'its day',
      'village',
      { schedule: 'daily', timezone: 'UTC', starts: 'tomorrow' },
      ({ room }) => room.pass(2 * DAY),
    ],
  ])('leaves no practice players to play alone at %s', async (_, game, settings, deal) => {
    const room = new Room();
    const [ana, ben] = room.people('Ana', 'Ben');
    await gather(ana, game, [ben], settings);
    await ana.press('Fill the table');
    room.discord.leftServer.add(ben.id);
    await deal(ana);
    expect(room.table().status).toBe('lobby');
    expect(room.said()).toContain('has not started, because only practice players are seated');
  });

  test('is not seated from the line of a lobby', async () => {
    const room = new Room();
    const [players, line] = [room.people(...FIVE), room.people('Fay', 'Gus')];
    await gather(players[0], 'mission-vote', players, FIVE_SEATS);
    for (const waiter of line) await waiter.press('Wait for a seat', await waiter.press('Join'));
    room.discord.leftServer.add(line[0].id);
    expect(await heardBy(line[0], () => players[4].press('Leave'))).toBe(0);
    expect(seated(room)).toEqual([...FIVE.slice(0, 4), 'Gus']);
  });

  test('is not dealt in from the line, when a player has gone too', async () => {
    const room = new Room();
    const [players, line] = [room.people(...FIVE), room.people('Fay', 'Gus')];
    await gather(players[0], 'mission-vote', players, FIVE_SEATS);
    for (const waiter of line) await waiter.press('Wait for a seat', await waiter.press('Join'));
    for (const { id } of [players[4], line[0]]) room.discord.leftServer.add(id);
    expect(await heardBy(line[0], () => players[0].press('Start'))).toBe(0);
    expect([room.table().status, seated(room).at(-1)]).toEqual(['running', 'Gus']);
  });

  test('does not host the next game', async () => {
    const { room, host, players } = await missionVote({ hostPlays: false });
    await playToTheEnd(players);
    room.discord.leftServer.add(host.id);
    await players[2].press('Play again');
    expect(room.table().hostId).toBe(players[0].id);
  });

  test('neither hosts the next season nor is invited to it', async () => {
    const { room, host, mod, players } = await village();
    await mod.confirmed('/host end');
    for (const { id } of [host, players[1]]) room.discord.leftServer.add(id);
    expect(await heardBy(players[1], () => players[0].press('Play again'))).toBe(0);
    expect(room.table().hostId).toBe(players[0].id);
    expect(players[2].dms.filter(isInvitation)).toHaveLength(1);
  });

  test('is not left hosting a lobby', async () => {
    const room = new Room();
    const [ana, ben, cy] = room.people('Ana', 'Ben', 'Cy');
    await gather(ana, 'mission-vote', [ana, ben, cy]);
    room.discord.leftServer.add(ben.id);
    await ana.press('Leave');
    expect([room.table().hostId, seated(room)]).toEqual([cy.id, ['Cy']]);
  });

  test('is not rotated in, nor seated again', async () => {
    const { room, players, host } = await missionVote();
    const [fay, gus] = room.people('Fay', 'Gus');
    for (const waiter of [fay, gus]) await waiter.press('Wait for a seat');
    await playToTheEnd(players);
    for (const { id } of [fay, players[1]]) room.discord.leftServer.add(id);
    expect(await heardBy(fay, () => host.press('Play again'))).toBe(0);
    expect(seated(room).toSorted()).toEqual(['Ana', 'Cy', 'Dee', 'Eve', 'Gus']);
  });

  test('is not offered a seat, which goes to the next in line', async () => {
    const { room, players } = await village();
    const [yan, zed] = room.people('Yan', 'Zed');
    for (const waiter of [yan, zed]) await waiter.press('Wait for a seat');
    room.discord.leftServer.add(yan.id);
    expect(await heardBy(yan, () => players[0].confirmed('/leave'))).toBe(0);
    expect(zed.dms.at(-1).buttons).toContain('Take a seat');
  });
});

describe('a roll call', () => {
  async function fullLobby() {
    const room = new Room();
    const players = room.people(...numbered(10));
    await gather(players[0], 'mission-vote', players);
    const questions = () =>
      room.discord.requests.flatMap(({ route }) => route.split('/members/').slice(1));
    return { room, players, questions };
  }

  test('is one question, and one more about each person who was not found', async () => {
    const { room, players, questions } = await fullLobby();
    room.discord.leftServer.add(players[4].id);
    await players[0].press('Start');
    expect(questions()).toEqual(['roll-call', players[4].id]);
    expect([room.table().status, seated(room).length]).toEqual(['running', 9]);
  });

  test.each([
    ['fails', () => Promise.reject(new Error('No answer in time'))],
    ['finds nobody', () => []],
  ])('that %s drops only those who have left, without waiting', async (_, answer) => {
    const { room, players } = await fullLobby();
    room.discord.leftServer.add(players[4].id);
    room.discord.intercept = ({ route }, perform) =>
      route === rollCallRoute(GUILD) ? answer() : perform();
    await players[0].press('Start');
    expect([room.table().status, seated(room).length]).toEqual(['running', 9]);
  });

  test('that is not asked in time still finds afterwards who has left', async () => {
    const { room, players } = await fullLobby();
    room.discord.leftServer.add(players[4].id);
    // No card may bounce, which would find them too.
    room.store.people.update(players[4].id, { dms: 'off' });
    const dispatch = vi.spyOn(room.courier, 'dispatch').mockReturnValue(null);
    await players[0].press('Start');
    await room.pass(20 * SECOND);
    expect([room.table().status, seated(room).length]).toEqual(['running', 10]);
    dispatch.mockRestore();
    await room.deliver();
    expect(room.said()).toContain(`**${players[4].name}** has left the server`);
  });
});

test('a deal waits 20 seconds at most for Discord to say who is there, also across a restart', async () => {
  const room = new Room();
  const players = room.people(...FIVE);
  await gather(players[0], 'mission-vote', players, FIVE_SEATS);
  failing(room, ({ route }) => route.includes('/members/'), { times: always });
  await players[0].press('Start');
  await room.restart();
  const early = await players[1].command('/card');
  expect(early.text).toContain('I am dealing');
  await room.pass(20 * SECOND);
  expect((await players[1].press('My card', early)).text).toContain('You are a');
  expect(players.map(({ cardDms }) => cardDms.length)).toEqual([1, 1, 1, 1, 1]);
});

test('a lobby that was reset while it was about to deal comes back as a lobby', async () => {
  const room = new Room();
  const players = room.people(...FIVE);
  const mod = room.person('Mod', { moderator: true });
  await gather(players[0], 'mission-vote', players, FIVE_SEATS);
  failing(room, ({ route }) => route.includes('/members/'), { times: 4 });
  await players[0].press('Start');
  await mod.confirmed('/reset');
  await room.pass(3 * DAY);
  await mod.command('/reset', { undo: true });
  await room.pass(30 * SECOND);
  expect(room.table().status).toBe('lobby');
});

describe('`Play again` leaves out', () => {
  async function finished() {
    const game = await missionVote();
    await playToTheEnd(game.players);
    return game;
  }

  test('somebody in another live game, and not somebody in a Village', async () => {
    const { room, players, host } = await finished();
    const [ben, cy] = [players[1].in('601'), players[2].in('602')];
    await gather(ben, 'after-hours', [ben]);
    await gather(cy, 'village', [cy], { schedule: 'manual' });
    const heard = await heardBy(ben, async () => {
      await host.press('Play again');
      await host.press('Add practice player');
      await host.press('Start');
    });
    expect(heard).toBe(0);
    expect(seated(room).slice(0, 4)).toEqual(['Ana', 'Cy', 'Dee', 'Eve']);
  });

  test('nobody for a game that they have all walked away from', async () => {
    const { room, players, host } = await finished();
    const elsewhere = players.map((player) => player.in('601'));
    await gather(elsewhere[0], 'after-hours', elsewhere);
    await host.press('Play again');
    expect(seated(room)).toEqual(FIVE);
  });

  test('those who left the last lobby or were barred from it', async () => {
    const { room, players, host, mod } = await finished();
    await host.press('Play again');
    await players[1].press('Leave');
    await host.confirmed('/host unseat', { player: 'Cy' });
    await mod.confirmed('/host end');
    expect((await players[2].press('Play again')).text).toContain('were removed from this lobby');
    await host.press('Play again');
    expect(seated(room)).toEqual(['Ana', 'Dee', 'Eve']);
  });
});

test("a stranger's Village neither invites the last one's waiters nor uses up their invitations", async () => {
  const { room, host, mod, players } = await village();
  const [waiter, stranger] = room.people('Yan', 'Zed');
  await waiter.press('Wait for a seat');
  await mod.confirmed('/host end');
  await stranger.command('/play village', { schedule: 'manual', title: 'Buy my wares' });
  await stranger.press('Leave');
  expect(waiter.dms.map(({ text }) => text).join()).not.toContain('wares');

  await host.press('Play again');
  for (const person of [waiter, ...players])
    expect(person.dms.filter(isInvitation)).toHaveLength(1);
});

test('a suspended game is closed after 60 days, and frees its channel', async () => {
  const { room, host } = await missionVote();
  room.store.sqlite.exec("update snapshots set state = ''");
  await room.restart();
  await host.command('/status');
  await room.pass(59 * DAY);
  expect((await host.command('/play mission-vote')).text).not.toContain('The lobby is open');
  await room.pass(DAY);
  expect(room.said()).toContain('suspended for 60 days');
  expect((await host.command('/play mission-vote')).text).toContain('The lobby is open');
});
