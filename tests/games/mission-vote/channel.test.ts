import { expect, test } from 'vitest';
import { missionVote, playMission } from '../../support/casts.ts';
import { isBoard, Room } from '../../support/room.ts';
import { gather, numbered, startGame } from '../../support/tables.ts';

const HOW_TO_SEE_ROLE = /your role.*\*\*My card\*\*/;

test('a game of three proposals leaves at most ten messages, and none is a board', async () => {
  const { room, players } = await startGame('mission-vote', numbered(5));
  for (const size of [2, 3, 2]) {
    const team = players.slice(0, size);
    await players[room.table().state.proposer].pick('Team', numbered(size));
    for (const player of players) await player.press('Yes');
    for (const player of team) await player.press('Pass');
  }
  expect(room.channel().at(-1).text).toContain('# Helpers win');
  expect(room.channel().length).toBeLessThanOrEqual(10);
  expect(room.board()).toBeUndefined();
});

test('the announcements stand in the order of events', async () => {
  const { room, players } = await missionVote();
  const [ana, ben, cy, dee] = players;
  await ana.pick('Team', ['Ana', 'Ben']);
  for (const player of players) await player.press('No');
  await playMission(players, ben, [ben, dee], ['Pass', 'Fail']);
  const announced = room.channel().filter((message) => !isBoard(message));
  const events = /\w+\*\*, it is your turn|the table said|you go on the mission|Mission 1 failed/g;
  expect(announced.flatMap(({ text }) => text.match(events) ?? [])).toEqual([
    'Ana**, it is your turn',
    'the table said',
    'Ben**, it is your turn',
    'you go on the mission',
    'Mission 1 failed',
    'Cy**, it is your turn',
  ]);
  expect(cy.notifications.at(-1)).toMatch(/^Cy, it is your turn/);
});

test('somebody without DMs reads how to see their role wherever they can first vote', async () => {
  const room = new Room();
  const players = room.people(...numbered(5));
  const [host, last] = [players[0], players[4]];
  room.discord.closedDms.add(last.id);
  await gather(host, 'mission-vote', players, { 'first-proposer': host });
  await host.press('Start');
  expect(room.channel().at(-1).text).toMatch(HOW_TO_SEE_ROLE);

  await host.pick('Team', numbered(2));
  for (const player of players.slice(0, 4)) await player.press('Yes');
  await host.command('/host pause');
  await host.command('/host resume');
  const ballot = room.channel().at(-1);
  expect(last.dms).toEqual([]);
  expect(ballot.text).toContain('vote on the team');
  expect(ballot.text).toMatch(HOW_TO_SEE_ROLE);
  expect((await last.command('/status')).text).toMatch(HOW_TO_SEE_ROLE);
  expect((await last.press('My card', ballot)).text).toMatch(/You are a (Helper|Blocker)/);
});
