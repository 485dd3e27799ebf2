import { expect, test } from 'vitest';
import { startJourney } from '../support/journey.ts';
import { scoreOn, tallyOf } from './score.ts';

test('eight people play Mission Vote with an Informant twice, and then After Hours on voice', async () => {
  const journey = await startJourney();
  const { channel, bot } = journey;
  const people = journey.people('Ana', 'Ben', 'Cy', 'Dee', 'Eve', 'Fay', 'Gus', 'Hal');
  const [ana] = people;
  const { count, expectedScore } = tallyOf(people);

  async function readRoles(board) {
    const roles = new Map();
    for (const player of people) {
      const { text } = await player.press('My card', board);
      roles.set(player, /You are (?:the|a) (\w+)/.exec(text)[1]);
    }
    return { roles, holder: (role) => people.find((player) => roles.get(player) === role) };
  }

  /** Three missions succeed, and then the Blockers take somebody of this role for the Informant. */
  async function playMissionVote(lobby, guessedRole) {
    await ana.press('Start', lobby);
    let mark = lobby;
    const { roles, holder } = await readRoles(
      await channel.waitFor(': pick a team', { after: mark }),
    );
    for (const size of [2, 3, 3]) {
      const team = people.slice(0, size);
      const board = await channel.waitFor(': pick a team', { after: mark });
      const proposer = people.find(({ name }) => board.text.includes(`**${name}**, choose`));
      await proposer.pick(
        'Team',
        team.map(({ name }) => name),
        board,
      );
      const ballot = await channel.waitFor(': vote on the team', { after: board });
      for (const player of people) await player.press('Yes', ballot);
      mark = await channel.waitFor(': pass or fail', { after: ballot });
      for (const member of team) await member.press('Pass', mark);
    }
    const guess = await channel.waitFor('Who is the Informant?', { after: mark });
    for (const [player, role] of roles) {
      await player.pick(
        'Informant',
        holder(role === 'Blocker' ? guessedRole : 'Blocker').name,
        guess,
      );
      count(player, (role === 'Blocker') === (guessedRole === 'Informant'));
    }
    return channel.waitFor('Blockers guessed', { after: guess });
  }

  await ana.command('/play mission-vote', { informant: 'on' });
  for (const player of people) await player.press('Join', channel);
  const first = await playMissionVote(await channel.waitFor('**Players: 8**'), 'Informant');
  expect(first.text).toContain('Blockers win');

  await ana.press('Play again', first);
  const rematch = await channel.waitFor('**Players: 8**', { after: first });
  expect(rematch.text).not.toContain('Waiting for a seat');
  await bot.restart('SIGKILL');
  const second = await playMissionVote(rematch, 'Helper');
  expect(second.text).toContain('Helpers win');
  expect(scoreOn(second)).toEqual(expectedScore());

  await ana.press('Switch game', second);
  const party = await channel.waitFor('## After Hours', { after: second });
  expect(party.text).toContain('**Players: 8**');
  for (const [name, value] of [
    ['medium', 'Voice'],
    ['trigger', 'Drawn'],
  ]) {
    const overview = await ana.press('Settings', party);
    const { label } = overview.menus[0].options.find((option) => option.value === name);
    await ana.press(value, await ana.pick('Pick what to change', label, overview));
  }
  await ana.press('Start', channel);
  const { holder } = await readRoles(await channel.waitFor('## Open your card', { after: party }));
  expect((await holder('Follower').command('/card')).text).toContain('copy their next sound');
  await ana.press('Call vote', await channel.waitFor('## ⏱️'));
  const ballot = await channel.waitFor('Who is the Detective?');
  for (const player of people) {
    const isDetective = player === holder('Detective');
    await player.press(
      'Confirm',
      await player.press(holder(isDetective ? 'Leader' : 'Detective').name, ballot),
    );
    count(player, !isDetective);
  }

  await channel.waitFor('## Round 1: Group wins');
  const mod = journey.person('Mod', { moderator: true });
  await mod.press('Confirm', await mod.command('/reveal', { to: 'table' }));
  expect(scoreOn(await channel.waitFor('after 3 games'))).toEqual(expectedScore());
}, 120_000);
