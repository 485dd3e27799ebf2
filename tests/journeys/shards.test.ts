import { expect, test } from 'vitest';
import { startJourney, until } from '../support/journey.ts';
import { openBallot } from '../support/journey-games.ts';

test('a game is played to its end on each of two shards, with its cards by DM on the first', async () => {
  const journey = await startJourney({ startBot: false });
  const { gateway, world, clock } = journey.discord;
  gateway.shards = 2;
  const servers = [journey.guild];
  while (new Set(servers.map(({ id }) => gateway.shardOf(id))).size < 2) {
    clock.skip(1);
    servers.push(world.addGuild('Another server'));
  }
  await journey.bot.start();
  await until(
    () => gateway.logins.identified === 2,
    () => 'The second shard never logged in.',
  );

  const tables = [];
  for (const guild of [servers[0], servers.at(-1)]) {
    journey.guild = guild;
    const place = journey.addChannel('table');
    tables.push({ place, ...(await openBallot(journey, place)) });
  }
  for (const { place, voters, lastVoter, board } of tables) {
    const players = [lastVoter, ...voters];
    expect((await lastVoter.in(lastVoter.dms).command('/card')).text).toMatch(
      /You are a (Helper|Blocker)/,
    );
    // Nine rejections fail all three missions.
    let ballot = board;
    for (let rejection = 1; rejection <= 9; rejection++) {
      const after = place.mark();
      for (const player of players) await player.press('No', ballot);
      if (rejection === 9) break;
      const proposing = await place.waitFor(/: pick a team/, { after });
      const proposer = players.find(({ name }) => proposing.text.includes(`**${name}**, choose`));
      const team = players.slice(0, proposing.menus[0].min_values).map(({ name }) => name);
      await proposer.pick('Team', team, proposing);
      ballot = await place.waitFor(/: vote on the team/, { after: proposing });
    }
    await place.waitFor('Blockers win');
  }
  expect(journey.bot.output).not.toMatch(/"level":(40|50)/);
});
