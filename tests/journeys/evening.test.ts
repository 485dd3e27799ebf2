import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SECOND } from '../../src/engine/time/time.ts';
import { TRIGGER_SECONDS } from '../../src/games/after-hours/options.ts';
import { startJourney } from '../support/journey.ts';
import { scoreOn, tallyOf } from './score.ts';

test('six people play Mission Vote twice, with the sixth rotated in, and switch to After Hours', async () => {
  const journey = await startJourney();
  const { channel, bot } = journey;
  const people = journey.people('Ana', 'Ben', 'Cy', 'Dee', 'Eve', 'Fay');
  const [ana, ben, cy, , eve, fay] = people;
  const { count, wins, expectedScore } = tallyOf(people);

  /** Every slip is a Pass, so the Helpers win. `proposers` are in turn. */
  async function playMissionVote(players, proposers) {
    let mark = channel.mark();
    await ana.press('Start', channel);
    await channel.waitFor(': pick a team', { after: mark });
    for (const player of players)
      count(player, (await player.command('/card')).text.includes('You are a Helper'));
    for (const [mission, proposer] of proposers.entries()) {
      const team = players.slice(0, mission === 1 ? 3 : 2);
      const board = await channel.waitFor(`**${proposer.name}**, choose`, { after: mark });
      await proposer.pick(
        'Team',
        team.map(({ name }) => name),
        board,
      );
      const ballot = await channel.waitFor(': vote on the team', { after: board });
      for (const player of players) await player.press('Yes', ballot);
      mark = await channel.waitFor(': pass or fail', { after: ballot });
      for (const member of team) await member.press('Pass', mark);
    }
    return channel.waitFor('# Helpers win', { after: mark });
  }

  await ana.command('/play mission-vote', { 'first-proposer': ana, seats: 5 });
  for (const player of people.slice(0, 5)) await player.press('Join', channel);
  await fay.press('Wait for a seat', await fay.press('Join', channel));
  const first = await playMissionVote(people.slice(0, 5), [ana, ben, cy]);
  expect(scoreOn(first)).toEqual({});
  for (const player of people.slice(0, 5)) {
    const { text } = await player.press('My card', first);
    expect(text).toContain(wins(player) ? 'You won' : 'You lost');
  }

  await ben.press('Play again', first);
  const rematch = await channel.waitFor('Players: 5 of 5', { after: first });
  expect(rematch.text).toMatch(
    /Ben goes first.*Hosted by Ana.*Dee and Fay\n.*Waiting for a seat: Eve/s,
  );
  expect(fay.notifications.at(-1).preview).toContain('you have a seat');
  await bot.restart('SIGKILL');
  const second = await playMissionVote(
    people.filter((one) => one !== eve),
    people.slice(1, 4),
  );
  expect(scoreOn(second)).toEqual(expectedScore());

  await eve.press('Switch game', second);
  const party = await channel.waitFor('## After Hours', { after: second });
  expect(party.text).toContain('**Players: 6**');
  await ana.press('Start', party);
  const deal = await channel.waitFor('## Open your card\n', { after: party });
  const roles = new Map();
  for (const player of people)
    roles.set(
      /You are (?:the|a) (\w+)/.exec((await player.press('My card', deal)).text)[1],
      player,
    );
  const [leader, detective] = [roles.get('Leader'), roles.get('Detective')];
  // The time to choose a trigger never ends early.
  await setTimeout(TRIGGER_SECONDS.default * SECOND);
  const briefing = await channel.waitFor('Open your card again');
  for (const player of people) await player.press('My card', briefing);
  await leader.press('Call check-in', await channel.waitFor('## ⏱️'));
  const ballot = await channel.waitFor('Who is the Leader?');
  for (const player of people) {
    await player.press(
      'Confirm',
      await player.press(player === detective ? leader.name : 'Not yet', ballot),
    );
    count(player, player === detective);
  }

  await channel.waitFor('## Round 1: Detective wins');
  const mod = journey.person('Mod', { moderator: true });
  await mod.press('Confirm', await mod.command('/reveal', { to: 'table' }));
  expect(scoreOn(await channel.waitFor('after 3 games'))).toEqual(expectedScore());
}, 180_000);
