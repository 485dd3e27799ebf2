import { expect, test } from 'vitest';
import { DAY, HOUR, SECOND } from '../../../src/engine/time/time.ts';
import { FIVE, missionVote, playToTheEnd, refused } from '../../support/casts.ts';
import { CHANNEL, Room } from '../../support/room.ts';
import { FIVE_SEATS, gather, numbered } from '../../support/tables.ts';

async function lobby(seated = 2, options = {}) {
  const room = new Room();
  const players = room.people(...FIVE);
  await gather(players[0], 'mission-vote', players.slice(0, seated), { ...FIVE_SEATS, ...options });
  return { room, players };
}

test('the host is seated only by pressing Join', async () => {
  const { room, players } = await lobby(0);
  expect(room.board().text).toContain('Players: 0 of 5');
  await players[0].press('Join');
  expect(room.board().text).toContain('\n-# Ana\n');
});

test('missing permissions are named before a lobby opens', async () => {
  const room = new Room();
  room.botLacks.set(CHANNEL, ['Send Messages', 'Attach Files']);
  const answer = await refused(room, () => room.person('Ana').command('/play mission-vote'));
  expect(answer).toContain('**Send Messages** and **Attach Files**');
});

test('a channel holds one game, and a person may sit in several', async () => {
  const { room, players } = await lobby();
  const [ana] = players;
  expect(await refused(room, () => ana.command('/play after-hours'))).toMatch(
    /already have a lobby/,
  );
  await gather(ana.in('601'), 'after-hours', [ana.in('601')]);
  expect(room.board('601').text).toContain('\n-# Ana\n');
});

test('joining twice, or a full table, is refused', async () => {
  const { room, players } = await lobby(5);
  expect(await refused(room, () => players[1].press('Join'))).toMatch(/already have a seat/);
  expect(await refused(room, () => room.person('Fay').press('Join'))).toMatch(/full/);
});

test('only the host or a moderator starts, and only with enough players', async () => {
  const { room, players } = await lobby(4);
  const [ana, ben, , , eve] = players;
  expect(await refused(room, () => ana.press('Start'))).toMatch(/needs 1 more player/);
  await eve.press('Join');
  expect(await refused(room, () => ben.press('Start'))).toMatch(/Only the host or a moderator/);

  const lobbyBoard = room.board();
  await room.person('Mod', { moderator: true }).press('Start');
  expect(room.table().status).toBe('running');
  expect(await refused(room, () => ana.press('Start', lobbyBoard))).toMatch(/already started/);
  expect(await refused(room, () => ben.press('Leave', lobbyBoard))).toMatch(/use `\/leave`/);
});

test.each(FIVE)('first-proposer makes %s propose first', async (name) => {
  const room = new Room();
  const players = room.people(...FIVE);
  const first = players.find((player) => player.name === name);
  await gather(players[0], 'mission-vote', players, { 'first-proposer': first });
  await players[0].press('Start');
  expect(room.board().text).toContain(`**${name}**, choose 2 players`);
});

test('a first proposer who never joined is replaced by lot, and the table is told', async () => {
  const room = new Room();
  const players = room.people(...FIVE);
  await gather(players[0], 'mission-vote', players, { 'first-proposer': room.person('Zed') });
  await players[0].press('Start');
  expect(room.said()).toMatch(/is not in the game, so I have picked somebody at random/);
});

test('a host who leaves hands the lobby on', async () => {
  const { room, players } = await lobby();
  await players[0].press('Leave');
  expect(room.board().text).toContain('Hosted by Ben');
  expect(room.board().text).not.toContain('Ana');
});

test.each([
  ['the host first', [0, 1]],
  ['the host last', [1, 0]],
])('when everyone leaves, %s, the lobby closes and nothing of it fires later', async (_, order) => {
  const { room, players } = await lobby();
  for (const seat of order) await players[seat].press('Leave');
  expect(room.said()).toMatch(/closed the lobby/);
  expect(room.board()).toBeUndefined();

  const requests = room.discord.requests.length;
  await room.pass(30 * DAY);
  expect(room.discord.requests).toHaveLength(requests);
  expect(room.store.sqlite.prepare('select * from games').all()).toEqual([]);
});

