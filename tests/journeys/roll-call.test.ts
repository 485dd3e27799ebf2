import { expect, test, vi } from 'vitest';
import { startJourney } from '../support/journey.ts';
import { newTable, rushLobby } from '../support/journey-games.ts';

/** Six join, the last leaves the server, and the host starts. Resolves with who was asked about alone. */
async function dealAfterOneHasLeft(journey) {
  const { place, players, host } = newTable(journey, 'Player', 6);
  await rushLobby(host, 'mission-vote', players);
  journey.discord.world.removeMember(journey.guild, players[5].user);
  await host.press('Start', place);
  await place.waitFor('**Player 6** has left the server');
  await Promise.all(players.slice(0, 5).map(({ dms }) => dms.waitFor('You are a')));
  expect(journey.bot.output).not.toMatch(/"level":(40|50)/);
  const isAskedAbout = ({ id }) =>
    journey.discord.requests.some(({ path }) => path.endsWith(`/members/${id}`));
  return players.filter(isAskedAbout).map(({ name }) => name);
}

test('a deal asks the gateway about everybody, and then only about whoever is missing', async () => {
  expect(await dealAfterOneHasLeft(await startJourney())).toEqual(['Player 6']);
});

test('a deal asks about each player if the gateway does not answer', async () => {
  const journey = await startJourney();
  const { gateway } = journey.discord;
  const dispatch = gateway.dispatch.bind(gateway);
  vi.spyOn(gateway, 'dispatch').mockImplementation((event, ...rest) => {
    if (event !== 'GUILD_MEMBERS_CHUNK') dispatch(event, ...rest);
  });
  expect(await dealAfterOneHasLeft(journey)).toHaveLength(6);
});
