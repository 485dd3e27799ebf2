import { expect, test } from 'vitest';
import { shareUnkindJourney } from '../support/journey.ts';
import { newTable, rushLobby } from '../support/journey-games.ts';
import { endTurn } from './villagers.ts';

// What players' phones show. The three tables seat fewer people than would start a quarantine.
const journey = shareUnkindJourney({ FIRST_DMS_PER_MINUTE: '100000' });

const previewsOf = ({ notifications }) =>
  notifications.map(({ preview }) => preview.split('\n')[0]);
const byDm = ({ dms }) => previewsOf(dms);

/** Somebody who has set the channel to "All messages" hears only what pings a player. */
function expectOnlyCallsToRing(place) {
  const rung = place.notifications;
  expect(rung.filter(({ message }) => message.pinged.length === 0)).toEqual([]);
  expect(rung.filter(({ preview }) => !/\w/.test(preview))).toEqual([]);
}

test.concurrent('in Mission Vote a phone says what to do, and the DM below it can do it', async () => {
  const { place, players, host } = newTable(journey(), 'Agent', 5);
  const lobby = await rushLobby(host, 'mission-vote', players, { 'first-proposer': players[0] });
  await host.press('Start', lobby);
  const roles = await Promise.all(players.map(({ dms }) => dms.waitFor('You are a')));
  const dealt = (role) => players.find((_, seat) => roles[seat].text.includes(`are a ${role}`));
  const team = [dealt('Helper'), dealt('Blocker')];

  const names = team.map(({ name }) => name);
  await players[0].pick('Team', names, place);
  const ballot = await place.waitFor(': vote on the team');
  await Promise.all(players.map((player) => player.press('Yes', ballot)));
  await team[0].press('Pass', team[0].dms);
  await team[1].press('Fail', team[1].dms);
  await place.waitFor('failed.** 1 Pass, 1 Fail');
  await place.waitFor('Pick a team of 3');

  const role = '🔔 Your role is here. Read it where nobody can see.';
  const slip = '🔔 You are on the team for mission 1. Press Pass or Fail here.';
  for (const player of players) {
    expect(byDm(player)).toEqual(team.includes(player) ? [role, slip] : [role]);
  }
  expect(previewsOf(place)).toEqual([
    'Agent 1, it is your turn. Pick a team of 2 for mission 1.',
    expect.stringMatching(
      /^👍 Agent \d and Agent \d, you go on the mission\. Secretly press Pass or Fail\.$/,
    ),
    expect.stringMatching(/^Agent \d, it is your turn\. Pick a team of 3 for mission 2\.$/),
  ]);
  expectOnlyCallsToRing(place);
});

test.concurrent('every role of a Village is rung alike, and picks on the card in its DM', async () => {
  const { place, players, host } = newTable(journey(), 'Villager', 9);
  await host.press('Start', await rushLobby(host, 'village', players, { schedule: 'manual' }));
  const cards = await Promise.all(players.map(({ dms }) => dms.waitFor('You are')));
  const seat = cards.findIndex(({ text }) => text.includes('You are the Psychic'));
  const [psychic, neighbour] = [players[seat], players.at(seat - 1)];
  expect((await psychic.pick('Read', neighbour.name, cards[seat])).text).toContain('Saved');

  const after = place.mark();
  await endTurn(host, 1);
  await psychic.dms.waitFor(`You read ${neighbour.name}`);
  await Promise.all(players.map(({ dms }) => dms.waitFor('Turn 2 has begun', { after })));
  expect(byDm(psychic)).toEqual([
    expect.stringContaining('Turn 1 has begun'),
    expect.stringContaining('Turn 1 is over'),
  ]);
  for (const player of players) expect(previewsOf(player)).toEqual(previewsOf(psychic));
  expectOnlyCallsToRing(place);
});

test.concurrent('After Hours counts down in text, and its tallies leave room for that', async () => {
  const { place, players, host } = newTable(journey(), 'Guest', 10);
  const options = { 'trigger-seconds': 5, 'round-seconds': 38 };
  await host.press('Start', await rushLobby(host, 'after-hours', players, options));
  // One after the other, so that each press asks for a tally.
  for (const heading of ['## Open your card\n', '## Open your card again']) {
    const board = await place.waitFor(heading);
    for (const player of players) await player.press('My card', board);
  }
  // Round trips are a measure of time that slows down with the machine.
  for (const player of players) await player.command('/status');
  expect(place.history.some(({ text }) => text.includes('## Get ready'))).toBe(true);
  await place.waitFor('30 seconds left');
  await place.waitFor('20 seconds left');
  await players[0].press('Call vote', await place.waitFor('10 seconds left'));
  await place.waitFor('You have **2:00** to answer');

  const clocks = place.history.flatMap(
    ({ text }) => /The clock starts.*|## .* left/.exec(text) ?? [],
  );
  expect(clocks).toEqual([
    'The clock starts in **5 seconds**.',
    '## ⏱️ 38 seconds left',
    '## ⚠️ 30 seconds left',
    '## ⚠️ 20 seconds left',
    '## 🚨 10 seconds left',
  ]);
  expect(place.history.filter(({ text }) => /<t:\d+:R>/.test(text) && /Round/.test(text))).toEqual(
    [],
  );

  for (const player of players) {
    expect(previewsOf(player)).toEqual([
      'Round 1 of 10 begins. Everyone, press My card to see your role.',
      'The trigger is set. Everyone, press My card again to see what to do.',
      'The clock is running. Start chatting!',
      '✋ Guest 1 called a vote. Stop making gestures, and answer on the board.',
    ]);
  }
  expectOnlyCallsToRing(place);
});