test('a lobby stays open for a host without a seat when its only player leaves', async () => {
  const { room, players } = await lobby(0);
  await players[1].press('Join');
  await players[1].command('/leave');
  expect(room.board().text).toContain('Players: 0 of 5');
});

test.each([
  ['mission-vote', {}, 2 * HOUR],
  ['village', { schedule: 'manual' }, 14 * DAY],
])('an idle %s lobby closes, counted from its last use', async (game, options, idle) => {
  const room = new Room();
  const ana = room.person('Ana');
  await gather(ana, game, [], options);
  await room.pass(idle - SECOND);
  await ana.press('Join');
  await room.pass(idle - SECOND);
  expect(room.table().status).toBe('lobby');
  await room.pass(SECOND);
  expect(room.said()).toMatch(/Nobody started the game, so I closed the lobby/);
  expect(room.table()).toBeUndefined();
});

test('a live game that nobody touches for a day ends with no winner', async () => {
  const { room } = await missionVote();
  await room.pass(DAY - SECOND);
  expect(room.table().status).toBe('running');
  await room.pass(SECOND);
  expect(room.said()).toMatch(/Blocker:\*\* Dee and Eve.*# No winner/s);
});

test('time that the bot was down does not count as idle', async () => {
  const { room } = await missionVote();
  await room.restart({ after: 3 * DAY });
  expect(room.table().status).toBe('running');
});

test('practice players are marked, are for the host to add, and can be removed', async () => {
  const { room, players } = await lobby();
  const [ana, ben] = players;
  expect(await refused(room, () => ben.press('Add practice player'))).toMatch(/Only the host/);
  await ana.press('Add practice player');
  expect(room.board().text).toContain('Ana, Ben and Wren 🤖');
  await ana.press('Remove practice player');
  expect(room.board().text).toContain('Players: 2 of 5');
});

test('the host fills a table and starts it from one private message', async () => {
  const { room, players } = await lobby(1);
  const [ana] = players;
  const first = await ana.press('Add practice player');
  let receipt = first;
  while (receipt.buttons.includes('Add practice player')) {
    receipt = await ana.press('Add practice player', receipt);
  }
  expect(receipt).toMatchObject({ id: first.id, buttons: ['Start'] });
  await ana.press('Start', receipt);
  expect(room.table().status).toBe('running');
});

test('Play again opens a lobby with the same settings, once', async () => {
  const room = new Room();
  const players = room.people(...FIVE);
  await gather(players[0], 'after-hours', players, { 'round-seconds': 45 });
  const { settings } = room.table().details;
  await players[0].press('Start');
  await room.person('Mod', { moderator: true }).confirmed('/reveal', { to: 'table' });

  await players[1].press('Play again');
  expect(settings.roundSeconds).toBe(45);
  expect(room.table().details.settings).toEqual(settings);
  expect(room.board().text).toMatch(/Hosted by Ana.*Players: 5\*\*/s);
  expect(await refused(room, () => players[2].press('Play again'))).toMatch(/open already/);
});

test('a finished game leaves no board with controls', async () => {
  const { room, players } = await missionVote();
  await playToTheEnd(players);
  expect(room.channel().flatMap(({ buttons }) => buttons)).toEqual([
    'My card',
    'Recap',
    'Play again',
    'Switch game',
  ]);
});

test('a lobby of more than nine names the latest, and `Players` has every name', async () => {
  const room = new Room();
  const names = numbered(40);
  const players = room.people(...names);
  const namesOn = ({ text }) => text.match(/P\d\d/g);
  await gather(room.person('Host'), 'village', players.slice(0, 9), { schedule: 'manual' });
  expect(namesOn(room.board())).toEqual(names.slice(0, 9));
  expect(room.board().buttons).not.toContain('Players');

  for (const player of players.slice(9)) await player.press('Join');
  expect(namesOn(room.board())).toEqual(names.slice(-5).toReversed());
  expect(room.board().text).toContain('and 35 more');
  const zed = room.person('Zed');
  const answer = await zed.press('Players');
  expect([namesOn(answer), answer.onlyFor]).toEqual([names, zed.id]);
});
